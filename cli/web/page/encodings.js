// Turns a file's bytes into text. The engine decodes them, as the program would. If they are not
// Unicode, nothing in them says how they are meant, so the reader is asked, and sees the file's
// names as each encoding reads them. The answer is for that file alone.
import { choose } from './dialogs.js';
import { patientEngine } from './engine.js';

/** @typedef {{encoding: string, label: string, lines: string[]}} Reading Of an excerpt. */

/** Without a name, the engine reads as Windows-1252 whatever is not UTF-8. */
const ENCODINGS = [
  ['', 'Western (Windows-1252)'],
  ['windows-1250', 'Central European (Windows-1250)'],
  ['windows-1251', 'Cyrillic (Windows-1251)'],
  ['ISO-8859-2', 'Central European (ISO-8859-2)'],
  ['KOI8-R', 'Cyrillic (KOI8-R)'],
  ['cp850', 'Western (DOS 850)'],
  ['windows-1253', 'Greek (Windows-1253)'],
  ['windows-1254', 'Turkish (Windows-1254)'],
  ['windows-1255', 'Hebrew (Windows-1255)'],
  ['windows-1256', 'Arabic (Windows-1256)'],
  ['windows-1257', 'Baltic (Windows-1257)'],
  ['GB18030', 'Chinese (GB18030)'],
  ['Big5', 'Chinese (Big5)'],
  ['Shift_JIS', 'Japanese (Shift JIS)'],
  ['EUC-KR', 'Korean (EUC-KR)'],
];

const EXCERPT = { lines: 200, lineBytes: 200 };
const FEWEST_SAMPLES = 3;
const SAMPLE = { characters: 40, words: 5 };
const [LF, CR, SPACE] = [10, 13, 32];

/**
 * @param {Uint8Array} content
 * @param {string} encoding
 */
const decode = (content, encoding) => patientEngine.ask({ content, settings: { encoding } }, 'decode');

/**
 * The first lines that are not ASCII, and each later one that brings a new byte; a long line counts
 * as several. Trying every encoding on these is quick, however long the file is.
 * @param {Uint8Array} bytes
 */
function excerptOf(bytes) {
  const seen = new Set();
  const lines = [];
  let [start, isWanted] = [0, false];
  for (let at = 0; at <= bytes.length; at++) {
    if (bytes[at] > 0x7f) {
      isWanted ||= lines.length < EXCERPT.lines || !seen.has(bytes[at]);
      seen.add(bytes[at]);
    } else if (at === bytes.length || bytes[at] === LF || bytes[at] === CR || (bytes[at] === SPACE && at - start > EXCERPT.lineBytes)) {
      if (isWanted) lines.push([...bytes.subarray(start, at), LF]);
      [start, isWanted] = [at + 1, false];
    }
  }
  return Uint8Array.from(lines.flat());
}

/**
 * What an encoding bears on in the line: whole names, and single words of longer text.
 * @param {string} line
 */
function sampleOf(line) {
  const parts = line.split(/["\t;{}]/).flatMap((part) => (part.length > SAMPLE.characters ? part.split(/[\s,]/) : part.trim()));
  const beyondAscii = new Set(parts.filter((part) => /\P{ASCII}/u.test(part)));
  return [...beyondAscii].slice(0, SAMPLE.words).map((part) => part.slice(0, SAMPLE.characters)).join(' · ');
}

/**
 * The same few lines of each reading: players first, and as many as tell the readings apart.
 * @param {Reading[]} readings
 */
function samplesOf(readings) {
  const { lines } = readings[0];
  const namesPlayer = (/** @type {number} */ index) => Number(/^\W*(White|Black)\b/i.test(lines[index]));
  /** @type {string[][]} */
  let shown = readings.map(() => []);
  for (const index of [...lines.keys()].sort((one, other) => namesPlayer(other) - namesPlayer(one))) {
    const more = readings.map((reading, row) => [...new Set([...shown[row], sampleOf(reading.lines[index] ?? '')])].filter(Boolean));
    const tellsApart = new Set(more.map(String)).size > new Set(shown.map(String)).size;
    if (tellsApart || shown[0].length < FEWEST_SAMPLES) shown = more;
  }
  return shown.map((samples) => samples.join(' · '));
}

/**
 * Offers the encodings in which the bytes are text at all.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function chooseEncoding(name, bytes) {
  const excerpt = excerptOf(bytes);
  /** @type {Reading[]} */
  const readings = [];
  for (const [encoding, label] of ENCODINGS) {
    const { text, problem } = await decode(excerpt, encoding);
    if (!problem) readings.push({ encoding, label, lines: text.split('\n') });
  }
  const labels = readings.map(({ label }) => label);
  const chosen = readings[await choose(`${name} does not say how its letters are encoded. Which reading is right?`, labels, samplesOf(readings))];
  if (!chosen) throw new Error(`Nothing was opened, as no encoding was chosen for ${name}.`);
  return chosen.encoding;
}

/**
 * It fails unless the file can be read to its end.
 * @param {import('./files.js').LoadedFile} file
 */
export async function decodeFile({ name, bytes }) {
  const found = await decode(bytes, '');
  const { text, problem } = found.isGuess && !found.problem ? await decode(bytes, await chooseEncoding(name, bytes)) : found;
  if (problem) throw new Error(`${name} cannot be read: ${problem}.`);
  return text;
}
