// Downloads or copies the games, written by the same code as the program's convert and annotate.
import { addButton, addText, byId, counted } from '../dom.js';
import { choose, messageOf, toast, toastError } from './dialogs.js';
import { patientEngine } from './engine.js';

/** @import { Session } from './session.js' */

/** @typedef {{id: string, name: string, about: string, file: string, type: string}} Form */

/** @type {Form[]} */
const FORMS = [
  { id: 'pgn', name: 'Clean PGN', about: 'Standard notation. A faulty game stays as it was written.', file: 'games.pgn', type: 'application/x-chess-pgn' },
  { id: 'annotated', name: 'Annotated PGN', about: 'With the board of each move, and the findings.', file: 'games-annotated.pgn', type: 'application/x-chess-pgn' },
  { id: 'csv', name: 'CSV', about: 'Score sheets for a spreadsheet.', file: 'games.csv', type: 'text/csv' },
];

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
    await session.settled();
    if (session.blank || !session.report.games.length) throw new Error(session.failure || 'There is no game to save.');
    const invalid = session.report.games.filter(({ status }) => status === 'invalid').length;
    const { text, lostVariations } = await patientEngine.ask(session.source, 'write', form.id);
    const remarks = [await deliver(text, form)];
    if (invalid) remarks.push(`It holds ${counted(invalid, 'invalid game')}.`);
    if (lostVariations) remarks.push(`The variations of ${counted(lostVariations, 'game')} are left out, as a score sheet has only the main line.`);
    note.textContent = remarks.join(' ');
  } catch (error) {
    Object.assign(note, { textContent: messageOf(error), className: 'error' });
  }
}

/**
 * Moves, tags and repairs can be written only into PGN, so a table must become PGN first.
 * @param {Session} session
 * @returns {Promise<boolean>} Whether it did.
 */
export async function offerConversion(session) {
  if (await choose('The page writes its changes as PGN, and this text is in another form.', ['Turn it into PGN']) !== 0) return false;
  try {
    const { source, game, editor } = session;
    const { text } = await patientEngine.ask(source, 'write', 'pgn');
    if (source !== session.source) return false;
    editor.replaceAll(text);
    await session.settled();
    const end = session.report.games[game?.index ?? 0]?.span[1] ?? 0;
    editor.followWithCursor(end);
    session.goTo(undefined);
    toast('The text is now PGN.', { brief: true, action: ['Undo', () => editor.undo()] });
    return true;
  } catch (error) {
    toastError(error);
    return false;
  }
}

/** @param {Session} session */
export function setUpSaving(session) {
  for (const form of FORMS) {
    const row = addText(byId('forms'), 'li', 'row');
    const words = addText(row, 'span', 'words');
    addText(words, 'strong', '', form.name);
    addText(words, 'span', 'muted', ` ${form.about}`);
    addButton(row, '', 'Copy', () => save(session, form, copy)).setAttribute('aria-label', `Copy ${form.name}`);
    addButton(row, 'primary', 'Download', () => save(session, form, download)).setAttribute('aria-label', `Download ${form.name}`);
  }
  session.addEventListener('edit', () => byId('save-note').replaceChildren());
}
