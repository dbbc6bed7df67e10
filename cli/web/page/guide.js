// What a newcomer needs: the rules in five lines with a picture, and the keys. They stand on the
// empty page, and behind the Help button.
import { addShape, drawBoard } from '../board.js';
import { addButton, addText, byId } from '../dom.js';

/** @import { Picture } from '../board.js' */

const RULES = [
  'It is chess on two boards. All pieces start on A.',
  'A move must be legal on the piece’s own board.',
  'The piece then passes to the other board.',
  'The same square must be empty there.',
  'A piece takes and checks only on its own board.',
];

const KEYS = [
  ['Ctrl+V', 'paste'],
  ['Ctrl+Z', 'undo'],
  ['Esc', 'leave the text'],
  ['← →', 'moves'],
  ['↓ ↑', 'variations'],
  ['Home End', 'start, end'],
  ['F', 'flip'],
];

/** @type {Picture} */
const FIRST_MOVE = {
  fen: 'rnbqkbnr/pppppppp/8/8/8/5|N2/PPPPPPPP/RNBQKB1R',
  marks: [['from', 'A', 'g1'], ['to', 'B', 'f3']],
  arrows: [['played', 'A', 'g1', 'f3']],
};

/** @param {HTMLElement} parent */
function addRules(parent) {
  const rules = addText(parent, 'ol', 'rules');
  for (const rule of RULES) addText(rules, 'li', '', rule);
  const picture = addText(parent, 'div', 'rules-picture');
  for (const board of ['A', 'B']) drawBoard(addShape(picture, 'svg', { viewBox: '0 0 320 320', role: 'img' }), board, FIRST_MOVE, false);
  addText(picture, 'p', 'muted', '1. Nf3 is played on A, and arrives on B. Faint pieces stand on the other board.');
}

/** @param {HTMLElement} parent */
function addKeys(parent) {
  const keys = addText(parent, 'ul', 'keys muted');
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  for (const [key, meaning] of KEYS) {
    addText(addText(keys, 'li', ''), 'kbd', '', isApple ? key.replace('Ctrl+', '⌘') : key).after(` ${meaning}`);
  }
}

export function setUpGuide() {
  addText(byId('welcome'), 'h3', '', 'Alice Chess in five lines');
  addRules(byId('welcome'));
  addKeys(byId('caption'));

  const dialog = /** @type {HTMLDialogElement} */ (addText(document.body, 'dialog', 'card'));
  dialog.id = 'guide';
  dialog.setAttribute('aria-label', 'The rules and the keys');
  const heading = addText(dialog, 'div', 'row');
  addText(heading, 'h2', '', 'Alice Chess in five lines');
  addButton(heading, '', 'Close', () => dialog.close());
  addRules(dialog);
  addKeys(dialog);

  const button = addButton(byId('page'), '', 'Help', () => dialog.showModal());
  Object.assign(button, { id: 'help', title: 'The rules and the keys' });
  byId('theme').before(button);
}
