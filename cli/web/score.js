// Lays out a game's score for the viewer: moves as buttons, with their comments and variations, and
// the result. Whatever has a finding is marked, and leads to it.
import { addButton, addText } from './dom.js';
import { findingOnMove } from './stops.js';

/** @import { Finding, Item, Stop } from './stops.js' */

/** @typedef {{box: HTMLElement, needsNumber: boolean}} ScoreLine */

/**
 * @param {HTMLElement} element
 * @param {Finding | undefined} finding
 */
function markFinding(element, finding) {
  if (!finding) return;
  element.dataset.severity = finding.severity;
  element.title = finding.message;
}

/**
 * @param {ScoreLine} line
 * @param {Stop} stop
 */
function addPly(line, stop) {
  const { id, kind, number = '', text } = stop.item;
  const label = line.needsNumber || !number.endsWith('...') ? `${number} ${text}` : text;
  const button = addText(line.box, 'button', `ply ${kind}`, label);
  markFinding(button, findingOnMove(stop));
  button.dataset.id = String(id);
  button.tabIndex = -1; // the arrow keys step through the moves
  line.box.append(' ');
  line.needsNumber = false;
}

/**
 * @param {HTMLElement} box
 * @param {{items: Item[], stops: Map<number, Stop>, findings: Finding[], result: string}} game The
 *   gravest finding comes first.
 * @param {(finding: Finding) => void} onFinding Called at a click on what is no move and has one.
 */
export function layOutScore(box, { items, stops, findings, result }, onFinding) {
  /**
   * @param {HTMLElement} parent
   * @param {string} kind
   * @param {string} text
   * @param {Finding | undefined} finding
   */
  function addWords(parent, kind, text, finding) {
    if (!text && !finding) return;
    // What is missing, such as a closing parenthesis, has no text to mark.
    const words = finding ? addButton(parent, `ply ${kind}`, text || '⚠', () => onFinding(finding)) : addText(parent, 'span', kind, text);
    markFinding(words, finding);
    if (kind !== 'result') parent.append(' ');
  }

  /** @type {ScoreLine[]} */
  const lines = [{ box, needsNumber: true }];
  box.replaceChildren();
  for (const item of items) {
    const { id, kind, text = '', clock, from = NaN, to = NaN } = item;
    const line = lines[lines.length - 1];
    const stop = id && stops.get(id);
    if (stop) {
      addPly(line, stop);
      continue;
    }
    // "0:05:00" is shown as "5:00".
    if (clock) addText(line.box, 'time', 'clock', clock.replace(/^0+:0?(?=\d+:)/, '')).after(' ');
    addWords(line.box, kind, text, findings.find((finding) => finding.from === from || (from < finding.from && finding.from < to)));
    if (kind === 'open' || (text && kind === 'comment')) line.needsNumber = true;
    if (kind === 'open') lines.push({ box: addText(line.box, 'div', 'variation'), needsNumber: true });
    if (kind === 'close') lines.pop();
  }
  addWords(box, 'result', result, findings.find(({ onResult }) => onResult));
}
