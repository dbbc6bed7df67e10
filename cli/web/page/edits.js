// The changes of text that stand for a new game, a tag or a result. Nothing is parsed here: the
// engine says where each part of a game is written.

/** @import { Report, Sheet, Source } from './answers.js' */
/** @import { Change } from './editor.js' */

/** @type {Record<string, string>} */
const UNKNOWN = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', White: '?', Black: '?', Result: '*', Variant: 'Alice' };

/**
 * @param {string} name
 * @param {string} value
 */
const tagText = (name, value) => `[${name} "${(value || UNKNOWN[name]).replace(/["\\]/g, '\\$&')}"]`;

/**
 * The tag's value; empty if it is missing or unknown.
 * @param {Sheet} sheet
 * @param {string} name
 */
export function tagValue(sheet, name) {
  const value = sheet.tags.find((tag) => tag.name === name)?.value ?? '';
  return value === UNKNOWN[name] ? '' : value;
}

/**
 * A game with no moves.
 * @param {Sheet} [previous] Its event, site, date and round are carried over.
 */
export function newSheet(previous) {
  const carried = ['Event', 'Site', 'Date', 'Round'];
  const tags = Object.keys(UNKNOWN).map((name) => tagText(name, previous && carried.includes(name) ? tagValue(previous, name) : ''));
  return `${tags.join('\n')}\n\n*\n`;
}

/**
 * What must stand between a text and the tags of another game. Only a move or a result ends a row of tags.
 * @param {import('./engine.js').Engine} engine
 * @param {Source} source
 * @param {Report} report On that source.
 */
export async function gapAfter(engine, source, { games }) {
  if (!games.length) return '\n\n';
  const { items, markers } = await engine.ask(source, 'game', games.length);
  return markers.length || items.some(({ id }) => id) ? '\n\n' : `\n\n${games[games.length - 1].result}\n\n`;
}

/**
 * @param {Sheet} sheet
 * @param {string} name
 * @param {string} value
 * @returns {Change}
 */
export function changeOfTag({ tags, span }, name, value) {
  const text = tagText(name, value);
  const written = tags.find((tag) => tag.name === name);
  if (written) return { from: written.span[0], to: written.span[1], insert: text };
  const last = tags.at(-1);
  return last ? { from: last.span[1], insert: `\n${text}` } : { from: span[0], insert: `${text}\n\n` };
}

/**
 * A result stands after the moves, and in a tag if the game has tags.
 * @param {Sheet} sheet
 * @param {string} result
 * @returns {Change[]}
 */
export function changesOfResult(sheet, result) {
  const markers = sheet.markers.map(({ span: [from, to] }) => ({ from, to, insert: result }));
  // On a line of its own, as the game may end in a comment that runs to the end of its line.
  const closing = markers.length ? markers : [{ from: sheet.span[1], insert: `\n${result}` }];
  return sheet.tags.length ? [changeOfTag(sheet, 'Result', result), ...closing] : closing;
}
