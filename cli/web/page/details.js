// The form for a game's players, event, round, date and result. It keeps nothing itself: it shows the
// open game's tags, and a change of a field edits them.
import { addButton, addText, byId, inputById } from '../dom.js';
import { changeOfTag, changesOfResult, tagValue } from './edits.js';

/** @import { Session } from './session.js' */

const TEXT_FIELDS = ['White', 'Black', 'Event', 'Round', 'Date'];
const MOST_SUGGESTIONS = 300;

/**
 * @param {Session} session
 * @param {() => void} offerConversion Called to have a table turned into PGN.
 */
export function setUpDetails(session, offerConversion) {
  /** @type {Map<string, string>} What was typed, and is not in the text yet. */
  const pending = new Map();
  let writing = false;

  // Each edit moves the spans, so the next must wait for the engine.
  async function writePending() {
    if (writing) return;
    writing = true;
    while (pending.size) {
      await session.settled();
      const [[name, value]] = pending;
      const { game } = session;
      pending.delete(name);
      if (!game?.editable) continue;
      const changes = name === 'Result' ? changesOfResult(game, value) : [changeOfTag(game, name, value)];
      session.fillBlank();
      session.editor.edit(changes);
    }
    writing = false;
  }

  for (const name of [...TEXT_FIELDS, 'Result']) {
    const field = inputById(`tag-${name}`);
    field.addEventListener('change', () => {
      pending.set(name, field.value.trim());
      writePending();
    });
  }

  let shownIndex = -1;
  session.addEventListener('game', () => {
    const { game, report } = session;
    for (const name of TEXT_FIELDS) {
      const field = inputById(`tag-${name}`);
      const beingTyped = pending.has(name) || (field === document.activeElement && game?.index === shownIndex);
      if (!beingTyped) field.value = game ? tagValue(game, name) : '';
    }
    shownIndex = game?.index ?? -1;
    if (!pending.has('Result')) inputById('tag-Result').value = report.games[shownIndex]?.result ?? '*';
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
