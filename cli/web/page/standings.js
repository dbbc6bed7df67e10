// The tournament table of the games in the text. It is worked out only while its tab is open.
import { byId, inputById } from '../dom.js';
import { messageOf } from './dialogs.js';
import { Cancelled, Engine } from './engine.js';
import { isTabOpen } from './tabs.js';

/** @import { Session } from './session.js' */

/** @param {Session} session */
export function setUpStandings(session) {
  const engine = new Engine();

  /**
   * @param {string} note
   * @param {string} html From the program's own writer, which escapes what users wrote.
   */
  function show(note, html) {
    byId('table-note').textContent = note;
    byId('standings').innerHTML = html;
  }

  async function update() {
    if (!isTabOpen('table')) return;
    engine.cancel();
    if (session.report.games.filter(({ white, black }) => white && black).length < 2) {
      show('Two or more games that name their players give a tournament table here.', '');
      return;
    }
    try {
      show('', (await engine.ask(session.source, 'table', inputById('tiebreaks').value.trim())).html);
    } catch (error) {
      if (!(error instanceof Cancelled)) show(messageOf(error), '');
    }
  }

  session.addEventListener('report', update);
  byId('panel-table').addEventListener('open', update);
  byId('tiebreaks').addEventListener('change', update);
}
