// The form for a game's players, event, round, date and result. It shows the open game's tags. A field
// is written into its tag when it is finished, or before whatever the reader does next. Until then the
// draft keeps what was typed.
import { addButton, addText, byId, inputById } from '../dom.js';
import { offerConversion } from './conversion.js';
import { toast } from './dialogs.js';
import { changeOfTag, changesOfResult, tagValue } from './edits.js';

/** @import { Session } from './session.js' */

const FIELDS = ['White', 'Black', 'Event', 'Round', 'Date', 'Result'];
const MOST_SUGGESTIONS = 300;

/** PGN's form of a date, in which question marks stand for what is unknown. */
const EXPORT_DATE = /^[\d?]{4}\.[\d?]{2}\.[\d?]{2}$/;

/** @typedef {{index: number, name: string, value: string}} Field A value for a tag of a game. */

/** @param {Session} session */
function suggestPlayers(session) {
  const names = new Set(session.report.games.flatMap(({ white, black }) => [white, black]).filter(Boolean));
  byId('players').replaceChildren();
  for (const name of [...names].slice(0, MOST_SUGGESTIONS)) addText(byId('players'), 'option', '', name);
}

/**
 * What the text says for a field of the open game.
 * @param {Session} session
 * @param {string} name
 */
function writtenValue({ game, report }, name) {
  if (name === 'Result') return report.games[game?.index ?? -1]?.result ?? '*';
  return game ? tagValue(game, name) : '';
}

/**
 * @param {Session} session
 * @param {Field} field For the open game.
 */
async function writeField(session, { name, value: typed }) {
  if (session.game && !session.game.editable) await offerConversion(session);
  await session.settled();
  const { game, engine, source } = session;
  if (!game?.editable) return;
  const value = (name === 'Date' && typed && (await engine.ask(source, 'date', typed)).date) || typed;
  if (name !== 'Result' && value === writtenValue(session, name)) return;
  session.fillBlank();
  session.editor.edit(name === 'Result' ? changesOfResult(game, value) : [changeOfTag(game, name, value)]);
  if (name === 'Date' && value && !EXPORT_DATE.test(value)) {
    toast(`The date “${value}” is kept as typed, as it does not name exactly one day. Write it as year.month.day, like 2026.03.14.`);
  }
}

export class Details {
  /** @type {Field[]} The fields that are finished, and wait for their turn. */
  #finished = [];
  /** @type {Field | undefined} */
  #open;

  /**
   * @param {Session} session
   * @param {() => void} onChange Called when `unwritten` has changed.
   */
  constructor(session, onChange) {
    this.session = session;
    this.onChange = onChange;
    for (const name of FIELDS) {
      const input = inputById(`tag-${name}`);
      input.addEventListener('input', () => {
        if (this.#open?.name !== name) this.#finish();
        this.#open = { index: session.game?.index ?? 0, name, value: input.value.trim() };
        onChange();
      });
      for (const type of ['change', 'blur']) input.addEventListener(type, () => this.#finish());
    }
    // On a phone, a tap on a button leaves the field open.
    session.addEventListener('action', () => this.#finish());
    session.addEventListener('game', () => this.#show());
    byId('details').addEventListener('focusin', () => suggestPlayers(session));
  }

  /** What is not in the text yet, for the draft to keep. */
  get unwritten() {
    return this.#open ? [...this.#finished, this.#open] : [...this.#finished];
  }

  /** @param {Field[]} fields What was not in the text yet when a draft was saved. */
  restore(fields) {
    for (const field of fields) {
      this.session.enqueue(() => this.session.game?.index === field.index || this.session.goTo({ game: field.index }));
      this.#enqueue(field);
    }
  }

  #finish() {
    const field = this.#open;
    this.#open = undefined;
    if (field) this.#enqueue(field);
  }

  /** @param {Field} field */
  #enqueue(field) {
    this.#finished.push(field);
    this.session.enqueue(() => writeField(this.session, field).finally(() => {
      this.#finished.shift();
      this.onChange();
      if (this.session.isCurrent) this.#show();
    }));
  }

  #show() {
    const { session } = this;
    for (const name of FIELDS) {
      if (!this.unwritten.some((field) => field.name === name)) inputById(`tag-${name}`).value = writtenValue(session, name);
    }
    inputById('details').disabled = !session.game?.editable;
    byId('details-note').replaceChildren();
    if (session.game && !session.game.editable) {
      const words = 'The form writes only into PGN. Turn this text into PGN…';
      addButton(byId('details-note'), 'link', words, () => session.enqueue(() => offerConversion(session)));
    }
  }
}
