// Lays out the likeliest reading of a sheet: its score with each edit in place, and the edits as a
// list, in which each doubtful one has its choices.
import { addButton, addText } from '../dom.js';

/** @import { Stop } from '../stops.js' */
/** @import { Choice, RepairEdit } from './answers.js' */

/** @param {RepairEdit} edit */
export const isDoubtful = (edit) => edit.choices.length > 0;

/**
 * @param {RepairEdit} edit
 * @param {number} ply
 */
const covers = (edit, ply) => edit.ply <= ply && ply < edit.ply + edit.plies;

/**
 * What the sheet loses is struck out, before the moves that come in.
 * @param {HTMLElement} box
 * @param {RepairEdit[]} edits
 */
function addStruck(box, edits) {
  for (const edit of edits) {
    if (edit.was && edit.kind !== 'keep') addText(box, 'del', isDoubtful(edit) ? 'doubtful' : '', edit.was).after(' ');
  }
}

/**
 * @param {HTMLElement} box
 * @param {Stop[]} plies The repaired main line.
 * @param {RepairEdit[]} edits Of both sheets.
 * @param {number} game The sheet that is shown.
 * @param {(stop: Stop) => void} onPick
 */
export function layOutReading(box, plies, edits, game, onPick) {
  const own = edits.filter((edit) => edit.game === game);
  box.replaceChildren();
  plies.forEach((stop, ply) => {
    const { id, number = '', text } = stop.item;
    const move = addText(box, 'span', 'numbered');
    if (!ply || !number.endsWith('...')) addText(move, 'span', 'muted', `${number} `);
    addStruck(move, own.filter((edit) => edit.ply === ply));
    const isNew = own.some((edit) => edit.kind !== 'keep' && covers(edit, ply));
    const button = addButton(move, 'ply', '', () => onPick(stop));
    addText(button, isNew ? 'ins' : 'span', '', text);
    button.classList.toggle('doubtful', edits.some((edit) => isDoubtful(edit) && covers(edit, ply)));
    button.dataset.id = String(id);
    button.tabIndex = -1; // the arrow keys step through a preview
    box.append(' ');
  });
  addStruck(box, own.filter((edit) => edit.ply >= plies.length));
}

/**
 * Scrolls a long score to its first doubt, or else to its first edit.
 * @param {HTMLElement} box
 */
export function revealEdit(box) {
  const first = box.querySelector('.doubtful') ?? box.querySelector('del, ins');
  if (first instanceof HTMLElement) box.scrollTop = first.offsetTop - box.clientHeight / 3;
}

/**
 * Those that need the reader come first.
 * @param {HTMLElement} list
 * @param {RepairEdit[]} edits
 * @param {boolean} namesGames
 * @param {{onPick: (edit: RepairEdit) => void, onChoose: (choice: Choice) => void}} listeners
 */
export function listEdits(list, edits, namesGames, { onPick, onChoose }) {
  for (const edit of [...edits].sort((one, other) => Number(isDoubtful(other)) - Number(isDoubtful(one)) || one.ply - other.ply)) {
    const row = addText(list, 'li', isDoubtful(edit) ? 'doubtful' : 'certain');
    const words = addText(row, 'span', 'words', namesGames ? `Game ${edit.game}: ` : '');
    addButton(words, 'link', edit.words, () => onPick(edit));
    addText(words, 'span', 'muted', ` ${isDoubtful(edit) ? 'in doubt' : 'certain'} (${edit.reason})`);
    if (!isDoubtful(edit)) continue;
    const choices = addText(row, 'span', 'buttons choices');
    choices.setAttribute('role', 'group');
    choices.setAttribute('aria-label', `What the paper shows, for ${edit.words}`);
    for (const choice of edit.choices) addButton(choices, '', choice.label, () => onChoose(choice));
  }
}
