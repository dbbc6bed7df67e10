// Keeps the verdict and the boards in step with the text. An edit, a move of the cursor or a step
// on the boards only records what is wanted; one loop then fetches whatever is out of date, and
// tells the panels through events: "report" (the whole text), "game" and "stop". "fill" comes just
// before the boards or the form begin a sheet on the empty page.
import { findingOnMove, linkStops } from '../stops.js';
import { messageOf } from './dialogs.js';
import { Cancelled, Engine } from './engine.js';
import { newSheet } from './edits.js';

/** @import { Finding, Stop } from '../stops.js' */
/** @import { GameData, Report, Settings, Source } from './answers.js' */
/** @import { Editor } from './editor.js' */

/**
 * @typedef {GameData & {index: number, stops: Map<number, Stop>}} OpenGame
 * @typedef {{game: number, stop?: number, finding?: number}} Place
 */

/** A check that has run this long, as a proof of mate can, is abandoned for a newer text. */
const PATIENCE_MILLISECONDS = 1500;

/** @type {Report} */
const NO_REPORT = { games: [], findings: [], unlisted: 0 };

/**
 * The stop of the item at the offset, or else of the nearest item before it.
 * @param {OpenGame} game
 * @param {number} offset
 */
function stopAtOffset({ items, stops }, offset) {
  const start = /** @type {Stop} */ (stops.get(0));
  const latest = [start]; // of each open line
  let nearest = { stop: start, at: -1 };
  for (const { id, kind, span } of items) {
    const depth = latest.length - 1;
    if (id) latest[depth] = stops.get(id) ?? start;
    else if (kind === 'open') latest.push(latest[depth].parent ?? start);
    else if (kind === 'close') latest.pop();
    // A cursor just before a closing parenthesis is still inside the variation.
    const at = span?.[kind === 'close' ? 1 : 0] ?? -1;
    if (at <= offset && at >= nearest.at) nearest = { stop: latest[latest.length - 1], at };
  }
  return nearest.stop;
}

export class Session extends EventTarget {
  engine = new Engine();
  report = NO_REPORT;
  /** Why the text could not be checked. */
  failure = '';
  /** Whether there is no text yet. The boards then show a new sheet, which the first move adds. */
  blank = true;
  /** @type {OpenGame | undefined} */
  game;
  /** @type {Stop | undefined} */
  stop;
  /** @type {Finding | undefined} */
  finding;
  /** @type {Source} */
  source = { content: '', settings: {} };

  /** @type {Source | undefined} The one that `report` is about. */
  #checked;
  /** @type {Place | undefined} Without one, the cursor says where the reader is. */
  #place;
  /** @type {Promise<void> | undefined} */
  #loop;
  #patienceTimer = 0;

  /** @param {Editor} editor */
  constructor(editor) {
    super();
    this.editor = editor;
  }

  get isCurrent() {
    return this.#checked === this.source;
  }

  /** Resolves when the report, the game and the stop are those of the present text. */
  async settled() {
    while (this.#loop) await this.#loop;
  }

  /**
   * @param {Settings} settings
   * @param {Uint8Array} [fileBytes] What the editor's text was decoded from.
   */
  read(settings, fileBytes) {
    const text = this.editor.text;
    this.blank = !/\S/.test(text);
    this.source = { content: this.blank ? newSheet() : (fileBytes ?? text), settings };
    if (this.#loop && !this.#patienceTimer) {
      this.#patienceTimer = window.setTimeout(() => this.engine.cancel(), PATIENCE_MILLISECONDS);
    }
    this.dispatchEvent(new Event('edit'));
    this.goTo(undefined);
  }

  /** @param {Place | undefined} place Nothing stands for the place of the cursor. */
  goTo(place) {
    this.#place = place;
    this.#loop ??= this.#catchUp();
  }

  /** @param {Stop} stop Of the open game. */
  stepTo(stop) {
    if (this.game && this.isCurrent) this.goTo({ game: this.game.index, stop: stop.item.id ?? 0 });
  }

  async #catchUp() {
    await null; // the editor takes no changes while it is telling of one
    while (!this.isCurrent || this.#wantedGame() !== (this.game?.index ?? -1)) {
      const source = this.source;
      try {
        if (this.isCurrent) await this.#openGame(source, this.#wantedGame());
        else this.#setReport(source, await this.engine.ask(source, 'check'), '');
      } catch (error) {
        if (!(error instanceof Cancelled)) this.#setReport(source, NO_REPORT, messageOf(error));
      }
      clearTimeout(this.#patienceTimer);
      this.#patienceTimer = 0;
    }
    this.#loop = undefined;
    this.#showPlace();
  }

  /**
   * @param {Source} source
   * @param {Report} report
   * @param {string} failure
   */
  #setReport(source, report, failure) {
    if (source !== this.source) return;
    this.#checked = source;
    this.report = this.blank ? { ...report, findings: [] } : report;
    this.failure = failure;
    this.game = undefined;
    this.editor.underline(this.report.findings);
    this.dispatchEvent(new Event('report'));
    if (!report.games.length) this.dispatchEvent(new Event('game'));
  }

  /** Its index, or -1 if there is none. */
  #wantedGame() {
    const { games } = this.report;
    if (this.#place) return Math.min(this.#place.game, games.length - 1);
    const cursor = this.editor.cursor;
    const following = games.findIndex(({ span }) => span[0] > cursor);
    return following < 0 ? games.length - 1 : Math.max(following - 1, 0);
  }

  /**
   * @param {Source} source
   * @param {number} index
   */
  async #openGame(source, index) {
    const data = await this.engine.ask(source, 'game', index + 1);
    if (source !== this.source) return;
    this.game = { ...data, index, stops: linkStops(data) };
    this.dispatchEvent(new Event('game'));
  }

  /** @param {OpenGame} game */
  #findPlace(game) {
    const cursor = this.editor.cursor;
    const problems = this.report.findings.filter((problem) => problem.game === game.index + 1);
    const stopOfCursor = this.#place ? undefined : stopAtOffset(game, cursor);
    const problem = this.#place
      ? problems.find(({ index }) => index === this.#place?.finding)
      : problems.find(({ span: [from, to] }) => from < to && from <= cursor && cursor <= to);
    const finding = problem && game.findings[problem.index];
    const stop = stopOfCursor ?? game.stops.get(finding?.at ?? this.#place?.stop ?? 0);
    // A finding under the cursor is drawn only if it is of this position, and hides no graver one.
    const onMove = stop && findingOnMove(stop);
    const drawn = this.#place ? (finding ?? onMove) : (onMove ?? stop?.findings.find((other) => other === finding));
    return { stop, finding: drawn, offset: problem?.span[1] ?? stop?.item.span?.[1] ?? game.tags.at(-1)?.span[1] ?? game.span[0] };
  }

  #showPlace() {
    const place = this.game && this.#findPlace(this.game);
    this.stop = place?.stop;
    this.finding = place?.finding;
    if (!this.blank) {
      if (place && this.#place) this.editor.followWithCursor(place.offset);
      this.editor.highlight(this.stop?.item.span);
    }
    this.dispatchEvent(new Event('stop'));
  }

  /** Puts the new sheet that the boards show into the editor, so that it can be edited. */
  fillBlank() {
    if (!this.blank) return;
    this.dispatchEvent(new Event('fill'));
    this.editor.replaceAll(newSheet());
  }
}
