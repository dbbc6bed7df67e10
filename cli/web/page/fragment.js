// A few moves that are pasted outside the editor, such as "2. Be2", go on with the open game if their
// numbers fit it. The engine decides that, by reading them alone and then after the game's moves.
import { changesOfResult } from './edits.js';
import { patientEngine } from './engine.js';

/** @import { Problem, Report, Source } from './answers.js' */
/** @import { Session } from './session.js' */

/** @param {Problem} problem */
const isMisnumbered = ({ code }) => code === 'move-number';

/**
 * Moves without tags, of which the first cannot begin a game.
 * @param {Source} source
 * @param {Report} report On that source.
 * @returns {Promise<{moves: string, result: string} | undefined>}
 */
async function fragmentOf(source, { games, findings, isProse }) {
  if (games.length !== 1 || isProse) return undefined;
  const { editable, tags, items, markers } = await patientEngine.ask(source, 'game', 1);
  const first = items.find(({ id }) => id)?.span;
  const isFaulty = first && findings.some((problem) => problem.span[0] < first[1] && (problem.severity === 'error' || isMisnumbered(problem)));
  if (!editable || tags.length || markers.length > 1 || !isFaulty) return undefined;
  const text = String(source.content);
  const [from, to] = markers[0]?.span ?? [0, 0];
  return { moves: (text.slice(0, from) + text.slice(to)).trim(), result: games[0].result };
}

/**
 * What keeps the text apart from the next, and ends a comment that may run to the end of its line.
 * @param {string} text
 */
function spaceAfter(text) {
  if (text.slice(text.lastIndexOf('\n') + 1).includes(';')) return '\n';
  return /\s$/.test(text) ? '' : ' ';
}

/**
 * One step of Undo. Only an action of the session's queue may call this.
 * @param {Session} session
 * @param {Source} source What was pasted.
 * @param {Report} report On that source.
 * @returns {Promise<boolean>} Whether it went on with the open game.
 */
export async function continueGame(session, source, report) {
  const { editor, game } = session;
  const fragment = await fragmentOf(source, report);
  if (!fragment || !game?.editable) return false;
  const { result } = session.report.games[game.index];
  const problems = session.report.findings.filter((problem) => problem.game === game.index + 1);
  const setsResult = fragment.result !== '*' && fragment.result !== result;
  // After an error the numbers are not checked.
  if (problems.some(({ severity }) => severity === 'error') || (setsResult && result !== '*')) return false;

  const [marker] = game.markers;
  const from = marker?.span[0] ?? game.span[1];
  const before = editor.text.slice(game.span[0], from);
  const moves = spaceAfter(before) + fragment.moves;
  const joined = await patientEngine.ask({ content: before + moves, settings: source.settings }, 'check');
  if (joined.games.length !== 1 || joined.findings.some((problem) => isMisnumbered(problem) && problem.span[0] >= before.length)) return false;

  const insert = marker ? moves + spaceAfter(moves) : moves;
  editor.edit([{ from, insert }, ...(setsResult ? changesOfResult(game, fragment.result) : [])], { from, ahead: moves.length });
  session.showFirstErrorIn([editor.cursor - moves.length, editor.cursor]);
  return true;
}
