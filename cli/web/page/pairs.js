// Writes into the text which games are the two sheets of one, so that Undo, the draft, a saved file
// and the program all know it. Both get a SheetPair tag of the same value, and one does not count.
import { changeOfTag, tagValue } from './edits.js';
import { patientEngine } from './engine.js';

/** @import { Report, Sheet, Source } from './answers.js' */
/** @import { Change } from './editor.js' */

const PAIR = 'SheetPair';
const NONE = 'none';

/**
 * The number of the other player's sheet, or 0.
 * @param {Report} report
 * @param {number} game
 */
export const partnerOf = ({ pairs }, game) => pairs.find((pair) => pair.includes(game))?.find((each) => each !== game) ?? 0;

/** @param {Report} report */
export function describeDisputes({ findings }) {
  const games = findings.filter(({ code }) => code === 'sheets-disagree').map(({ game }) => game);
  return games.length ? `The sheets of game ${games[0]}${games.length > 1 ? ` and ${games.length - 1} more` : ''} are not settled: see Findings.` : '';
}

/**
 * @param {Sheet} sheet
 * @param {string} name Of its pair.
 * @param {boolean} counts
 * @returns {Change[]}
 */
function changesOfSheet(sheet, name, counts) {
  const pairing = changeOfTag(sheet, PAIR, name);
  if (!counts) return [sheet.tags.length ? pairing : { ...pairing, insert: `${pairing.insert.trimEnd()}\n` }, changeOfTag(sheet, 'Counted', 'no')];
  // On a game that was of no pair, that tag is the reader's own.
  const wasSetAside = ![NONE, ''].includes(tagValue(sheet, PAIR)) && tagValue(sheet, 'Counted');
  return wasSetAside ? [pairing, changeOfTag(sheet, 'Counted', 'yes')] : [pairing];
}

/**
 * Whatever either game was paired with before is set free.
 * @param {Source} source PGN.
 * @param {Report} report On that source.
 * @param {number} own
 * @param {number} other Or 0, for none.
 * @param {boolean} [isRetyped] `other` is new, so a sheet that it displaces is still of this game, and must not count.
 * @returns {Promise<Change[]>} None if the text says so already.
 */
export async function changesOfPairing(source, report, own, other, isRetyped = false) {
  const pair = other ? [own, other] : [];
  const games = [...new Set([own, other, partnerOf(report, own), partnerOf(report, other)])].filter(Boolean);
  /** @type {Sheet[]} */
  const sheets = [];
  for (const game of games) sheets.push(await patientEngine.ask(source, 'game', game));
  if (other && partnerOf(report, own) === other && sheets.every((sheet) => tagValue(sheet, PAIR))) return [];

  // The sheet that tells a table more is the one that counts; or else the earlier one.
  const worth = (/** @type {number} */ game) => {
    const { white, black, result } = report.games[game - 1];
    return 2 * Number(Boolean(white && black)) + Number(result !== '*');
  };
  const [, uncounted] = pair.sort((one, another) => worth(another) - worth(one) || one - another);
  // A random name stays apart from those of other files, when they are joined.
  const name = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  const counts = (/** @type {number} */ game) => game !== uncounted && (pair.includes(game) || !isRetyped);
  return games.flatMap((game, index) => changesOfSheet(sheets[index], pair.includes(game) ? name : NONE, counts(game)));
}
