// Keeps the verdict and the boards in step with the text. An edit, a move of the cursor or a step
// on the boards only records what is wanted; one loop then fetches whatever is out of date, and
// tells the panels through events: "report" (the whole text), "game" and "stop".
//
// Whatever the reader does to the text or the cursor waits its turn in one queue. So actions take
// effect in the order in which they were made, and nothing changes the text under one that is
// running. The event "action" comes just before one joins the queue.
import { findingOnMove, gravestFirst, linkStops } from '../stops.js';
import { messageOf, toastError } from './dialogs.js';
import { Cancelled, Engine } from './engine.js';
import { newSheet } from './edits.js';

/** @import { Finding, Span, Stop } from '../stops.js' */
/** @import { GameData, Problem, Report, Settings, Source } from './answers.js' */
/** @import { Editor } from './editor.js' */

/**
 * @typedef {GameData & {index: number, stops: Map<number, Stop>}} OpenGame
 * @typedef {{game: number, stop?: number, finding?: number}} Place
 * @typedef {(report: Report) => Place | undefined} PlaceToFind In a text that is not checked yet.
 */

/** A check that has run this long, as a proof of mate can, is abandoned for a newer text. */
const PATIENCE_MILLISECONDS = 1500;

/** @type {Report} */
const NO_REPORT = { games: [], findings: [], pairs: [], unlisted: 0 };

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

/**
 * The place of the first of the gravest findings.
 * @param {Problem[]} problems
 * @returns {Place | undefined}
 */
function placeOfGravest(problems) {
  const [first] = gravestFirst(problems.filter(({ game }) => game > 0));
  return first && { game: first.game - 1, finding: first.index };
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
  /** @type {PlaceToFind | undefined} */
  #placeToFind;
  /** @type {Promise<void> | undefined} */
  #loop;
  #patienceTimer = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Editor} editor */
  constructor(editor) {
    super();
    this.editor = editor;
  }

  get isCurrent() {
    return this.#checked === this.source;
  }

  get #cursorWillMove() {
    return Boolean(this.#loop && (this.#place ?? this.#placeToFind));
  }

  /**
   * Runs the action after all earlier ones, with the session settled. An action must not wait for
   * another that it enqueues. If it fails, the reader is told why.
   * @param {() => unknown} action
   */
  enqueue(action) {
    return this.#join(() => this.settled(), action);
  }

  /**
   * The same for an action that needs no verdict, such as a key or Undo, which a long check must not
   * hold up.
   * @param {() => unknown} action
   */
  enqueueUnchecked(action) {
    const patience = () => new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
    return this.#join(() => this.#cursorWillMove && Promise.race([this.settled(), patience()]), action);
  }

  /**
   * @param {() => unknown} getReady
   * @param {() => unknown} action
   */
  #join(getReady, action) {
    this.dispatchEvent(new Event('action'));
    this.#queue = this.#queue.then(getReady).then(action).catch(toastError);
    return this.#queue;
  }

  /** Resolves when the report, the game and the stop are those of the present text. */
  async settled() {
    while (this.#loop) await this.#loop;
  }

  /** @param {Settings} settings */
  read(settings) {
    const text = this.editor.text;
    this.blank = !/\S/.test(text);
    this.source = { content: this.blank ? newSheet() : text, settings };
    if (this.#loop && !this.#patienceTimer) {
      this.#patienceTimer = window.setTimeout(() => this.engine.cancel(), PATIENCE_MILLISECONDS);
    }
    this.dispatchEvent(new Event('edit'));
    this.goTo(undefined);
  }

  /** @param {Place | PlaceToFind | undefined} place Nothing stands for the place of the cursor. */
  goTo(place) {
    this.#place = typeof place === 'function' ? undefined : place;
    this.#placeToFind = typeof place === 'function' ? place : undefined;
    this.#loop ??= this.#catchUp();
  }

  /** @param {Stop} stop Of the open game. */
  stepTo(stop) {
    if (this.game) this.goTo({ game: this.game.index, stop: stop.item.id ?? 0 });
  }

  /**
   * Goes to the game's gravest finding, or else to its start.
   * @param {number} [index] Without it, the whole text is looked through.
   */
  showGame(index) {
    this.goTo(({ findings }) => placeOfGravest(findings.filter(({ game }) => index === undefined || game === index + 1)) ?? { game: index ?? 0 });
  }

  /** @param {Span} span Of the text. If it holds no error, the cursor stays. */
  showFirstErrorIn([from, to]) {
    this.goTo(({ findings }) => placeOfGravest(findings.filter(({ severity, span }) => severity === 'error' && from <= span[0] && span[0] <= to)));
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
    this.#place ??= this.#placeToFind?.(this.report);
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
    const stop = stopOfCursor ?? (problem && !finding ? stopAtOffset(game, problem.span[0]) : game.stops.get(finding?.at ?? this.#place?.stop ?? 0));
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
    this.editor.replaceAll(newSheet());
  }
}
