// Turns the mouse, touches and keys on the boards into the gestures of entry.js. A piece can be
// dragged, or moved by two clicks or taps. With the keyboard, arrows or a square's name move a frame,
// and Enter stands for a click.
//
// Nothing but a meant gesture may play a move. A pointer that hardly moves is a tap on the square
// where it went down, whatever edge it crosses. A finger drags only after it has rested on the
// piece, as a swipe from e2 upwards looks just like a drag to e4.
import { FILES, PIECE_NAMES, addShape, colourOf, cornerOf, piecesOf, squareAt } from '../board.js';
import { addText, byId } from '../dom.js';

/** @import { Stage } from '../stage.js' */
/** @import { Entry } from './entry.js' */

const BOARDS = ['A', 'B'];
/** A wobble is shorter than this, or than half a square. */
const WOBBLE_PIXELS = 12;
const HOLD_MILLISECONDS = 300;

/** @param {string} board */
const svgOf = (board) => /** @type {SVGSVGElement} */ (document.querySelector(`#board-${board}`));

/**
 * @param {{clientX: number, clientY: number}} point
 * @param {boolean} flipped
 */
function squareOnEitherBoard(point, flipped) {
  return BOARDS.map((board) => squareAt(svgOf(board), point, flipped)).find(Boolean);
}

/**
 * A copy of the piece that follows the pointer.
 * @param {import('../board.js').Piece} piece
 */
function addDraggedPiece(piece) {
  const size = Math.max(svgOf('A').getBoundingClientRect().width / 7, 56); // larger than a fingertip
  const svg = addShape(document.body, 'svg', { viewBox: '0 0 40 40', class: 'dragged', width: size, height: size });
  addShape(svg, 'use', { href: `#piece-${piece.letter.toLowerCase()}`, class: colourOf(piece) });
  return svg;
}

/** For a reader whose swipe was meant as a drag. */
function tellHowToMove() {
  if (!byId('status').querySelector('.how')) addText(byId('status'), 'span', 'muted how', ' Tap a piece and its target, or hold it and drag.');
}

/**
 * Follows a pointer from where it went down, until it is lifted or the browser takes it to scroll.
 * @param {PointerEvent} down
 * @param {{board: string, origin: string}} place
 * @param {Entry} entry
 * @param {Stage} stage
 */
function followPointer(down, { board, origin }, entry, stage) {
  const finished = new AbortController();
  const options = { signal: finished.signal };
  const wobble = Math.max(WOBBLE_PIXELS, svgOf(board).getBoundingClientRect().width / 17);
  const byFinger = down.pointerType !== 'mouse';
  /** @type {'tap' | 'drag' | 'swipe'} What it is so far. */
  let gesture = 'tap';
  /** @type {SVGElement | undefined} */
  let lifted;

  const isNear = (/** @type {PointerEvent} */ { clientX, clientY }) => Math.hypot(clientX - down.clientX, clientY - down.clientY) <= wobble;
  const hasRested = (/** @type {Event} */ event) => event.timeStamp - down.timeStamp >= HOLD_MILLISECONDS;
  /** @param {PointerEvent} event */
  const carryPiece = ({ clientX, clientY }) => {
    const piece = entry.moverOn(origin);
    if (piece) lifted ??= addDraggedPiece(piece);
    if (lifted) Object.assign(lifted.style, { left: `${clientX}px`, top: `${clientY}px` });
  };
  // The piece rises, to show that the finger may now drag it.
  const holdTimer = byFinger ? window.setTimeout(carryPiece, HOLD_MILLISECONDS, down) : 0;
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (gesture === 'tap' && !isNear(event)) {
      clearTimeout(holdTimer);
      gesture = !byFinger || (hasRested(event) && entry.moverOn(origin)) ? 'drag' : 'swipe';
      if (gesture === 'drag') entry.startDrag(origin);
      else endAsSwipe();
    }
    if (gesture === 'drag') carryPiece(event);
  };
  const finish = () => {
    finished.abort();
    clearTimeout(holdTimer);
    lifted?.remove();
  };
  const endAsSwipe = () => {
    finish();
    if (entry.moverOn(origin)) tellHowToMove();
  };

  addEventListener('pointermove', follow, options);
  addEventListener('pointerup', (event) => {
    follow(event);
    finish();
    if (gesture === 'tap') entry.touch(board, origin);
    if (gesture === 'drag') entry.endDrag(isNear(event) ? origin : squareOnEitherBoard(event, stage.flipped));
  }, options);
  addEventListener('pointercancel', endAsSwipe, options);
  addEventListener('pointerdown', finish, { ...options, capture: true }); // a second finger
}

