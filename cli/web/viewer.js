// The game list, the current position, and the keys and links that change them.
/* global addText, buildScore, drawBoard */
'use strict';

/**
 * @typedef {{title: string, about: string, result: string, status: string, findings: number}} Heading
 * @typedef {{severity: string, code: string, message: string, detail: string, at: number,
 *            about: number, picture?: Picture}} Finding
 * @typedef {{items: Item[], findings: Finding[]}} GameData
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {Heading[]} */
const headings = [...document.querySelectorAll('script.heading')].map((script) => JSON.parse(script.textContent ?? ''));
// A game's moves are parsed only when it is opened, so that a long page opens at once.
const bodies = document.querySelectorAll('script.game');

const view = {
  game: -1,
  /** @type {Map<number, Stop>} */
  stops: new Map(),
  /** @type {Stop} */
  stop: { item: { kind: 'start' } },
  /** @type {Finding | undefined} */
  finding: undefined,
  flipped: false,
};

/**
 * Marks one element of a list as the current one, and scrolls the list, not the page, to it.
 * @param {HTMLElement} list
 * @param {HTMLElement | null | undefined} element
 */
function markCurrent(list, element) {
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  if (!element) return;
  element.setAttribute('aria-current', 'true');
  const [frame, box] = [list.getBoundingClientRect(), element.getBoundingClientRect()];
  list.scrollTop += Math.min(box.top - frame.top, 0) + Math.max(box.bottom - frame.bottom, 0);
}

/**
 * @param {Item} item
 * @returns {Picture}
 */
function pictureOf({ fen = '8/8/8/8/8/8/8/8', path, marks = [] }) {
  if (!path) return { fen, marks };
  const [from, to, left, reached] = path;
  return { fen, marks: [['from', left, from], ['to', reached, to], ...marks], arrows: [['played', left, from, to]] };
}

/** @param {Item} item */
function describe({ kind, fen, number, text, path, mate }) {
  const ending = mate ? ' Checkmate: no move saves the king.' : '';
  if (kind === 'start') return fen ? `Start position.${ending}` : 'This game has no position to show.';
  if (!path) return `${number} passes.`;
  return `${number} ${text} leaves ${path[0]} on board ${path[2]} and arrives on ${path[1]} on board ${path[3]}.${ending}`;
}

function render() {
  const { item } = view.stop;
  const picture = view.finding?.picture ?? pictureOf(item);
  for (const board of ['A', 'B']) drawBoard(byId(`board-${board}`), board, picture, view.flipped);
  byId('status').textContent = view.finding?.message ?? describe(item);
  byId('status').className = view.finding?.severity ?? '';
  byId('fen').textContent = item.fen ? picture.fen : '';
  byId('copy').textContent = 'Copy FEN';
  byId('mate').replaceChildren();
  for (const reason of (!view.finding && item.mate) || []) addText(byId('mate'), 'li', '', reason);
  markCurrent(byId('score'), view.stop.button);
}

function mainLine() {
  const line = [];
  for (let stop = view.stops.get(0); stop; stop = stop.next) line.push(stop);
  return line;
}

let linkTimer = 0;

// Browsers throttle a page that rewrites its address at key-repeat speed.
function updateLink() {
  clearTimeout(linkTimer);
  linkTimer = setTimeout(() => {
    const ply = mainLine().indexOf(view.stop);
    const place = ply < 0 ? `node=${view.stop.item.id}` : `ply=${ply}`;
    history.replaceState(null, '', `#game=${view.game + 1}&${place}`);
  }, 40);
}

/**
 * @param {Stop | undefined} stop
 * @param {Finding} [finding]
 */
function goTo(stop, finding) {
  if (!stop) return;
  view.stop = stop;
  view.finding = finding;
  markCurrent(byId('findings'), null);
  render();
  updateLink();
}

/** @param {Finding} finding */
function addFinding(finding) {
  const button = addText(addText(byId('findings'), 'li', ''), 'button', `finding ${finding.severity}`);
  addText(button, 'strong', '', `${finding.severity}: ${finding.code}`);
  addText(button, 'span', '', finding.message);
  if (finding.detail) addText(button, 'span', 'muted', finding.detail);
  if (finding.severity !== 'note') byId('score').querySelector(`[data-id="${finding.about}"]`)?.classList.add('flagged');
  button.addEventListener('click', () => {
    goTo(view.stops.get(finding.at), finding);
    markCurrent(byId('findings'), button);
    byId('board-A').scrollIntoView({ block: 'nearest' });
  });
}

