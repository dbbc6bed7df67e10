// Finds games by what a reader types. A text that is a player's name means that player, whatever it
// looks like: "Ivanov, V." holds no "vs", and "Bot R2" no round. Any other text is cut at a "vs", a
// result, a date, a round or a game's number, and each part is sought in the same way. All the words
// of a part must be in one name, so "Smith, Anna" does not find "Dubois, Anna – Smith, Emma".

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

/** @typedef {(heading: Heading, index: number) => boolean} Matcher */

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const MONTH = `(?:${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join('|')})\\.?`;

/**
 * The days that a date can mean, each as year, month and day, as far as they are given.
 * "02.03.2024" is in March or in February.
 * @param {string} date Folded.
 */
function readingsOfDate(date) {
  const numbers = (date.match(/\d+/g) ?? []).map(Number);
  const month = MONTHS.findIndex((name) => date.includes(name.slice(0, 3))) + 1;
  const year = numbers.find((number) => number > 31);
  const rest = numbers.filter((number) => number <= 31);
  if (month) return [[year, month, ...rest]];
  return numbers[0] === year ? [numbers] : [[year, ...rest], [year, ...[...rest].reverse()]];
}

/**
 * @param {string} text
 * @returns {Matcher}
 */
function matcherOfDate(text) {
  const wanted = readingsOfDate(text);
  return ({ date }) => readingsOfDate(foldText(date)).some((day) => wanted.some((parts) => parts.every((part, at) => part === undefined || part === day[at])));
}

/**
 * Round 3 includes its boards, such as "3.2", and may be written "03".
 * @param {string} wanted
 * @returns {Matcher}
 */
function matcherOfRound(wanted) {
  const plain = (/** @type {string} */ round) => `${round.replace(/\b0+(?=\d)/g, '')}.`;
  return ({ round }) => plain(round).startsWith(plain(wanted));
}

/**
 * @param {string} text
 * @returns {Matcher}
 */
function matcherOfResult(text) {
  const wanted = text.replaceAll('⁄', '/').replaceAll('0.5', '1/2').replace(/ ?[–—:-] ?/, '-').replace(/^1\/2$/, '1/2-1/2');
  return ({ result }) => result === wanted;
}

/**
 * A game has a number in the list, and one in its file.
 * @param {string} digits
 * @returns {Matcher}
 */
const matcherOfNumber = (digits) => ({ number }, index) => [number, index + 1].includes(Number(digits));

/**
 * Words of one name. A lone number may also be a game's, or a year.
 * @param {string} text
 * @returns {Matcher}
 */
function matcherOfWords(text) {
  const wanted = wordsOf(text);
  const digits = /^(\d+)\.?$/.exec(text)?.[1];
  return (heading, index) => {
    const { white, black, event, file, date } = heading;
    if (digits && (matcherOfNumber(digits)(heading, index) || date.startsWith(`${digits}.`))) return true;
    return [white, black, event, file].some((name) => nameHas(name, wanted));
  };
}

const SCORE = '(?:1[/⁄]2|0\\.5|[01])';

/**
 * Where a text can be cut, the surest first, and what the cut itself asks for.
 * @type {[pattern: string, matcherOfCut: (text: string) => Matcher][]}
 */
const CUT_PATTERNS = [
  ['(vs\\.?)', () => () => true],
  [`(${SCORE} ?[–—:-] ?${SCORE}|1[/⁄]2|\\*)`, matcherOfResult],
  ['([-–—])', () => () => true],
  ['(\\d{4}[-./][-./\\d?]*|(?:\\d\\d?[-./]){1,2}\\d{4})', matcherOfDate],
  [`((?:\\d\\d?\\.? )?${MONTH} (?:\\d\\d?,? )?\\d{4})`, matcherOfDate],
  [`(\\d\\d?\\.? ${MONTH}|${MONTH} \\d\\d?)`, matcherOfDate],
  ['(draws?|drawn)', () => matcherOfResult('1/2')],
  ['(?:game ?#?|#)(\\d+)', matcherOfNumber],
  ['(?:round|rd)[ :.]*(\\d+(?:\\.\\d+)*)', matcherOfRound],
  ['r[ :.]*(\\d+(?:\\.\\d+)*)', matcherOfRound],
  ['(\\d+\\.\\d+)', matcherOfRound],
  ['(?<=. )(v\\.?)(?= .)', () => () => true],
  ['(?<=. )(\\d{4})', matcherOfWords],
];
const CUTS = CUT_PATTERNS.map(([pattern, matcherOfCut]) => ({ pattern: new RegExp(`(?<=^|[ ,])${pattern}(?=[ ,]|$)`, 'g'), matcherOfCut }));

/** @param {string} text */
const tidied = (text) => foldText(text).replace(/\s+/g, ' ').replace(/^[ ,]+|[ ,]+$/g, '');

/** @param {string} text Tidied. "V. Ivanov" is the same name as "Ivanov, V." */
const nameKeyOf = (text) => wordsOf(text).sort().join(' ');

/**
 * The players whose whole name the text is.
 * @param {string} text
 * @param {string[]} players
 */
function playersNamed(text, players) {
  const wanted = wordsOf(text);
  const alike = players.filter((name) => nameHas(name, wanted));
  const same = alike.filter((name) => tidied(name) === text);
  return same.length || !wanted.length ? same : alike.filter((name) => nameKeyOf(tidied(name)) === nameKeyOf(text));
}

/**
 * @param {string} text Tidied.
 * @param {string[]} players
 * @returns {Matcher}
 */
function matcherOfText(text, players) {
  if (!text) return () => true;
  const named = playersNamed(text, players);
  if (named.length) return ({ white, black }) => named.includes(white) || named.includes(black);

  const isName = (/** @type {string} */ part) => !part || playersNamed(part, players).length > 0;
  const isInName = (/** @type {string} */ part) => players.some((name) => nameHas(name, wordsOf(part)));
  const cuts = CUTS.flatMap(({ pattern, matcherOfCut }) => [...text.matchAll(pattern)].map(({ 0: whole, 1: value, index = 0 }) => {
    return { whole, matcher: matcherOfCut(value), sides: [text.slice(0, index), text.slice(index + whole.length)].map(tidied) };
  }));
  // "r3 Bot R2" is cut where a name is left, and "Bot R2" not at all if there is a "Bot R2 Turbo".
  const cut = cuts.find(({ sides }) => sides.every(isName)) ?? cuts.find(({ sides }) => sides.every(isInName)) ?? cuts[0];
  if (!cut || (cut.whole !== text && /\w/.test(cut.whole) && isInName(text))) return matcherOfWords(text);
  const matchers = [cut.matcher, ...cut.sides.map((side) => matcherOfText(side, players))];
  return (heading, index) => matchers.every((matches) => matches(heading, index));
}

/**
 * @param {string} query
 * @param {Heading[]} headings Of all games.
 * @returns {Matcher}
 */
export function matcherOf(query, headings) {
  const players = query ? new Set(headings.flatMap(({ white, black }) => [white, black])) : [];
  return matcherOfText(tidied(query), [...players].filter(Boolean));
}
