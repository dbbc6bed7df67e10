// Reads files that are dropped or opened. A file that is not text is known by its first bytes, and
// gets advice instead.
import { byId, inputById } from '../dom.js';
import { MOST_BYTES, TOO_LARGE } from './editor.js';
import { gapAfter } from './edits.js';
import { decodeFile } from './encodings.js';
import { patientEngine } from './engine.js';

/** @import { Settings } from './answers.js' */

const WORKBOOK = 'is a workbook. Open it in your spreadsheet, copy its cells and paste them here, or save it as CSV.';
const ARCHIVE = 'is an archive. Unpack it, and drop the PGN or CSV file that is inside.';
const DOCUMENT = 'is a document. Open it, copy the moves and paste them here.';
const PICTURE = 'is a picture, which the page cannot read. Enter the sheet by moving the pieces.';
const DUMP = 'is a dump. The installed program can turn it into PGN.';

/** @type {[name: RegExp, advice: string][]} */
const ADVICE_BY_NAME = [
  [/\.(xls[xmb]?|f?ods|numbers)$/i, WORKBOOK],
  [/\.(docx?|odt|rtf|pages)$/i, DOCUMENT],
  [/\.(jsonl?|ya?ml)$/i, DUMP],
];

/** @type {[headInHex: RegExp, advice: string][]} */
const ADVICE_BY_CONTENT = [
  [/^d0cf11e0/, WORKBOOK], // Excel 97
  [/^(504b0304|1f8b|425a683|28b52ffd|fd377a585a|377abcaf|526172211a)/, ARCHIVE], // zip, gzip, bzip2, zstd, xz, 7z, rar
  [/^.{514}7573746172(00|2020)/, ARCHIVE], // tar
  [/^255044462d/, DOCUMENT], // PDF
  [/^(89504e47|ffd8ff|47494638)/, PICTURE], // PNG, JPEG, GIF
];

/** @typedef {{name: string, bytes: Uint8Array}} LoadedFile */

/**
 * @param {File} file
 * @returns {Promise<LoadedFile>}
 */
async function loadText(file) {
  const head = [...new Uint8Array(await file.slice(0, 300).arrayBuffer())].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  const advice = ADVICE_BY_NAME.find(([name]) => name.test(file.name)) ?? ADVICE_BY_CONTENT.find(([content]) => content.test(head));
  if (advice) throw new Error(`${file.name} ${advice[1]}`);
  if (file.size > MOST_BYTES) throw new Error(TOO_LARGE);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/**
 * The text of the files, one after the other. It fails unless each can be read to its end.
 * @param {File[]} files
 * @param {Settings} settings
 */
export async function readFiles(files, settings) {
  if (files.length > 1 && !files.every(({ name }) => /\.pgn$/i.test(name))) {
    throw new Error('Only PGN files can be opened together. Open the others one at a time.');
  }
  let joined = '';
  let previous = '';
  for (const file of await Promise.all(files.map(loadText))) {
    if (previous) {
      const source = { content: previous, settings };
      joined += await gapAfter(patientEngine, source, await patientEngine.ask(source, 'check'));
    }
    previous = await decodeFile(file);
    joined += previous;
    if (joined.length > MOST_BYTES) throw new Error(TOO_LARGE);
  }
  return joined;
}

/** @param {(files: File[]) => void} onFiles */
export function listenForFiles(onFiles) {
  const input = inputById('file');
  byId('open').addEventListener('click', () => input.click());
  input.addEventListener('change', () => {
    if (input.files?.length) onFiles([...input.files]);
    input.value = '';
  });
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.add('dropping');
  });
  addEventListener('dragleave', () => document.body.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    document.body.classList.remove('dropping');
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  });
}
