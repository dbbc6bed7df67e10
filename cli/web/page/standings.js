// The tournament table of the games in the text. It is worked out only while its tab is open.
import { addText, byId } from '../dom.js';
import { messageOf } from './dialogs.js';
import { Cancelled, Engine } from './engine.js';
import { isTabOpen } from './tabs.js';

/** @import { Session } from './session.js' */

const tiebreakMenus = () => [...byId('tiebreaks').querySelectorAll('select')];

/** In their order, each once. */
const chosenTiebreaks = () => [...new Set(tiebreakMenus().map(({ value }) => value).filter(Boolean))];

/** Closes the gaps among the menus, and shows one more than are in use. */
function tidyTiebreakMenus() {
  const chosen = chosenTiebreaks();
  tiebreakMenus().forEach((menu, index) => {
    menu.value = chosen[index] ?? '';
    /** @type {HTMLElement} */ (menu.parentElement).hidden = index > chosen.length;
  });
}

/** @param {{name: string, meaning: string}[]} tiebreaks */
export function offerTiebreaks(tiebreaks) {
  for (let rank = 1; rank <= tiebreaks.length; rank++) {
    const menu = addText(addText(byId('tiebreaks'), 'label', '', `Tie-break ${rank} `), 'select', '');
    menu.append(new Option(rank === 1 ? 'The usual ones' : 'No more', ''));
    for (const { name, meaning } of tiebreaks) menu.append(new Option(`${name.toUpperCase()}: ${meaning}`, name));
    menu.addEventListener('change', tidyTiebreakMenus);
  }
  tidyTiebreakMenus();
}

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
    for (const place of byId('standings').querySelectorAll('li > small')) {
      place.textContent = (place.textContent ?? '').replace(/^text:(\d+):\d+/, 'line $1');
    }
  }

  async function update() {
    if (!isTabOpen('table')) return;
    engine.cancel();
    if (session.report.games.filter(({ white, black }) => white && black).length < 2) {
      show('Two or more games that name their players give a tournament table here.', '');
      return;
    }
    try {
      show('', (await engine.ask(session.source, 'table', chosenTiebreaks().join(','))).html);
    } catch (error) {
      if (!(error instanceof Cancelled)) show(messageOf(error), '');
    }
  }

  session.addEventListener('report', update);
  byId('panel-table').addEventListener('open', update);
  byId('tiebreaks').addEventListener('change', update);
}