/** @param {number} index */
function openGame(index) {
  /** @type {GameData} */
  const game = JSON.parse(bodies[index].textContent ?? '');
  const { title, about, result, status } = headings[index];
  view.game = index;
  view.stops = buildScore(byId('score'), game.items);
  addText(byId('score'), 'strong', 'result', result);
  byId('title').textContent = title;
  byId('subtitle').textContent = `${about} · ${result} · `;
  addText(byId('subtitle'), 'strong', status, status);
  document.title = `${title} · Alice Chess`;
  byId('findings').replaceChildren();
  game.findings.forEach(addFinding);
  markCurrent(byId('games'), byId('games').children[index].querySelector('button'));
  goTo(view.stops.get(0));
}

/**
 * @param {Heading} heading
 * @param {number} index
 */
function listGame({ title, about, result, status, findings }, index) {
  const button = addText(addText(byId('games'), 'li', ''), 'button', '');
  addText(button, 'span', '', `${index + 1}. ${title}`);
  const line = addText(button, 'span', 'muted');
  addText(line, 'strong', status, status + (findings ? `, ${findings} finding${findings > 1 ? 's' : ''}` : ''));
  line.append(` · ${result}`);
  button.title = about;
  button.addEventListener('click', () => {
    openGame(index);
    byId('title').scrollIntoView({ block: 'nearest' });
  });
}

/** @param {string} text */
const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function filterGames() {
  const words = folded(inputById('search').value).split(/\s+/);
  let shown = 0;
  headings.forEach(({ title, about, result, findings }, index) => {
    const text = folded(`${title} ${about} ${result}`);
    const wanted = words.every((word) => text.includes(word)) && (findings > 0 || !inputById('only-findings').checked);
    byId('games').children[index].toggleAttribute('hidden', !wanted);
    shown += Number(wanted);
  });
  byId('count').textContent = `${shown} of ${headings.length}`;
}

function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const index = Number(link.get('game')) - 1;
  openGame(headings[index] ? index : 0);
  goTo(link.has('node') ? view.stops.get(Number(link.get('node'))) : mainLine()[Number(link.get('ply'))]);
}

async function copyFen() {
  try {
    await navigator.clipboard.writeText(byId('fen').textContent ?? '');
    byId('copy').textContent = 'Copied';
  } catch {
    getSelection()?.selectAllChildren(byId('fen'));
    byId('copy').textContent = 'Selected: now copy';
  }
}

/** @type {Record<string, () => void>} */
const ACTIONS = {
  first: () => goTo(view.stops.get(0)),
  back: () => goTo(view.stop.parent),
  forward: () => goTo(view.stop.next),
  last: () => {
    let stop = view.stop;
    while (stop.next) stop = stop.next;
    goTo(stop);
  },
  flip: () => {
    view.flipped = !view.flipped;
    byId('flip').setAttribute('aria-pressed', String(view.flipped));
    render();
  },
  copy: copyFen,
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { variation, replaces } = view.stop;
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    Home: ACTIONS.first,
    End: ACTIONS.last,
    ArrowLeft: ACTIONS.back,
    ArrowRight: ACTIONS.forward,
    ArrowDown: variation && (() => goTo(variation)),
    ArrowUp: replaces && (() => goTo(replaces.button ? replaces : replaces.parent)),
    f: ACTIONS.flip,
  };
  const action = keys[event.key];
  if (action && event.target !== byId('search') && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    action();
  }
}

function start() {
  headings.forEach(listGame);
  filterGames();
  for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener('click', action);
  for (const id of ['search', 'only-findings']) byId(id).addEventListener('input', filterGames);
  byId('score').addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement) goTo(view.stops.get(Number(target.dataset.id)));
  });
  addEventListener('keydown', onKey);
  addEventListener('hashchange', followLink);
  followLink();
}

if (headings.length) start();
else byId('title').textContent = 'This page holds no games.';
