// Adds games at the end of the text, so that they cannot run into the game before them.
import { offerConversion } from './conversion.js';
import { gapAfter } from './edits.js';
import { patientEngine } from './engine.js';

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
 * Only tags surely start a game, so games without them, or in another form, are written anew.
 * @param {import('./answers.js').Source} source
 */
async function withTags(source) {
  if (!(await patientEngine.ask(source, 'check')).games.length) throw new Error('Nothing was added, as there is no game in it.');
  const { editable, tags, span } = await patientEngine.ask(source, 'game', 1);
  const content = String(source.content);
  const startsWithTags = editable && tags.length && !content.slice(0, Math.min(span[0], tags[0].span[0])).trim();
  return startsWithTags ? content : (await patientEngine.ask(source, 'write', 'pgn')).text;
}

/**
 * One step of Undo, after a question if the text must first become PGN. Only an action of the
 * session's queue may call this.
 * @param {Session} session
 * @param {string} content Games in any form.
 * @returns {Promise<number>} How many games the text has gained.
 */
export async function appendGames(session, content) {
  const pgn = await withTags({ content, settings: session.source.settings });
  if (session.game && !session.game.editable && !(await offerConversion(session))) return 0;
  await session.settled();
  const before = session.blank ? 0 : session.report.games.length;
  const gap = await gapAfter(patientEngine, session.source, session.report);
  session.editor.append(gap.slice(Number(session.editor.text.endsWith('\n'))) + pgn);
  await session.settled();
  return Math.max(session.report.games.length - before, 0);
}
