// Hosts the C code, as WebAssembly, off the page's thread. The first message brings the module.
// Each later one asks a question of cli/web/engine/engine.c, and brings the source if that is new.

/** @import { Source } from './answers.js' */

/** @typedef {Record<string, (...numbers: number[]) => number> & {memory: WebAssembly.Memory}} Exports */

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** @type {Exports} */
let engine;
/** @type {Promise<void>} */
let started;
/** @type {Uint32Array | undefined} For each byte of the text, its offset in UTF-16; unless ASCII. */
let unitsBefore;

/**
 * @param {number} address
 * @param {number} length
 */
const bytesAt = (address, length) => new Uint8Array(engine.memory.buffer, address, length);

/** @param {string | Uint8Array} content */
function setArgument(content) {
  const bytes = typeof content === 'string' ? encoder.encode(content) : content;
  const address = engine.engine_argument(bytes.length);
  if (!address) throw new Error('The page has run out of memory.');
  bytesAt(address, bytes.length).set(bytes);
}

/**
 * The page's FoldText (rules/archive/names.h), which must agree with the program's unicode_fold.
 * Going through the capitals folds "ß" and "ς" as Unicode's case folding does.
 * @param {number} address
 * @param {number} length
 */
function fold(address, length) {
  const text = decoder.decode(bytesAt(address, length)).normalize('NFKD');
  const lower = [...text].map((character) => character.toLowerCase().toUpperCase().toLowerCase()).join('');
  setArgument(lower.replace(/\p{Default_Ignorable_Code_Point}|[\u0300-\u036f]/gu, ''));
}

/** @param {BufferSource} bytes */
async function start(bytes) {
  // The C library names system calls, which the engine has no reason to make.
  const noSystem = new Proxy({}, {
    get: (_, name) => () => {
      throw new Error(`The engine asked for ${String(name)}.`);
    },
  });
  const { instance } = await WebAssembly.instantiate(bytes, { host: { fold }, wasi_snapshot_preview1: noSystem });
  engine = /** @type {Exports} */ (instance.exports);
  engine._initialize();
}

/** @param {Uint8Array} bytes Valid UTF-8. */
function countUnits(bytes) {
  if (bytes.every((byte) => byte < 0x80)) return undefined;
  const units = new Uint32Array(bytes.length + 1);
  for (let index = 0; index < bytes.length; index++) {
    const startsCharacter = (bytes[index] & 0xc0) !== 0x80;
    const needsTwoUnits = bytes[index] >= 0xf0;
    units[index + 1] = units[index] + Number(startsCharacter) + Number(needsTwoUnits);
  }
  return units;
}

/**
 * @param {string} name
 * @param {(number | string)[]} values Numbers are passed as they are, and a text as the argument.
 */
function call(name, values) {
  for (const value of values) if (typeof value === 'string') setArgument(value);
  engine[`engine_${name}`](...values.filter((value) => typeof value === 'number'));
  const json = decoder.decode(bytesAt(engine.engine_answer(), engine.engine_answer_length()));
  if (!json) throw new Error('The page has run out of memory.');
  const units = unitsBefore;
  const answer = JSON.parse(json, units && ((key, value) => (key === 'span' ? [units[value[0]], units[value[1]]] : value)));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** @param {Source} source */
function load({ content, settings }) {
  call('reset', []);
  for (const [name, value] of Object.entries(settings)) if (value) call('set', [`${name}=${value}`]);
  // The mark tells the decoder that the editor's text is UTF-8, whatever it looks like.
  setArgument(typeof content === 'string' ? `\ufeff${content}` : content);
  call('load', []);
  unitsBefore = countUnits(bytesAt(engine.engine_text(), engine.engine_text_length()));
}

/** @type {unknown} Why the latest source could not be loaded. */
let loadFailure;

addEventListener('message', async ({ data }) => {
  if (data.module) {
    started = start(data.module);
    return;
  }
  try {
    await started;
    if (data.source) {
      loadFailure = undefined;
      try {
        load(data.source);
      } catch (error) {
        loadFailure = error;
      }
    }
    if (loadFailure) throw loadFailure;
    postMessage({ answer: call(data.question, data.values) });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
});
