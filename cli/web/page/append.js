// Adds games at the end of the text, so that they cannot run into the game before them.
import { offerConversion } from './conversion.js';
import { gapAfter } from './edits.js';
import { patientEngine } from './engine.js';

/** @import { Report, Source } from './answers.js' */
/** @import { Session } from './session.js' */

/**
 * Only an action of the session's queue may call this, when the text is PGN and has been checked.
 * @param {Session} session
 * @param {string} pgn It starts with tags.
 */
export async function changeOfAppending({ editor, source, report }, pgn) {
  const from = editor.text.trimEnd().length;
  const gap = from ? await gapAfter(patientEngine, source, report) : '';
  return { from, to: editor.length, insert: gap + pgn };
}

/**
 * Only tags surely start a game, so games without them, or in another form, are written anew. But
 * prose and faulty moves stay as they are, for the reader to mend, and a result closes the game before them.
 * @param {Session} session
 * @param {Source} source
 * @param {Report} report On that source.
 */
async function textToAppend(session, source, { findings, isProse }) {
  const { editable, tags, span } = await patientEngine.ask(source, 'game', 1);
  const content = String(source.content);
  const gap = await gapAfter(patientEngine, session.source, session.report);
  if (editable && tags.length && !content.slice(0, Math.min(span[0], tags[0].span[0])).trim()) return gap + content;
  if (!isProse && !(editable && findings.some(({ severity }) => severity === 'error'))) return gap + (await patientEngine.ask(source, 'write', 'pgn')).text;
  const { games } = session.report;
  const isClosed = !games.length || (await patientEngine.ask(session.source, 'game', games.length)).markers.length;
  return `\n\n${isClosed ? '' : `${games[games.length - 1].result}\n\n`}${content}`;
}

/**
 * One step of Undo, after a question if the text must first become PGN. Only an action of the
 * session's queue may call this.
 * @param {Session} session
 * @param {Source} source Games in any form.
 * @param {Report} report On that source.
 * @returns {Promise<number>} How many games the text has gained.
 */
export async function appendGames(session, source, report) {
  if (!report.games.length) throw new Error('Nothing was added, as there is no game in it.');
  if (session.game && !session.game.editable && !(await offerConversion(session))) return 0;
  await session.settled();
  const before = session.report.games.length;
  const text = await textToAppend(session, source, report);
  session.editor.append(session.editor.text.endsWith('\n') ? text.slice(1) : text);
  await session.settled();
  return Math.max(session.report.games.length - before, 0);
}
