// Lays out a game's score for the viewer: moves as buttons, with their comments and variations.
import { addText } from './dom.js';
import { findingOnMove } from './stops.js';

/** @import { Item, Stop } from './stops.js' */

/** @typedef {{box: HTMLElement, needsNumber: boolean}} ScoreLine */

/**
 * @param {ScoreLine} line
 * @param {Stop} stop
 */
function addPly(line, stop) {
  const { id, kind, number = '', text } = stop.item;
  const label = line.needsNumber || !number.endsWith('...') ? `${number} ${text}` : text;
  const button = addText(line.box, 'button', `ply ${kind}`, label);
  const finding = findingOnMove(stop);
  if (finding) {
    button.dataset.severity = finding.severity;
    button.title = finding.message;
  }
  button.dataset.id = String(id);
  button.tabIndex = -1; // the arrow keys step through the moves
  line.box.append(' ');
  line.needsNumber = false;
}

/**
 * @param {ScoreLine} line
 * @param {Item} item A comment or a glyph.
 */
function addRemark(line, { kind, text, clock }) {
  // "0:05:00" is shown as "5:00".
  if (clock) addText(line.box, 'time', 'clock', clock.replace(/^0+:0?(?=\d+:)/, '')).after(' ');
  if (text) addText(line.box, 'span', kind, text).after(' ');
  if (text && kind === 'comment') line.needsNumber = true;
}

/**
 * @param {HTMLElement} box
 * @param {Item[]} items
 * @param {Map<number, Stop>} stops
 */
export function layOutScore(box, items, stops) {
  /** @type {ScoreLine[]} */
  const lines = [{ box, needsNumber: true }];
  box.replaceChildren();
  for (const item of items) {
    const line = lines[lines.length - 1];
    const stop = item.id && stops.get(item.id);
    if (stop) {
      addPly(line, stop);
    } else if (item.kind === 'open') {
      lines.push({ box: addText(line.box, 'div', 'variation'), needsNumber: true });
      line.needsNumber = true;
    } else if (item.kind === 'close') {
      lines.pop();
    } else {
      addRemark(line, item);
    }
  }
}
