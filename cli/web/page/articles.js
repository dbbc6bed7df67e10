// Offers to take the games out of pasted prose, as the program's extract does. That guesses, so it
// is done only when asked for, and as one step that Undo takes back.
import { addButton, addText, byId, counted } from '../dom.js';
import { toast, toastError } from './dialogs.js';
import { Engine, patientEngine } from './engine.js';

/** @import { Extract, Source } from './answers.js' */
/** @import { Session } from './session.js' */

/** A remark that is still being typed is prose too, so the offer waits for a pause. */
const PAUSE_MILLISECONDS = 350;
/** An edit that changes the text's length by more than this was not typed. */
const LONGEST_TYPED = 20;
const LISTED_LINES = 5;

/** @param {Extract} extract */
function describeExtract({ games, words, pageMarks, diagrams, copies, strays }) {
  /** @type {[number, string][]} */
  const counts = [[words, 'other word'], [pageMarks, 'page mark'], [diagrams, 'diagram'], [copies, 'repeated game']];
  const dropped = counts.filter(([count]) => count).map(([count, noun]) => counted(count, noun));
  const lines = strays.slice(0, LISTED_LINES).join(', ') + (strays.length > LISTED_LINES ? ' and more' : '');
  return [
    `Took out ${counted(games, 'game')}${dropped.length ? `, and dropped ${dropped.join(', ')}` : ''}.`,
    strays.length && `Moves that look like a main line were left out, at line ${lines} of the prose. A comment in the last game keeps each such line.`,
    'Compare the players, the length and the result with the original.',
  ].filter(Boolean).join(' ');
}

/**
 * The prose that the text is or ends in, if any.
 * @param {Session} session
 * @param {string} appended Prose that was pasted after other games, which are to stay as they are.
 * @returns {{from: number, source: Source} | undefined}
 */
function proseOf({ source, report }, appended) {
  const text = String(source.content);
  if (appended && text.endsWith(appended)) return { from: text.length - appended.length, source: { ...source, content: appended } };
  return report.isProse ? { from: 0, source } : undefined;
}

/**
 * @param {Session} session
 * @param {string} appended
 */
async function takeGamesOut(session, appended) {
  const { editor } = session;
  const prose = proseOf(session, appended);
  if (!prose) return;
  const { from, source } = prose;
  const extract = await patientEngine.ask(source, 'extract');
  if (!extract.games) throw new Error('No game was found in the text.');
  const gamesBefore = session.report.games.filter(({ span }) => span[0] < from).length;
  editor.edit([{ from, to: editor.length, insert: extract.text }], { from, ahead: 0 });
  session.showGame(gamesBefore || undefined);
  toast(describeExtract(extract), { action: ['Undo', () => editor.undo()] });
}

/** @param {HTMLElement} element */
function isInWindow(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && top >= 0 && bottom <= innerHeight;
}

/**
 * @param {Session} session
 * @returns {(prose: string) => void} Takes note of prose that is about to be added at the end of the text.
 */
export function setUpArticles(session) {
  const engine = new Engine();
  const offer = addText(byId('panel-findings'), 'p', 'row notice');
  const words = addText(offer, 'span', 'words');
  let appended = '';
  const take = () => session.enqueue(() => takeGamesOut(session, appended));
  let timer = 0;
  let { length } = session.editor;
  let wasPasted = false;
  Object.assign(offer, { id: 'article-offer', hidden: true });
  byId('panel-findings').prepend(offer);
  addButton(offer, 'primary', 'Take the games out', take);

  /** @param {Source} source */
  async function look(source) {
    const { games } = await engine.ask(source, 'extract');
    words.textContent = `This looks like prose with ${counted(games, 'game')} in it.`;
    offer.hidden = !games;
    // On a phone, or under another tab, the findings are out of sight.
    if (games && wasPasted && !isInWindow(offer)) toast(words.textContent, { action: [games === 1 ? 'Take it out' : 'Take them out', take] });
  }

  session.addEventListener('edit', () => {
    clearTimeout(timer);
    engine.cancel();
  });
  session.addEventListener('report', () => {
    wasPasted = Math.abs(session.editor.length - length) > LONGEST_TYPED;
    ({ length } = session.editor);
    const prose = proseOf(session, appended);
    if (prose) timer = window.setTimeout(() => look(prose.source).catch(toastError), PAUSE_MILLISECONDS);
    else offer.hidden = true;
  });
  return (prose) => {
    appended = prose;
  };
}
