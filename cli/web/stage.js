// The two boards with their buttons, keys, caption and legend (stage.html). The stage shows one
// stop at a time. It does not move by itself: it asks its owner, who also has a score or an editor
// to keep in step.
import { drawBoard, drawSample } from './board.js';
import { addText, byId, takesKeys } from './dom.js';
import { endOfLine } from './stops.js';

/** @import { Picture } from './board.js' */
/** @import { Finding, Item, Stop } from './stops.js' */

/** @type {Record<string, string>} */
const LEGEND = {
  from: 'left',
  to: 'arrived',
  selected: 'picked up',
  passes: 'can move to',
  legal: 'a legal move arrives',
  illegal: 'illegal move',
  denied: 'the king cannot go',
  cause: 'the cause',
  check: 'in check',
  ghost: 'on the other board',
};

/**
 * The item's position and last move, or a finding's picture. That keeps the last move if it is of
 * the same position, except under marks of its own, where the colours would mix.
 * @param {Item} item
 * @param {Picture} [scene]
 * @returns {Picture}
 */
function pictureOf(item, scene) {
  const { fen = '8/8/8/8/8/8/8/8', marks = [], mate } = scene ?? item;
  const arrows = scene?.arrows ?? [];
  if (!item.path || fen !== item.fen) return { fen, marks, arrows, mate };
  const [from, to, left, reached] = item.path;
  /** @type {typeof marks} */
  const played = [['from', left, from], ['to', reached, to]];
  const uncovered = played.filter(([, board, square]) => !marks.some((mark) => mark[1] === board && mark[2] === square));
  return { fen, mate, marks: [...uncovered, ...marks], arrows: arrows.length ? arrows : [['played', left, from, to]] };
}

/** @param {Stop} stop */
function describeStop({ item, standing }) {
  const { kind, number, text, path, mate } = item;
  const ending = mate ? ' Checkmate: no move saves the king.' : '';
  if (!standing.fen) return 'This game has no position to show.';
  if (kind === 'start') return `Start position.${ending}`;
  if (kind === 'failed') return `${number} ${text} cannot be played.`;
  if (kind === 'unplayed') return `${number} ${text} was not checked, as the replay stops before it.`;
  if (!path) return `${number} passes.`;
  return `${number} ${text} leaves ${path[0]} on board ${path[2]} and arrives on ${path[1]} on board ${path[3]}.${ending}`;
}

/**
 * What an arbiter is asked of the position.
 * @param {Stop} stop
 */
function describeRuling({ item, upheld = [] }) {
  const { quiet, state = 'No check.', stood = 'The position is new.', draw = 'No draw can be claimed.' } = item;
  const ruling = quiet === undefined ? [] : [state, stood, `Towards fifty moves: ${quiet} of 100 plies.`, draw];
  return [...upheld.map((message) => `Claim upheld: ${message}.`), ...ruling].join(' ');
}

/** @param {Picture} picture */
function drawLegend({ marks = [] }) {
  const drawn = new Set(['ghost', ...marks.map(([kind]) => kind)]);
  byId('legend').replaceChildren();
  for (const [kind, meaning] of Object.entries(LEGEND)) {
    if (!drawn.has(kind)) continue;
    const entry = addText(byId('legend'), 'li', '');
    drawSample(entry, kind);
    entry.append(meaning);
  }
}

/** A phone has the button beside the FEN, and a larger screen among the controls. */
const copyButtons = () => byId('stage').querySelectorAll('.copy');

/** @param {Element} button */
async function copyFen(button) {
  try {
    await navigator.clipboard.writeText(byId('fen').textContent ?? '');
    button.textContent = 'Copied';
  } catch {
    getSelection()?.selectAllChildren(byId('fen'));
    button.textContent = 'Selected: now copy';
  }
}

/** On a phone, all but the caption's first sentence is folded away. */
function toggleCaption() {
  const open = byId('stage').classList.toggle('unfolded');
  byId('more').setAttribute('aria-expanded', String(open));
  if (open) byId('caption').scrollIntoView({ block: 'nearest' });
}

/** @param {Stop} stop */
function startOfGame(stop) {
  let start = stop;
  while (start.parent) start = start.parent;
  return start;
}

