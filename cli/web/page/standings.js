// The tournament table of the games in the text. It is worked out only while its tab is open.
import { addButton, addText, byId } from '../dom.js';
import { messageOf } from './dialogs.js';
import { Cancelled, Engine } from './engine.js';
import { describeDisputes } from './pairs.js';
import { recall, remember } from './preferences.js';
import { isTabOpen, openTab } from './tabs.js';

/** @import { Session } from './session.js' */

export const NO_TABLE = 'Two or more games that name their players give a tournament table.';

const tiebreakMenus = () => [...byId('tiebreaks').querySelectorAll('select')];

/** In their order, each once, as the engine takes them. */
export const chosenTiebreaks = () => [...new Set(tiebreakMenus().map(({ value }) => value).filter(Boolean))].join(',');

/** @param {Session} session */
export const hasTable = (session) => session.report.games.filter(({ white, black }) => white && black).length >= 2;

/**
 * Fills the menus without gaps, and shows one more than are in use.
 * @param {string[]} chosen
 */
function showTiebreaks(chosen) {
  tiebreakMenus().forEach((menu, index) => {
    menu.value = chosen[index] ?? '';
    /** @type {HTMLElement} */ (menu.parentElement).hidden = index > chosen.length;
  });
}

/** @param {{name: string, meaning: string}[]} tiebreaks */
export function offerTiebreaks(tiebreaks) {
  for (let rank = 1; rank <= tiebreaks.length; rank++) {
    const menu = addText(addText(byId('tiebreaks'), 'label', '', `Tie-break ${rank} `), 'select', '');
    menu.append(new Option(rank === 1 ? 'SB, Buchholz (or as tagged)' : 'No more', ''));
    for (const { name, meaning } of tiebreaks) menu.append(new Option(`${name.toUpperCase()}: ${meaning}`, name));
    menu.addEventListener('change', () => {
      remember('tiebreaks', chosenTiebreaks());
      showTiebreaks(chosenTiebreaks().split(',').filter(Boolean));
    });
  }
  showTiebreaks((recall('tiebreaks') ?? '').split(',').filter((chosen) => tiebreaks.some(({ name }) => name === chosen)));
  byId('tiebreaks').dispatchEvent(new Event('change'));
}

const engine = new Engine();

/**
 * @param {string} note
 * @param {string} html From the program's own writer, which escapes what users wrote.
 */
function show(note, html) {
  byId('table-note').textContent = note;
  byId('standings').innerHTML = html;
  byId('print-table').hidden = !html;
  for (const place of byId('standings').querySelectorAll('li > small')) {
    place.textContent = (place.textContent ?? '').replace(/^text:(\d+):\d+/, 'line $1');
  }
}

/**
 * @param {Session} session
 * @returns {Promise<boolean>} Whether the tab now shows the table of the text.
 */
async function update(session) {
  if (!isTabOpen('table')) return false;
  engine.cancel();
  try {
    if (!hasTable(session)) throw new Error(NO_TABLE);
    show(describeDisputes(session.report), (await engine.ask(session.source, 'table', chosenTiebreaks())).text);
    return true;
  } catch (error) {
    if (!(error instanceof Cancelled)) show(messageOf(error), '');
    return false;
  }
}

/**
 * The style sheet leaves all else off the paper while the table's tab is open.
 * @param {Session} session
 */
export function printTable(session) {
  return session.enqueue(async () => {
    if (!isTabOpen('table')) openTab('table');
    if (await update(session)) print();
  });
}

/** @param {Session} session */
export function setUpStandings(session) {
  const button = addButton(byId('panel-table'), '', 'Print the table', () => printTable(session));
  Object.assign(button, { id: 'print-table', hidden: true });
  const box = addText(byId('panel-table'), 'details', '');
  box.id = 'tiebreak-box';
  addText(box, 'summary', '', 'Choose tie-breaks');
  box.append(byId('tiebreaks'));
  byId('standings').before(button, box);
  session.addEventListener('report', () => update(session));
  byId('panel-table').addEventListener('open', () => update(session));
  byId('tiebreaks').addEventListener('change', () => update(session));
}
