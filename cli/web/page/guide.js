// What a newcomer needs: the rules in five lines with a picture, and the keys. It stands in the
// welcome, and behind the Help button once that has gone.
import { addShape, drawBoard } from '../board.js';
import { addButton, addText, byId } from '../dom.js';

/** @import { Picture } from '../board.js' */

const RULES = [
  'There are two boards, A and B. All the pieces start on A.',
  'A move must be legal, as in chess, on the piece’s own board.',
  'The piece then passes to the same square of the other board, which must be empty.',
  'A piece takes, blocks and checks only on the board where it stands.',
  'No move may leave your own king in check. Mate wins.',
];

const KEYS = [
  ['Ctrl+V', 'paste a game'],
  ['Ctrl+Z', 'undo'],
  ['Esc', 'leave the text'],
  ['← →', 'step through the moves'],
  ['↓ ↑', 'enter or leave a variation'],
  ['Home End', 'first and last move'],
  ['F', 'flip the boards'],
];

/** @type {Picture} */
const FIRST_MOVE = {
  fen: 'rnbqkbnr/pppppppp/8/8/8/5|N2/PPPPPPPP/RNBQKB1R',
  marks: [['from', 'A', 'g1'], ['to', 'B', 'f3']],
  arrows: [['played', 'A', 'g1', 'f3']],
};

/** @param {HTMLElement} parent */
function addGuide(parent) {
  const guide = addText(parent, 'div', 'guide');
  const rules = addText(guide, 'ol', '');
  for (const rule of RULES) addText(rules, 'li', '', rule);
  const picture = addText(guide, 'div', 'picture');
  for (const board of ['A', 'B']) drawBoard(addShape(picture, 'svg', { viewBox: '0 0 320 320', role: 'img' }), board, FIRST_MOVE, false);
  addText(picture, 'p', 'muted', '1. Nf3 is played on A (left) and arrives on B. Faint pieces stand on the other board.');
  const keys = addText(guide, 'ul', 'keys muted');
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  for (const [key, meaning] of KEYS) {
    addText(addText(keys, 'li', ''), 'kbd', '', isApple ? key.replace('Ctrl+', '⌘') : key).after(` ${meaning}`);
  }
}

export function setUpGuide() {
  addText(byId('welcome'), 'h3', '', 'Alice Chess in five lines');
  addGuide(byId('welcome'));

  const dialog = /** @type {HTMLDialogElement} */ (addText(document.body, 'dialog', 'card'));
  dialog.id = 'guide';
  dialog.setAttribute('aria-label', 'The rules and the keys');
  const heading = addText(dialog, 'div', 'row');
  addText(heading, 'h2', '', 'Alice Chess in five lines');
  addButton(heading, '', 'Close', () => dialog.close());
  addGuide(dialog);

  const button = addButton(byId('page'), '', 'Help', () => dialog.showModal());
  Object.assign(button, { id: 'help', title: 'The rules and the keys' });
  byId('theme').before(button);
}
