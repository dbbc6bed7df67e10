// Finds games by what a reader types. All the words of a term must be in one name, so
// "Smith, Anna" does not find "Dubois, Anna – Smith, Emma". Terms are joined by "vs" or a dash with
// spaces around it, and "round 3" may stand anywhere.

/** @import { Heading } from './games.js' */

/**
 * Letters that Unicode does not take apart into a plain letter and an accent.
 * @type {Record<string, string>}
 */
const PLAIN_LETTERS = { ł: 'l', ø: 'o', ß: 'ss', ı: 'i', đ: 'd', ð: 'd', þ: 'th', æ: 'ae', œ: 'oe', ħ: 'h', ς: 'σ', '’': "'", ʼ: "'" };

/**
 * Lower case, without accents.
 * @param {string} text
 */
export function foldText(text) {
  return text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '').replace(/[^ -~]/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/**
 * Chinese and Japanese names have no spaces, so each of their characters counts as a word.
 * @param {string} folded
 * @returns {string[]}
 */
const wordsOf = (folded) => folded.match(/\p{Ideographic}|(?:(?!\p{Ideographic})[\p{L}\p{N}])+/gu) ?? [];

/** @type {Map<string, string[]>} */
const wordsByName = new Map();

/**
 * "O’Brien" is found by "o'brien", "brien" and "obrien".
 * @param {string} name
 */
function wordsOfName(name) {
  let words = wordsByName.get(name);
  if (!words) {
    const folded = foldText(name);
    words = [...wordsOf(folded), ...wordsOf(folded.replaceAll("'", ''))];
    wordsByName.set(name, words);
  }
  return words;
}

/**
 * A word may be cut short, but a number must be whole: "depth 1" does not find "depth 12".
 * @param {string} name
 * @param {string[]} wanted
 */
function nameHas(name, wanted) {
  const words = wordsOfName(name);
  return wanted.every((part) => (/^\d+$/.test(part) ? words.includes(part) : words.some((word) => word.startsWith(part))));
}

/**
 * @param {string} term
 * @returns {(heading: Heading) => boolean}
 */
function matcherOfTerm(term) {
  // In a result or a date, such as "1-0" or "2024.03", the order of the numbers matters.
  if (/^\d+[-./][-./\d]*$|^\*$/.test(term)) {
    return ({ result, date }) => result.startsWith(term) || date.startsWith(term.replaceAll('-', '.'));
  }
  const wanted = wordsOf(term);
  return ({ white, black, event, date, file }) => [white, black, event, date, file].some((name) => nameHas(name, wanted));
}

/**
 * @param {string} query
 * @returns {(heading: Heading) => boolean}
 */
export function matcherOf(query) {
  const ROUND = /\b(?:round|rd|r)[\s:.]*(\d+(?:\.\d+)*)(?!\w)/;
  const folded = foldText(query);
  const round = ROUND.exec(folded)?.[1];
  const terms = folded.replace(ROUND, ' - ').split(/\s(?:[-–—]|vs?\.?)(?=\s|$)/);
  const matchers = terms.map((term) => matcherOfTerm(term.trim()));
  // Round 3 includes its boards, such as "3.2", and may be written "03".
  const inRound = (/** @type {string} */ written) => `${written.replace(/^0+(?=\d)/, '')}.`.startsWith(`${round}.`);
  return (heading) => (!round || inRound(heading.round)) && matchers.every((matches) => matches(heading));
}
