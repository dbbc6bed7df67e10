// The Repair tab. It shows the likeliest reading of a game that does not replay, or whose two sheets
// differ. Each choice among doubtful moves has the rest decoded again. Choices and previews leave the
// text alone; accepting edits it.
import { addButton, addText, byId, counted, markCurrent } from '../dom.js';
import { lineFrom, linkStops } from '../stops.js';
import { offerConversion } from './conversion.js';
import { choose, messageOf, toast } from './dialogs.js';
import { Cancelled, Engine, patientEngine } from './engine.js';
import { changesOfPairing, partnerOf } from './pairs.js';
import { isDoubtful, layOutReading, listEdits, revealEdit } from './reading.js';
import { OtherSheet } from './sheets.js';
import { openTab, setTabCount } from './tabs.js';

/** @import { Stage } from '../stage.js' */
/** @import { Stop } from '../stops.js' */
/** @import { Choice, Reading, Repairs, Report } from './answers.js' */
/** @import { OpenGame, Session } from './session.js' */

/**
 * @typedef {object} RepairDraft What the reader has entered here that is not in the text.
 * @property {string} typed The other player's sheet.
 * @property {[key: string, chosen: Choice[]][]} choices
 */

/** A move that is still being typed does not replay either, so the search waits for a pause. */
const PAUSE_MILLISECONDS = 350;
const MOST_GAMES_WITH_CHOICES = 200;
const CHANGED = 'The text has changed, so the repair was not made. Look at it again.';
const NOTHING_TO_REPAIR = 'Nothing to repair in this game. When a move cannot be played, or the other player’s sheet differs, the likeliest slips of the pen are shown here.';

/**
 * Choices belong to a game's place and moves, so they outlast other edits, and another sheet.
 * @param {OpenGame} game
 */
const keyOf = ({ index, stops }) => JSON.stringify([index, lineFrom(stops.get(0)).map(({ item }) => item.text ?? item.fen)]);

/** @param {Choice[]} chosen */
const pinsOf = (chosen) => chosen.map(({ pins }) => pins).join('');

/** @param {Reading | undefined} reading */
const wordsOf = (reading) => reading?.edits.map(({ words }) => words).join('; ');

/**
 * @param {Repairs} repairs
 * @param {OpenGame} game
 * @param {number} other
 */
function describeOutcome({ reading, certain, exhausted, movesDiffer }, game, other) {
  if (!reading && (game.needsRepair || movesDiffer)) return exhausted ? 'The search gave up before it found a repair.' : 'No slips of the pen explain this game.';
  if (!reading?.edits.length) return other ? 'The moves of the two sheets agree.' : NOTHING_TO_REPAIR;
  const doubts = reading.edits.filter(isDoubtful).length;
  if (doubts) return `${counted(doubts, 'place')} in doubt: choose what the paper shows, or type it into the text. Accept marks any that are left as unconfirmed.`;
  return certain ? 'The whole reading is certain.' : 'A wider search might find a better reading.';
}

/**
 * @param {Repairs} repairs
 * @param {OpenGame} game
 * @param {number} other
 */
function describeRepairs(repairs, game, other) {
  const { reading, resultsDiffer } = repairs;
  return [
    describeOutcome(repairs, game, other),
    reading?.stopsEarlier && `Game ${reading.stopsEarlier} stops earlier.`,
    resultsDiffer && 'The results differ.',
    reading?.sheets.some(({ status }) => status !== 'valid') && 'Other errors remain.',
  ].filter(Boolean).join(' ');
}

/** The parts of the tab besides its note and its list. */
function addParts() {
  const panel = byId('panel-repair');
  const actions = addText(panel, 'div', 'buttons');
  const score = addText(panel, 'div', 'scroll');
  const sheets = addText(panel, 'div', '');
  actions.id = 'repair-actions';
  score.id = 'repair-score';
  byId('repairs').before(actions, sheets, score);
  return { panel, actions, sheets, score };
}

export class RepairPanel {
  #engine = new Engine();
  #parts = addParts();
  #otherSheet;
  #timer = 0;
  /** @type {Map<string, Choice[]>} By keyOf, the latest last. */
  #choices = new Map();
  /** @type {WeakMap<Report, Report>} Of long texts, whose own report leaves out the pairs that take time to find. */
  #fullReports = new WeakMap();
  /** Whether the boards show a repair instead of the text. */
  previewing = false;