/**
 * Where each button leads from a stop, if anywhere.
 * @type {Record<string, (stop: Stop) => Stop | undefined>}
 */
const STEPS = {
  first: startOfGame,
  back: (stop) => stop.parent,
  forward: (stop) => (endOfLine(stop) === stop ? undefined : stop.next),
  last: endOfLine,
};

/** @type {Record<string, ((stop: Stop) => Stop | undefined) | undefined>} */
const STEP_KEYS = {
  Home: STEPS.first,
  End: STEPS.last,
  ArrowLeft: STEPS.back,
  ArrowRight: STEPS.forward,
  ArrowDown: (stop) => stop.variation,
  ArrowUp: (stop) => stop.replaces,
};

export class Stage {
  /** @param {(stop: Stop) => void} onStep Called when the reader asks for another stop. */
  constructor(onStep) {
    this.onStep = onStep;
    /** Called after the boards were drawn anew, for an owner who draws more on them. */
    this.onDraw = () => {};
    this.flipped = false;
    this.drawing = '';
    /** @type {Stop | undefined} */
    this.stop = undefined;
    /** @type {Picture} */
    this.picture = pictureOf({ kind: 'start' });
    for (const [id, step] of Object.entries(STEPS)) byId(id).addEventListener('click', () => this.take(step));
    byId('flip').addEventListener('click', () => this.flip());
    byId('more').addEventListener('click', toggleCaption);
    for (const button of copyButtons()) button.addEventListener('click', () => copyFen(button));
    addEventListener('keydown', (event) => this.onKey(event));
  }

  /**
   * @param {Stop} stop
   * @param {Finding} [finding] To be drawn there.
   */
  show(stop, finding) {
    this.stop = stop;
    this.draw(pictureOf(stop.item.fen ? stop.item : { ...stop.standing, path: undefined }, finding?.picture));
    this.say(finding?.message ?? describeStop(stop), finding?.severity);
    if (stop.item.kind === 'failed') {
      // A move that was left out makes the next one fail, and only its number shows that.
      const number = stop.findings.find((other) => other !== finding && other.code === 'move-number');
      if (number) addText(byId('status'), 'span', 'warning', `. Note that ${number.message}.`);
      if (stop.next) addText(byId('status'), 'span', 'muted', ' The moves after it are not checked.');
    }
    byId('ruling').textContent = describeRuling(stop);
    byId('fen').textContent = stop.standing.fen ? this.picture.fen : '';
    for (const button of copyButtons()) button.textContent = 'Copy FEN';
    for (const [id, step] of Object.entries(STEPS)) {
      byId(id).setAttribute('aria-disabled', String((step(stop) ?? stop) === stop));
    }
  }

  /** @param {Picture} picture */
  draw(picture) {
    // Most keys that are typed in the browser page leave the picture as it is.
    const drawing = JSON.stringify([picture, this.flipped]);
    if (drawing === this.drawing) return;
    this.drawing = drawing;
    this.picture = picture;
    for (const board of ['A', 'B']) drawBoard(byId(`board-${board}`), board, picture, this.flipped);
    drawLegend(picture);
    byId('mate').replaceChildren();
    for (const reason of picture.mate ?? []) addText(byId('mate'), 'li', '', reason);
    Object.assign(byId('more'), picture.mate ? { textContent: 'Why mate', className: 'primary' } : { textContent: 'More', className: '' });
    this.onDraw();
  }

  /**
   * @param {string} text
   * @param {string} [severity]
   */
  say(text, severity = '') {
    byId('status').textContent = text;
    byId('status').className = severity;
  }

  flip() {
    this.flipped = !this.flipped;
    byId('flip').setAttribute('aria-pressed', String(this.flipped));
    this.draw(this.picture);
  }

  /**
   * @param {(stop: Stop) => Stop | undefined} step
   * @returns {boolean} Whether it led anywhere.
   */
  take(step) {
    const stop = this.stop && step(this.stop);
    if (stop) this.onStep(stop);
    return Boolean(stop);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { target, key } = event;
    // A menu has no use for Undo or a paste, but it does for arrows and letters.
    if (takesKeys(target) || target instanceof HTMLSelectElement) return;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEP_KEYS[key];
    if (key.toLowerCase() === 'f') this.flip();
    else if (step && this.take(step)) event.preventDefault();
  }
}
