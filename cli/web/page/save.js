// Downloads or copies the games or their table, written by the same code as the program's convert,
// annotate and tournament.
import { addButton, addText, byId, counted } from '../dom.js';
import { messageOf } from './dialogs.js';
import { patientEngine } from './engine.js';
import { describeDisputes } from './pairs.js';
import { NO_TABLE, chosenTiebreaks, hasTable, printTable } from './standings.js';

/** @import { Session } from './session.js' */

/**
 * @typedef {object} Form
 * @property {string} name
 * @property {string} about
 * @property {string} file
 * @property {string} type
 * @property {(session: Session) => Promise<{text: string, remarks: string[]}>} write
 */

const LISTED_GAMES = 8;
const PGN = 'application/x-chess-pgn';

/** @type {Form[]} */
const FORMS = [
  { name: 'Clean PGN', about: 'Standard notation. A faulty game stays as it was written.', file: 'games.pgn', type: PGN, write: (session) => writeGames(session, 'pgn') },
  { name: 'Annotated PGN', about: 'With the board of each move, and the findings.', file: 'games-annotated.pgn', type: PGN, write: (session) => writeGames(session, 'annotated') },
  { name: 'CSV', about: 'Score sheets for a spreadsheet.', file: 'games.csv', type: 'text/csv', write: (session) => writeGames(session, 'csv') },
  { name: 'Table page', about: 'The standings, for a web site or for printing.', file: 'table.html', type: 'text/html', write: (session) => writeTable(session, 'table_page') },
  { name: 'Table CSV', about: 'The standings, for a spreadsheet.', file: 'table.csv', type: 'text/csv', write: (session) => writeTable(session, 'table_csv') },
];

/** @param {number[]} games */
function tellOfKeptSpelling(games) {
  if (games.length === 1) return `Game ${games[0]} could not be written in standard notation, and keeps its own spelling.`;
  const listed = games.slice(0, LISTED_GAMES).map(String);
  if (games.length > LISTED_GAMES) listed.push(`${(games.length - LISTED_GAMES).toLocaleString('en')} more`);
  return `Games ${new Intl.ListFormat('en-GB').format(listed)} could not be written in standard notation, and keep their own spelling.`;
}

/**
 * @param {Session} session
 * @param {string} form
 */
async function writeGames(session, form) {
  const { text, lostVariations, keptAsWritten } = await patientEngine.ask(session.source, 'write', form);
  const remarks = [];
  if (keptAsWritten.length) remarks.push(tellOfKeptSpelling(keptAsWritten));
  if (lostVariations) remarks.push(`The variations of ${counted(lostVariations, 'game')} are left out, as a score sheet has only the main line.`);
  return { text, remarks };
}

/**
 * @param {Session} session
 * @param {'table_page' | 'table_csv'} form
 */
async function writeTable(session, form) {
  if (!hasTable(session)) throw new Error(NO_TABLE);
  const { text } = await patientEngine.ask(session.source, form, chosenTiebreaks());
  return { text, remarks: [] };
}

/**
 * @param {string} text
 * @param {Form} form
 */
function download(text, { file, type }) {
  const KEEP_MILLISECONDS = 60_000;
  const address = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href: address, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(address), KEEP_MILLISECONDS);
  return `Saved as ${file}.`;
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return 'Copied.';
  } catch {
    throw new Error('This browser does not let the page copy. Download the games instead.');
  }
}

/**
 * @param {Session} session
 * @param {Form} form
 * @param {(text: string, form: Form) => string | Promise<string>} deliver
 */
async function save(session, form, deliver) {
  const note = byId('save-note');
  Object.assign(note, { textContent: 'Writing…', className: '' });
  try {
    if (session.blank || !session.report.games.length) throw new Error(session.failure || 'There is no game to save.');
    const invalid = session.report.games.filter(({ status }) => status === 'invalid').length;
    const { text, remarks } = await form.write(session);
    if (invalid) remarks.unshift(`It holds ${counted(invalid, 'invalid game')}.`);
    note.textContent = [await deliver(text, form), ...remarks, describeDisputes(session.report)].filter(Boolean).join(' ');
  } catch (error) {
    Object.assign(note, { textContent: messageOf(error), className: 'error' });
  }
  note.scrollIntoView({ block: 'nearest' });
}

/** @param {Session} session */
export function setUpSaving(session) {
  for (const form of FORMS) {
    const row = addText(byId('forms'), 'li', 'row');
    const words = addText(row, 'span', 'words');
    addText(words, 'strong', '', form.name);
    addText(words, 'span', 'muted', ` ${form.about}`);
    const buttons = addText(row, 'span', 'buttons');
    if (form.type === 'text/html') addButton(buttons, '', 'Print', () => printTable(session)).setAttribute('aria-label', 'Print the table');
    else addButton(buttons, '', 'Copy', () => session.enqueue(() => save(session, form, copy))).setAttribute('aria-label', `Copy ${form.name}`);
    addButton(buttons, 'primary', 'Download', () => session.enqueue(() => save(session, form, download))).setAttribute('aria-label', `Download ${form.name}`);
  }
  session.addEventListener('edit', () => byId('save-note').replaceChildren());
}
