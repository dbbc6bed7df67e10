// The verdict on the whole text, and its findings, errors first.
import { addButton, addText, byId, counted, markCurrent } from '../dom.js';
import { gravestFirst } from '../stops.js';
import { setTabCount } from './tabs.js';

/** @import { Problem } from './answers.js' */
/** @import { Session } from './session.js' */

/** The list grows by this many at a time, so that a keystroke never builds a long one. */
const PAGE_SIZE = 50;

/** @param {Session} session */
function summaryOf({ report: { games, findings }, failure, blank }) {
  /** @param {string} status */
  const gamesThatAre = (status) => games.filter((game) => game.status === status).length;
  const [invalid, skipped] = [gamesThatAre('invalid'), gamesThatAre('skipped')];
  if (blank) return { text: 'Nothing to check yet', status: 'muted' };
  if (failure) return { text: 'Not checked', status: 'invalid' };
  const ofWholeText = findings.find(({ game, severity }) => !game && severity === 'error');
  if (ofWholeText) return { text: ofWholeText.code === 'no-games' ? 'No Alice game found' : 'Not read in full', status: 'invalid' };
  const [errors, warnings] = ['error', 'warning'].map((wanted) => findings.filter(({ severity }) => severity === wanted).length);
  // A count of warnings alone would seem to be the reason for "Invalid".
  const counts = [skipped && `${skipped} skipped`, warnings && errors && counted(errors, 'error'), warnings && counted(warnings, 'warning')];
  const rest = counts.filter(Boolean).map((count) => `, ${count}`).join('');
  if (games.length === 1) return { text: (invalid ? '✗ Invalid' : '✓ Valid') + rest, status: invalid ? 'invalid' : 'valid' };
  if (invalid) return { text: `✗ ${invalid} invalid${rest}`, status: 'invalid' };
  return { text: `✓ ${counted(games.length - skipped, 'valid game')}${rest}`, status: 'valid' };
}

/**
 * @param {Session} session
 * @param {Problem} problem
 */
function listProblem(session, problem) {
  const { severity, code, game, index, line, message, detail } = problem;
  const button = addButton(addText(byId('findings'), 'li', ''), `finding ${severity}`, '', () => {
    if (game) session.enqueue(() => session.goTo({ game: game - 1, finding: index }));
    byId('stage').scrollIntoView({ block: 'nearest' });
  });
  button.dataset.finding = `${game}.${index}`;
  addText(button, 'strong', '', `${severity}: ${code}`);
  if (game) addText(button, 'small', 'muted', session.report.games.length > 1 ? ` game ${game}, line ${line}` : ` line ${line}`);
  addText(button, 'span', '', message);
  if (detail) addText(button, 'span', 'muted', detail);
}

/**
 * @param {Session} session
 * @param {Problem[]} problems Those that are not listed yet.
 */
function listProblems(session, problems) {
  const { unlisted, findings } = session.report;
  const note = byId('findings-note');
  for (const problem of problems.slice(0, PAGE_SIZE)) listProblem(session, problem);
  note.textContent = session.failure || (findings.length ? '' : 'No findings: every move was read and checked.');
  if (problems.length > PAGE_SIZE) {
    addButton(note, '', `Show more (${problems.length - PAGE_SIZE} left)`, () => listProblems(session, problems.slice(PAGE_SIZE)));
  } else if (unlisted) {
    note.textContent = `The page does not list ${counted(unlisted, 'more finding')}; the installed program lists them all.`;
  }
}

/** @param {Session} session */
export function setUpFindings(session) {
  // Typing shows before it has its turn, and the verdict is not about it until then.
  const markBusy = () => byId('summary').setAttribute('aria-busy', String(!session.isCurrent || session.editor.isAhead));
  for (const type of ['action', 'edit', 'report', 'stop']) session.addEventListener(type, markBusy);
  session.addEventListener('report', () => {
    const { text, status } = summaryOf(session);
    Object.assign(byId('summary'), { textContent: text, className: status });
    setTabCount('findings', session.report.findings.length);
    byId('findings').replaceChildren();
    listProblems(session, gravestFirst(session.report.findings));
  });
  session.addEventListener('stop', () => {
    const { game, finding } = session;
    const key = game && finding && `${game.index + 1}.${game.findings.indexOf(finding)}`;
    markCurrent(byId('panel-findings'), byId('findings').querySelector(`[data-finding="${key}"]`));
  });
}
