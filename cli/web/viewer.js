// The viewer: it opens games from the page's data, and keeps the boards, the score and the address
// in step. Opening a game adds to the browser's history; stepping within one does not.
import { addButton, addText, byId, counted, markCurrent, markOverflow } from './dom.js';
import { GameList, showHeading, titleOf } from './games.js';
import { layOutScore } from './score.js';
import { Stage } from './stage.js';
import { endOfLine, findingOnMove, gravestFirst, lineFrom, linkStops } from './stops.js';

/** @import { Heading } from './games.js' */
/** @import { Finding, Score, Stop } from './stops.js' */

/** @type {Heading[]} */
const headings = [...document.querySelectorAll('script.heading')].map((script) => JSON.parse(script.textContent ?? ''));
// A game's moves are parsed only when it is opened, so that a long page opens at once.
const scores = document.querySelectorAll('script.game');

const view = {
  game: 0,
  /** @type {Map<number, Stop>} */
  stops: new Map(),
  /** @type {Finding[]} In the order of their list. */
  findings: [],
  link: '',
  linkTimer: 0,
};

const stage = new Stage((stop) => {
  showPane('score');
  goTo(stop);
});
const gameList = new GameList(pickGame);

const startStop = () => /** @type {Stop} */ (view.stops.get(0));

/**
 * @param {Stop} stop
 * @param {Finding} [finding]
 */
function linkTo(stop, finding) {
  const ply = lineFrom(startStop()).indexOf(stop);
  const place = ply < 0 ? `node=${stop.item.id}` : `ply=${ply}`;
  const chosen = finding && finding !== findingOnMove(stop) ? `&finding=${view.findings.indexOf(finding) + 1}` : '';
  return `#game=${view.game + 1}&${place}${chosen}`;
}

/**
 * A phone has room for one of the two. A game opens on its findings, and a step turns to its moves.
 * @param {'score' | 'findings'} pane
 */
function showPane(pane) {
  byId('record').dataset.pane = pane;
  for (const name of ['score', 'findings']) byId(`show-${name}`).setAttribute('aria-pressed', String(name === pane));
  markCurrent(byId(pane), byId(pane).querySelector('[aria-current]'));
}

function writeLink() {
  clearTimeout(view.linkTimer);
  history.replaceState(null, '', view.link);
}

/**
 * @param {Stop} stop
 * @param {Finding} [finding]
 */
function goTo(stop, finding = findingOnMove(stop)) {
  byId('notice').hidden = true;
  stage.show(stop, finding);
  markCurrent(byId('findings'), finding && byId('findings').children[view.findings.indexOf(finding)].firstElementChild);
  markCurrent(byId('score'), byId('score').querySelector(`[data-id="${stop.item.id}"]`));
  // Browsers throttle a page that rewrites its address at key-repeat speed.
  view.link = linkTo(stop, finding);
  clearTimeout(view.linkTimer);
  view.linkTimer = window.setTimeout(writeLink, 40);
}

/** @param {Finding} finding */
function goToFinding(finding) {
  goTo(view.stops.get(finding.at) ?? startStop(), finding);
}

/** @param {Finding} finding */
function listFinding(finding) {
  const entry = addText(byId('findings'), 'li', '');
  const button = addButton(entry, `finding ${finding.severity}`, '', () => goToFinding(finding));
  addText(button, 'strong', '', `${finding.severity}: ${finding.code}`);
  addText(button, 'span', '', finding.message);
  if (finding.detail) addText(button, 'span', 'muted', finding.detail);
}

/** @param {number} index */
function openGame(index) {
  /** @type {Score} */
  const score = JSON.parse(scores[index].textContent ?? '');
  view.game = index;
  view.stops = linkStops(score);
  view.findings = gravestFirst(score.findings);
  layOutScore(byId('score'), { items: score.items, stops: view.stops, findings: view.findings, result: headings[index].result }, goToFinding);
  byId('score').scrollTop = 0;
  byId('findings').replaceChildren();
  view.findings.forEach(listFinding);
  byId('panes').hidden = !view.findings.length;
  byId('show-findings').dataset.count = String(view.findings.length);
  showPane(view.findings.length ? 'findings' : 'score');
  showHeading(headings[index]);
  document.title = `${titleOf(headings[index])} · Alice Chess`;
  gameList.setCurrent(index);
  goTo(startStop());
}

/** @param {number} index */
function pickGame(index) {
  if (index === view.game) return;
  writeLink();
  history.pushState(null, '', `#game=${index + 1}`);
  openGame(index);
}

/**
 * Goes to the place that a link names in the open game.
 * @param {URLSearchParams} link
 * @returns {string} What is wrong with the link, or nothing.
 */
function goToLinkedPlace(link) {
  const mainLine = lineFrom(startStop());
  const [node, ply, findingNumber] = [link.get('node'), link.get('ply'), link.get('finding')];
  const stop = node ? view.stops.get(Number(node)) : mainLine[Number(ply)];
  const finding = view.findings[Number(findingNumber) - 1];
  if (stop?.parent && !finding) showPane('score');
  if (finding) goToFinding(finding);
  else goTo(stop ?? endOfLine(startStop()));
  if (findingNumber && !finding) return `This game has no finding ${findingNumber}.`;
  if (stop) return '';
  return node ? 'This game does not have the move that the link names.' : `This game has no ply ${ply}: its last is ply ${mainLine.length - 1}.`;
}

function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const number = link.get('game') ?? '1';
  const exists = Number(number) - 1 in headings;
  openGame(exists ? Number(number) - 1 : 0);
  const problem = exists ? goToLinkedPlace(link) : `There is no game ${number}: this page has ${counted(headings.length, 'game')}.`;
  byId('notice').textContent = problem;
  byId('notice').hidden = !problem;
}

markOverflow('#games, #score, #findings, #status, #caption');
gameList.setGames(headings);
if (headings.length) {
  byId('show-score').addEventListener('click', () => showPane('score'));
  byId('show-findings').addEventListener('click', () => showPane('findings'));
  byId('score').addEventListener('click', ({ target }) => {
    const stop = target instanceof HTMLButtonElement && view.stops.get(Number(target.dataset.id));
    if (stop) goTo(stop);
  });
  addEventListener('popstate', followLink);
  followLink();
} else {
  byId('title').textContent = 'This page holds no games.';
}
