// The other player's sheet, under the Repair tab: a menu of the text's games, and a box for a sheet
// that is not in the text yet. That is added to the text, so it is checked, kept and saved like any.
import { addButton, addText } from '../dom.js';
import { offerConversion } from './conversion.js';
import { gapAfter } from './edits.js';
import { patientEngine } from './engine.js';
import { readFiles } from './files.js';
import { recall, remember } from './preferences.js';

/** @import { Session } from './session.js' */

/** The menu lists the games within this distance. */
const NEAR_GAMES = 200;
const ADD = 'Add the other player’s sheet';

export class OtherSheet {
  #box;
  #summary;
  #label;
  #menu;
  #field;

  /**
   * @param {HTMLElement} parent
   * @param {Session} session
   * @param {(other: number) => void} onPick Told the game that the open one is to be read with, or 0.
   */
  constructor(parent, session, onPick) {
    this.session = session;
    this.onPick = onPick;
    this.#box = /** @type {HTMLDetailsElement} */ (addText(parent, 'details', ''));
    this.#box.id = 'other-sheet';
    this.#summary = addText(this.#box, 'summary', '');
    this.#label = addText(addText(this.#box, 'div', 'fields'), 'label', '', 'In this text ');
    this.#menu = /** @type {HTMLSelectElement} */ (addText(this.#label, 'select', ''));
    this.#menu.addEventListener('change', () => onPick(Number(this.#menu.value)));

    this.#field = /** @type {HTMLTextAreaElement} */ (addText(this.#box, 'textarea', ''));
    Object.assign(this.#field, { placeholder: 'Type or paste its moves, PGN or cells here.', ariaLabel: 'The other sheet, as text', spellcheck: false, value: recall('other-sheet') ?? '' });
    this.#field.addEventListener('input', () => remember('other-sheet', this.#field.value));
    this.#box.open = this.#field.value !== '';

    const buttons = addText(this.#box, 'div', 'buttons');
    const picker = Object.assign(/** @type {HTMLInputElement} */ (addText(buttons, 'input', '')), { type: 'file', hidden: true });
    addButton(buttons, 'primary', 'Compare', () => session.enqueue(() => this.#addTyped()));
    addButton(buttons, '', 'From a file…', () => picker.click());
    picker.addEventListener('change', () => {
      const files = [...(picker.files ?? [])];
      picker.value = '';
      if (files.length) session.enqueue(async () => this.#add(await readFiles(files, session.source.settings)));
    });

    this.#box.hidden = true;
    session.addEventListener('game', () => {
      this.#box.hidden = !session.game || session.blank;
      this.#summary.textContent = ADD;
      this.#label.hidden = true;
    });
  }

  /**
   * @param {number} own
   * @param {number} other
   */
  list(own, other) {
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

  async #addTyped() {
    const typed = this.#field.value;
    if (!(await this.#add(typed)) || this.#field.value !== typed) return;
    this.#field.value = '';
    remember('other-sheet', '');
  }

  /**
   * The sheet is written as PGN, whatever its form, so that it cannot run into the game before it.
   * @param {string} content
   * @returns {Promise<boolean>} Whether it is in the text now.
   */
  async #add(content) {
    const { session } = this;
    const { editor, game } = session;
    const sheet = { content, settings: session.source.settings };
    const added = (await patientEngine.ask(sheet, 'check')).games.length;
    if (!added) throw new Error('There is no game in the other sheet.');
    const { text } = await patientEngine.ask(sheet, 'write', 'pgn');
    if (!game || (!game.editable && !(await offerConversion(session)))) return false;
    const gap = await gapAfter(patientEngine, session.source, session.report);
    const end = editor.text.trimEnd().length;
    editor.edit([{ from: end, to: editor.length, insert: gap + text }]);
    if (!editor.text.endsWith(gap + text)) return false; // it would be too long, as the editor has said
    session.showGame(game.index);
    await session.settled();
    // Among several, the engine finds this game's own.
    if (added === 1) this.onPick(session.report.games.length);
    this.#box.open = false;
    return true;
  }
}
