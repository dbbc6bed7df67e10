// Moves, tags and repairs can be written only into PGN, so a table must become PGN first.
import { choose, toast, toastError } from './dialogs.js';
import { patientEngine } from './engine.js';

/** @import { Session } from './session.js' */

/**
 * Only an action of the session's queue may call this.
 * @param {Session} session
 * @returns {Promise<boolean>} Whether it did.
 */
export async function offerConversion(session) {
  if (await choose('The page writes its changes as PGN, and this text is in another form.', ['Turn it into PGN']) !== 0) return false;
  try {
    const { source, game, editor } = session;
    const { text } = await patientEngine.ask(source, 'write', 'pgn');
    editor.replaceAll(text);
    await session.settled();
    const end = session.report.games[game?.index ?? 0]?.span[1] ?? 0;
    editor.followWithCursor(end);
    session.goTo(undefined);
    toast('The text is now PGN.', { brief: true, action: ['Undo', () => editor.undo()] });
    return true;
  } catch (error) {
    toastError(error);
    return false;
  }
}
