// The form for a game's players, event, round, date and result. It shows the open game's tags, and a
// field edits its tag once it is finished. Until then the draft keeps what was typed.
import { addButton, addText, byId, inputById } from '../dom.js';
import { toast, toastError } from './dialogs.js';
import { changeOfTag, changesOfResult, tagValue } from './edits.js';
import { patientEngine } from './engine.js';

/** @import { Session } from './session.js' */

const TEXT_FIELDS = ['White', 'Black', 'Event', 'Round', 'Date'];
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
 * @param {string} typed
 * @param {string} written
 */
function showDate(typed, written) {
  const field = inputById('tag-Date');
  if (field.value.trim() === typed) field.value = written;
  if (written && !EXPORT_DATE.test(written)) {
    toast(`The date “${written}” is kept as typed, as it does not name exactly one day. Write it as year.month.day, like 2026.03.14.`);
  }
}

/**
 * @param {Session} session
 * @param {Field[]} restored What was not in the text yet when the draft was saved.
 * @param {{offerConversion: () => void, onTyping: () => void}} listeners
 * @returns {() => Field[]} Gives what is not in the text yet, for the draft to keep.
 */
export function setUpDetails(session, restored, { offerConversion, onTyping }) {
  /** The fields that are finished, and wait to be written. */
  const pending = [...restored];
  /** @type {Field | undefined} */
  let unfinished;
  /** The game that the form shows. Leaving a field by a click in the text may open another. */
  let shownIndex = -1;
  const isPending = (/** @type {string} */ name) => pending.some((entry) => entry.name === name && entry.index === shownIndex);

  // Each edit moves the spans, so the engine is asked anew for each.
  async function writePending() {
    while (pending.length) {
      await session.settled();
      const { index, name, value: typed } = pending[0];
      const { source } = session;
      const game = await patientEngine.ask(source, 'game', index + 1);
      const value = (name === 'Date' && typed && (await patientEngine.ask(source, 'date', typed)).date) || typed;
      if (source !== session.source) continue;
      pending.shift();
      session.fillBlank();
      session.editor.edit(name === 'Result' ? changesOfResult(game, value) : [changeOfTag(game, name, value)]);
      if (name === 'Date') showDate(typed, value);
    }
  }

  function startWriting() {
    writePending().catch((error) => {
      pending.length = 0;
      toastError(error);
    });
  }

  for (const name of [...TEXT_FIELDS, 'Result']) {
    const field = inputById(`tag-${name}`);
    const read = () => ({ index: shownIndex, name, value: field.value.trim() });
    field.addEventListener('input', () => {
      unfinished = read();
      onTyping();
    });
    field.addEventListener('blur', () => (unfinished = undefined));
    field.addEventListener('change', () => {
      unfinished = undefined;
      if (pending.push(read()) === 1) startWriting();
    });
  }
  startWriting();

  session.addEventListener('game', () => {
    const { game, report } = session;
    for (const name of TEXT_FIELDS) {
      const field = inputById(`tag-${name}`);
      const beingTyped = game?.index === shownIndex && (isPending(name) || field === document.activeElement);
      if (!beingTyped) field.value = game ? tagValue(game, name) : '';
    }
    shownIndex = game?.index ?? -1;
    if (!isPending('Result')) inputById('tag-Result').value = report.games[shownIndex]?.result ?? '*';
    inputById('details').disabled = !game?.editable;
    byId('details-note').replaceChildren();
    if (game && !game.editable) addButton(byId('details-note'), 'link', 'The form writes only into PGN. Turn this text into PGN…', offerConversion);
  });

  byId('details').addEventListener('focusin', () => suggestPlayers(session));
  return () => (unfinished ? [...pending, unfinished] : [...pending]);
}