  /**
   * @param {Session} session
   * @param {Stage} stage
   * @param {() => void} onChange Called when `unwritten` has changed.
   */
  constructor(session, stage, onChange) {
    this.onChange = onChange;
    this.session = session;
    this.stage = stage;
    this.#otherSheet = new OtherSheet(this.#parts.sheets, session, onChange);
    session.addEventListener('edit', () => {
      this.#clear('');
      this.#parts.panel.setAttribute('aria-busy', 'true');
    });
    this.#parts.panel.addEventListener('open', () => revealEdit(this.#parts.score));
    session.addEventListener('game', () => this.#searchSoon());
    session.addEventListener('stop', () => this.#markPreview(undefined));
  }

  /** @returns {RepairDraft} */
  get unwritten() {
    return { typed: this.#otherSheet.typed, choices: [...this.#choices] };
  }

  /** @param {RepairDraft} [draft] */
  restore(draft) {
    this.#otherSheet.typed = draft?.typed ?? '';
    this.#choices = new Map(draft?.choices);
  }

  /**
   * Puts a position of the repaired game on the boards.
   * @param {Stop} stop
   */
  preview(stop) {
    this.#markPreview(stop);
    this.stage.show(stop);
  }

  /** @param {Stop | undefined} stop */
  #markPreview(stop) {
    const { actions, score } = this.#parts;
    this.previewing = Boolean(stop);
    byId('stage').classList.toggle('previewing', this.previewing);
    actions.querySelector('.preview')?.setAttribute('aria-pressed', String(this.previewing));
    markCurrent(score, stop && score.querySelector(`[data-id="${stop.item.id}"]`));
  }

  /** @param {string} note */
  #clear(note) {
    const { panel, actions, score } = this.#parts;
    clearTimeout(this.#timer);
    this.#engine.cancel();
    byId('repair-note').textContent = note;
    for (const part of [actions, score, byId('repairs'), byId('repair-offer')]) part.replaceChildren();
    byId('repair-offer').hidden = true;
    panel.removeAttribute('aria-busy');
    setTabCount('repair', 0);
  }

  #searchSoon() {
    const { game, report } = this.session;
    this.#clear(game?.needsRepair ? 'Looking for slips…' : NOTHING_TO_REPAIR);
    if (!game || (!game.needsRepair && report.guessedPairs && !partnerOf(report, game.index + 1))) return;
    this.#parts.panel.setAttribute('aria-busy', 'true');
    this.#timer = window.setTimeout(() => this.#search(game), PAUSE_MILLISECONDS);
  }

  /** @param {Choice[]} chosen All that the reader now says about the open game. */
  #choose(chosen) {
    const { game } = this.session;
    if (!game) return;
    this.#choices.delete(keyOf(game));
    if (chosen.length) this.#choices = new Map([...this.#choices, /** @type {const} */ ([keyOf(game), chosen])].slice(-MOST_GAMES_WITH_CHOICES));
    this.onChange();
    this.#search(game);
  }

  /**
   * What is shown stays until the answer comes, so that nothing jumps under the finger.
   * @param {OpenGame} game
   */
  async #search(game) {
    const { source, report } = this.session;
    const { panel } = this.#parts;
    const number = game.index + 1;
    let other = partnerOf(report, number);
    const chosen = this.#choices.get(keyOf(game)) ?? [];
    const focused = panel.contains(document.activeElement) && document.activeElement;
    clearTimeout(this.#timer);
    this.#engine.cancel();
    panel.setAttribute('aria-busy', 'true');
    try {
      other ||= partnerOf(await this.#withGuesses(report, source), number);
      const repairs = await this.#engine.ask(source, 'repairs', number, other, pinsOf(chosen));
      this.#clear(chosen.length && !repairs.reading && (game.needsRepair || repairs.movesDiffer) ? 'No reading of the game has the moves that you chose.' : describeRepairs(repairs, game, other));
      if (repairs.reading?.edits.length) this.#showReading(repairs.reading, number, other, chosen);
      this.#offer(repairs, game);
    } catch (error) {
      if (error instanceof Cancelled) return;
      this.#clear(messageOf(error));
    }
    if (this.previewing) this.session.goTo(undefined);
    this.#listChosen(chosen);
    this.#otherSheet.list(number, other);
    if (focused && document.activeElement === document.body) {
      const next = focused.isConnected ? focused : (panel.querySelector('.choices button') ?? panel.querySelector('#repair-actions .primary'));
      /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
    }
  }

  /**
   * @param {Report} report
   * @param {Session['source']} source
   */
  async #withGuesses(report, source) {
    if (report.guessedPairs) return report;
    const full = this.#fullReports.get(report) ?? (await this.#engine.ask(source, 'check', 1));
    this.#fullReports.set(report, full);
    return full;
  }

