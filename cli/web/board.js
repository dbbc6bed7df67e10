// Draws one board. It knows no rules: positions, marks and arrows all come from the data, which
// cli/output/pages/picture.c writes.

/**
 * @typedef {[kind: string, board: string, square: string]} Mark
 * @typedef {[kind: string, board: string, from: string, to: string]} Arrow
 * @typedef {{fen: string, marks?: Mark[], arrows?: Arrow[], mate?: string[]}} Picture
 * @typedef {{letter: string, board: string, square: string}} Piece
 */

const SQUARE_SIZE = 40;
export const FILES = 'abcdefgh';
/** @type {Record<string, string>} */
export const PIECE_NAMES = { p: 'pawn', n: 'knight', b: 'bishop', r: 'rook', q: 'queen', k: 'king' };

/**
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
export function addShape(parent, name, attributes) {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  return parent.appendChild(shape);
}

/**
 * @param {string} fen
 * @returns {Piece[]}
 */
export function piecesOf(fen) {
  return fen.split(' ')[0].split('/').flatMap((rank, row) => {
    const cells = rank.replace(/\d/g, (run) => '.'.repeat(Number(run))).match(/\|?./g) ?? [];
    return cells
      .map((cell, file) => ({
        letter: cell.slice(-1),
        board: cell.length > 1 ? 'B' : 'A',
        square: FILES[file] + (8 - row),
      }))
      .filter((piece) => piece.letter !== '.');
  });
}

/**
 * @param {string} square
 * @param {boolean} flipped
 */
export function cornerOf(square, flipped) {
  const file = FILES.indexOf(square[0]);
  const rank = Number(square[1]) - 1;
  return { x: SQUARE_SIZE * (flipped ? 7 - file : file), y: SQUARE_SIZE * (flipped ? rank : 7 - rank) };
}

/**
 * The square under a point of the window, if there is one.
 * @param {SVGSVGElement} svg
 * @param {{clientX: number, clientY: number}} point
 * @param {boolean} flipped
 */
export function squareAt(svg, { clientX, clientY }, flipped) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  const [column, row] = [Math.floor(x / SQUARE_SIZE), Math.floor(y / SQUARE_SIZE)];
  if (column < 0 || column > 7 || row < 0 || row > 7) return undefined;
  return flipped ? FILES[7 - column] + (row + 1) : FILES[column] + (8 - row);
}

/**
 * @param {Element} svg
 * @param {boolean} flipped
 */
function drawSquares(svg, flipped) {
  for (let index = 0; index < 64; index++) {
    const [file, rank] = [index % 8, Math.floor(index / 8)];
    const { x, y } = cornerOf(FILES[file] + (rank + 1), flipped);
    const shade = (file + rank) % 2 ? 'square-light' : 'square-dark';
    addShape(svg, 'rect', { x, y, width: SQUARE_SIZE, height: SQUARE_SIZE, class: shade });
    if (rank === 0) addShape(svg, 'text', { x: x + 20, y: 331, class: 'coordinate' }).append(FILES[file]);
    if (file === 0) addShape(svg, 'text', { x: -7, y: y + 24, class: 'coordinate' }).append(String(rank + 1));
  }
}

/**
 * The outlines of marks, from the corner of their square. Any other kind covers the square.
 * @type {Record<string, string | undefined>}
 */
const MARK_OUTLINES = {
  denied: 'm11 11l18 18m0-18l-18 18',
  passes: 'm14 20a6 6 0 1 0 12 0a6 6 0 1 0-12 0',
};

/**
 * Draws a square with one mark on it, for a legend.
 * @param {Element} parent
 * @param {string} kind
 */
export function drawSample(parent, kind) {
  const svg = addShape(parent, 'svg', { viewBox: '0 0 40 40', class: 'sample', 'aria-hidden': 'true' });
  addShape(svg, 'rect', { width: SQUARE_SIZE, height: SQUARE_SIZE, class: 'square-light' });
  if (kind === 'ghost') addShape(svg, 'use', { href: '#piece-p', class: 'black ghost' });
  else drawMark(svg, [kind, 'A', 'a8'], false);
}

/**
 * @param {Element} svg
 * @param {Mark} mark
 * @param {boolean} flipped
 */
function drawMark(svg, [kind, , square], flipped) {
  const { x, y } = cornerOf(square, flipped);
  const outline = MARK_OUTLINES[kind] ?? 'm1 1h38v38h-38z';
  addShape(svg, 'path', { d: `M${x} ${y}${outline}`, class: `mark-${kind}`, 'data-square': square });
}

/**
 * @param {Element} svg
 * @param {Arrow} arrow
 * @param {boolean} flipped
 */
function drawArrow(svg, [kind, , from, to], flipped) {
  const [start, end] = [cornerOf(from, flipped), cornerOf(to, flipped)];
  const tip = Math.hypot(end.x - start.x, end.y - start.y) - 4;
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  addShape(svg, 'path', {
    d: `M12-3H${tip - 13}v-6L${tip} 0l-13 9V3H12z`,
    transform: `translate(${start.x + 20} ${start.y + 20}) rotate(${angle})`,
    class: `arrow arrow-${kind}`,
  });
}

/** @param {Piece} piece */
export function colourOf(piece) {
  return piece.letter < 'a' ? 'white' : 'black';
}

/**
 * @param {Element} svg
 * @param {string} board
 * @param {Picture} picture
 * @param {boolean} flipped
 */
export function drawBoard(svg, board, picture, flipped) {
  const pieces = piecesOf(picture.fen);
  const marks = (picture.marks ?? []).filter((mark) => mark[1] === board);
  svg.setAttribute('data-board', board);
  svg.replaceChildren();
  drawSquares(svg, flipped);
  for (const mark of marks) if (!MARK_OUTLINES[mark[0]]) drawMark(svg, mark, flipped);
  for (const piece of pieces) {
    addShape(svg, 'use', {
      ...cornerOf(piece.square, flipped),
      href: `#piece-${piece.letter.toLowerCase()}`,
      class: colourOf(piece) + (piece.board === board ? '' : ' ghost'),
      'data-square': piece.square,
    });
  }
  for (const mark of marks) if (MARK_OUTLINES[mark[0]]) drawMark(svg, mark, flipped);
  for (const arrow of picture.arrows ?? []) if (arrow[1] === board) drawArrow(svg, arrow, flipped);
  const spoken = pieces
    .filter((piece) => piece.board === board)
    .map((piece) => `${colourOf(piece)} ${PIECE_NAMES[piece.letter.toLowerCase()]} ${piece.square}`);
  svg.setAttribute('aria-label', `Board ${board}: ${spoken.join(', ') || 'empty'}`);
}
