// The form for a game's players, event, round, date and result. It keeps nothing itself: it shows the
// open game's tags, and a change of a field edits them.
import { addButton, addText, byId, inputById } from '../dom.js';
import { toastError } from './dialogs.js';
import { changeOfTag, changesOfResult, tagValue } from './edits.js';
import { patientEngine } from './engine.js';

/** @import { Session } from './session.js' */

const TEXT_FIELDS = ['White', 'Black', 'Event', 'Round', 'Date'];
const MOST_SUGGESTIONS = 300;

/**
 * @param {Session} session
 * @param {() => void} offerConversion Called to have a table turned into PGN.
 */
export function setUpDetails(session, offerConversion) {
  /** @type {{index: number, name: string, value: string}[]} What was typed, and is not in the text yet. */
  const pending = [];
  /** The game that the form shows. Leaving a field by a click in the text may open another. */
  let shownIndex = -1;
  const isPending = (/** @type {string} */ name) => pending.some((entry) => entry.name === name && entry.index === shownIndex);

  // Each edit moves the spans, so the engine is asked anew for each.
  async function writePending() {
    while (pending.length) {
      await session.settled();
      const { index, name, value } = pending[0];
      const { source } = session;
      const game = await patientEngine.ask(source, 'game', index + 1);
      if (source !== session.source) continue;
      pending.shift();
      session.fillBlank();
      session.editor.edit(name === 'Result' ? changesOfResult(game, value) : [changeOfTag(game, name, value)]);
    }
  }

  for (const name of [...TEXT_FIELDS, 'Result']) {
    const field = inputById(`tag-${name}`);
    field.addEventListener('change', () => {
      pending.push({ index: shownIndex, name, value: field.value.trim() });
      if (pending.length > 1) return;
      writePending().catch((error) => {
        pending.length = 0;
        toastError(error);
      });
    });
  }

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

  byId('details').addEventListener('focusin', () => {
    const names = new Set(session.report.games.flatMap(({ white, black }) => [white, black]).filter(Boolean));
    byId('players').replaceChildren();
    for (const name of [...names].slice(0, MOST_SUGGESTIONS)) addText(byId('players'), 'option', '', name);
  });
}