/**
 * @param {string} board
 * @param {Entry} entry
 * @param {Stage} stage
 */
function listenToPointer(board, entry, stage) {
  const svg = svgOf(board);
  svg.addEventListener('pointerdown', (event) => {
    const origin = squareAt(svg, event, stage.flipped);
    if (!origin || event.button !== 0 || !event.isPrimary) return;
    // With the focus nowhere, the arrow keys step through the game, and a phone's keyboard closes.
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement || document.activeElement instanceof SVGElement) document.activeElement.blur();
    followPointer(event, { board, origin }, entry, stage);
  });
  svg.addEventListener('mousedown', (event) => event.preventDefault());
  // A finger that carries a piece neither scrolls the page nor opens a menu.
  for (const type of ['touchmove', 'contextmenu']) {
    svg.addEventListener(type, (event) => event.cancelable && document.querySelector('.dragged') && event.preventDefault(), { passive: false });
  }
  // The click that follows a tap would land on whatever the move has put under the finger.
  svg.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
}

/**
 * The square that a key moves the frame to, if it is such a key.
 * @param {string} square
 * @param {string} key
 * @param {boolean} flipped
 */
function squareAfterKey(square, key, flipped) {
  if (/^[a-h]$/.test(key)) return key + square[1];
  if (/^[1-8]$/.test(key)) return square[0] + key;
  /** @type {Record<string, [number, number] | undefined>} */
  const steps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
  const step = steps[key];
  if (!step) return undefined;
  const sign = flipped ? -1 : 1;
  const [file, rank] = [FILES[FILES.indexOf(square[0]) + sign * step[0]], Number(square[1]) + sign * step[1]];
  return file && rank >= 1 && rank <= 8 ? file + rank : square;
}

/**
 * @param {Entry} entry
 * @param {Stage} stage
 */
export function listenToBoards(entry, stage) {
  let framed = 'e2';
  const drawFrame = () => {
    document.querySelector('.frame')?.remove();
    const svg = BOARDS.map(svgOf).find((board) => board === document.activeElement);
    if (svg) addShape(svg, 'rect', { ...cornerOf(framed, stage.flipped), width: 40, height: 40, class: 'frame' });
  };
  const speakFrame = () => {
    const piece = piecesOf(stage.picture.fen).find(({ square }) => square === framed);
    const content = piece ? `${colourOf(piece)} ${PIECE_NAMES[piece.letter.toLowerCase()]} on board ${piece.board}` : 'empty';
    byId('framed').textContent = `${framed}, ${content}`;
  };
  stage.onDraw = drawFrame;
  for (const board of BOARDS) {
    const svg = svgOf(board);
    svg.tabIndex = 0;
    svg.setAttribute('role', 'application');
    svg.setAttribute('aria-description', 'Arrow keys or a square’s name choose a square. Enter picks a piece up and puts it down.');
    listenToPointer(board, entry, stage);
    svg.addEventListener('focus', drawFrame);
    svg.addEventListener('blur', drawFrame);
    svg.addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const square = squareAfterKey(framed, event.key, stage.flipped);
      if (square) framed = square;
      else if (event.key === 'Enter' || event.key === ' ') entry.touch(board, framed);
      else if (event.key === 'Escape') entry.cancel();
      else return;
      event.preventDefault();
      drawFrame();
      speakFrame();
    });
  }
}