  /**
   * Tells of the repair among the findings, and on its tab.
   * @param {Repairs} repairs
   * @param {OpenGame} game
   */
  #offer({ reading, resultsDiffer }, game) {
    const count = reading?.edits.length ?? 0;
    if (!count && !resultsDiffer) return;
    const words = game.needsRepair && count ? 'This game does not replay. See its likeliest repair' : 'The two sheets of this game differ. See where';
    addButton(byId('repair-offer'), 'link', words, () => openTab('repair'));
    byId('repair-offer').hidden = false;
    setTabCount('repair', count);
  }

  /**
   * @param {Reading} reading
   * @param {number} game
   * @param {number} other
   * @param {Choice[]} chosen
   */
  #showReading(reading, game, other, chosen) {
    const { actions, score, panel } = this.#parts;
    const { source } = this.session;
    const [start, ...plies] = lineFrom(linkStops(reading.sheets[0].score).get(0));
    const stopAt = (/** @type {number} */ ply) => plies[ply] ?? plies.at(-1) ?? start;
    const look = (/** @type {Stop} */ stop) => {
      this.preview(stop);
      byId('stage').scrollIntoView({ block: 'nearest' });
    };
    const isIdle = () => !panel.hasAttribute('aria-busy');
    addButton(actions, 'primary', 'Accept', () => isIdle() && this.session.enqueue(() => this.#accept(reading, game, other, chosen, source)));
    addButton(actions, 'preview', 'Preview', () => {
      if (this.previewing) this.session.goTo(undefined);
      else look(stopAt(Math.min(...reading.edits.map(({ ply }) => ply))));
    }).setAttribute('aria-pressed', 'false');
    layOutReading(score, plies, reading.edits, game, look);
    revealEdit(score);
    listEdits(byId('repairs'), reading.edits, other > 0, {
      onPick: ({ ply }) => look(stopAt(ply)),
      onChoose: (choice) => isIdle() && this.#choose([...chosen, choice]),
    });
  }

  /** @param {Choice[]} chosen */
  #listChosen(chosen) {
    for (const choice of chosen) {
      const row = addText(byId('repairs'), 'li', 'chosen');
      addText(row, 'span', 'words', `You chose: ${choice.label}`);
      addButton(row, '', 'Take back', () => this.#choose(chosen.filter((kept) => kept !== choice)));
    }
  }

  /**
   * A repair is written as PGN, so a table is converted first. Two sheets get the tags of a pair,
   * which their likeness alone may no longer make them. If the text has then changed, the same
   * repair is sought in the new one.
   * @param {Reading} shown
   * @param {number} game
   * @param {number} other
   * @param {Choice[]} chosen
   * @param {Session['source']} source Of which it was made.
   */
  async #accept(shown, game, other, chosen, source) {
    const { session } = this;
    const { editor } = session;
    const isStale = source !== session.source;
    if (this.#otherSheet.typed.trim()) {
      const answer = await choose('The other player’s sheet in the box has not been compared yet.', ['Compare it first', 'Accept without it']);
      if (answer === 0) await this.#otherSheet.addTyped();
      if (answer !== 1) return;
    }
    if (!session.game?.editable && !(await offerConversion(session))) return;
    if (isStale && partnerOf(session.report, game) !== other) throw new Error(CHANGED);
    if (other) editor.edit(await changesOfPairing(session.source, session.report, game, other));
    await session.settled();
    const reading = source === session.source ? shown : (await patientEngine.ask(session.source, 'repairs', game, other, pinsOf(chosen))).reading;
    if (!reading || wordsOf(reading) !== wordsOf(shown)) throw new Error(CHANGED);
    const [{ span: [from, to], text, changes }] = reading.sheets;
    const old = editor.text.slice(from, to);
    let alike = 0;
    while (changes && alike < text.length && text[alike] === old[alike]) alike++;
    const changed = reading.sheets.filter((sheet) => sheet.changes);
    editor.edit(changed.map((sheet) => ({ from: sheet.span[0], to: sheet.span[1], insert: sheet.text })), { from, ahead: alike });
    openTab('findings');
    toast(other ? 'Repaired. Both sheets stay, and the table counts one.' : 'Repaired. A comment records each change.', { brief: true, action: ['Undo', () => editor.undo()] });
  }
}
