// The other player's sheet, under the Repair tab: a menu of the text's games, and a box for a sheet
// that is not in the text yet. That is added to the text, so it is checked, kept and saved like any.
import { ChangeSet } from '@codemirror/state';
import { addButton, addText } from '../dom.js';
import { changeOfAppending } from './append.js';
import { offerConversion } from './conversion.js';
import { patientEngine } from './engine.js';
import { readFiles } from './files.js';
import { changesOfPairing, partnerOf } from './pairs.js';

/** @import { Session } from './session.js' */

/** The menu lists the games within this distance. */
const NEAR_GAMES = 200;
const ADD = 'Add the other player’s sheet';

/**
 * A single sheet is the open game's. Of several, the engine finds whose each is.
 * @param {import('./answers.js').Source} source With the sheets at its end.
 * @param {number} count Of the games before them.
 * @param {number} own
 */
async function pairAdded(source, count, own) {
  const report = await patientEngine.ask(source, 'check', 1);
  const pairs = report.games.length === count + 1 ? [[own, count + 1]] : report.pairs.filter(([first, second]) => first <= count && second > count);
  const changes = [];
  for (const [first, second] of pairs) changes.push(...(await changesOfPairing(source, report, first, second, true)));
  return changes;
}

export class OtherSheet {
  #box;
  #summary;
  #label;
  #menu;
  #field;

  /**
   * @param {HTMLElement} parent
   * @param {Session} session
   * @param {() => void} onTyping Called when `typed` has changed.
   */
  constructor(parent, session, onTyping) {
    this.session = session;
    this.onTyping = onTyping;
    this.#box = /** @type {HTMLDetailsElement} */ (addText(parent, 'details', ''));
    this.#box.id = 'other-sheet';
    this.#summary = addText(this.#box, 'summary', '');
    this.#label = addText(addText(this.#box, 'div', 'fields'), 'label', '', 'In this text ');
    this.#menu = /** @type {HTMLSelectElement} */ (addText(this.#label, 'select', ''));
    this.#menu.addEventListener('change', () => {
      const other = Number(this.#menu.value);
      session.enqueue(() => this.#pair(other));
    });

    this.#field = /** @type {HTMLTextAreaElement} */ (addText(this.#box, 'textarea', ''));
    Object.assign(this.#field, { placeholder: 'Type or paste its moves, PGN or cells here.', ariaLabel: 'The other sheet, as text', spellcheck: false });
    this.#field.addEventListener('input', onTyping);

    const buttons = addText(this.#box, 'div', 'buttons');
    const picker = Object.assign(/** @type {HTMLInputElement} */ (addText(buttons, 'input', '')), { type: 'file', hidden: true });
    addButton(buttons, 'primary', 'Compare', () => session.enqueue(() => this.addTyped()));
    addButton(buttons, '', 'From a file…', () => picker.click());
    picker.addEventListener('change', () => {
      const files = [...(picker.files ?? [])];
      picker.value = '';
      if (files.length) session.enqueue(async () => this.#add(await readFiles(files, session.source.settings)));
    });

    this.#box.hidden = true;
    session.addEventListener('game', () => {
      this.#box.hidden = !session.game || session.blank;
      if (session.game) this.list(session.game.index + 1);
    });
  }

  /** The sheet in the box, which is not in the text yet. */
  get typed() {
    return this.#field.value;
  }

  set typed(text) {
    this.#field.value = text;
    this.#box.open = text !== '';
  }

  /**
   * @param {number} own
   * @param {number} [other]
   */
  list(own, other = partnerOf(this.session.report, own)) {
    const { games } = this.session.report;
    this.#menu.replaceChildren(new Option('None', '0'));
    games.forEach(({ white, black }, index) => {
      const number = index + 1;
      const isListed = number === other || (number !== own && Math.abs(number - own) <= NEAR_GAMES);
      if (isListed) this.#menu.append(new Option(`Game ${number}${white || black ? `: ${white || '?'} – ${black || '?'}` : ''}`, String(number)));
    });
    this.#menu.value = String(other);
    this.#label.hidden = games.length < 2;
    this.#summary.textContent = other ? `Read together with game ${other}, the other player’s sheet` : ADD;
  }

  /** @param {number} other The game that the open one is to be read with, or 0. */
  async #pair(other) {
    const { session } = this;
    const { game } = session;
    if (!game) return;
    if (game.editable || (await offerConversion(session))) session.editor.edit(await changesOfPairing(session.source, session.report, game.index + 1, other));
    else this.list(game.index + 1);
  }

  /** Only an action of the session's queue may call this. */
  async addTyped() {
    const { typed } = this;
    if (!(await this.#add(typed)) || this.typed !== typed) return;
    this.typed = '';
    this.onTyping();
  }

  /**
   * The sheet is written as PGN, whatever its form, so that it cannot run into the game before it.
   * It is added and paired in one step of Undo, so that it never stands there as a game of its own.
   * @param {string} content
   * @returns {Promise<boolean>} Whether it is in the text now.
   */
  async #add(content) {
    const { session } = this;
    const { editor, game } = session;
    const sheet = { content, settings: session.source.settings };
    if (!(await patientEngine.ask(sheet, 'check')).games.length) throw new Error('There is no game in the other sheet.');
    const { text } = await patientEngine.ask(sheet, 'write', 'pgn');
    if (!game || (!game.editable && !(await offerConversion(session)))) return false;
    const change = await changeOfAppending(session, text);
    const source = { ...sheet, content: editor.text.slice(0, change.from) + change.insert };
    const pairing = await pairAdded(source, session.report.games.length, game.index + 1);
    editor.edit(ChangeSet.of(change, editor.length).compose(ChangeSet.of(pairing, source.content.length)));
    session.showGame(game.index);
    this.#box.open = false;
    return true;
  }
}
