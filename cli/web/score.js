// Lays out a game's score, and links its moves into lines.
/* exported addText, buildScore */
'use strict';

/**
 * @typedef {object} Item One token of the score; page_game.c writes them.
 * @property {'start' | 'move' | 'unplayed' | 'comment' | 'nag' | 'open' | 'close'} kind
 * @property {number} [id]
 * @property {string} [number] Such as "12." or "12...".
 * @property {string} [text]
 * @property {string} [fen]
 * @property {[from: string, to: string, left: string, reached: string]} [path]
 * @property {Mark[]} [marks]
 * @property {string[]} [mate] Why each of the king's squares fails.
 *
 * @typedef {object} Stop A position that the reader can go to.
 * @property {Item} item
 * @property {Stop} [parent]
 * @property {Stop} [next]
 * @property {Stop} [variation] The first move of the next alternative to this move.
 * @property {Stop} [replaces] The move to which this one's line is an alternative.
 * @property {HTMLElement} [button]
 *
 * @typedef {{box: HTMLElement, last: Stop, replaces?: Stop, fresh: boolean}} Line
 */

/**
 * Users' text only ever enters the page through here, as text.
 * @param {Element} parent
 * @param {string} name
 * @param {string} className
 * @param {string} [text]
 */
function addText(parent, name, className, text = '') {
  const element = document.createElement(name);
  element.className = className;
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * @param {Line} line
 * @param {Item} item
 */
function addPly(line, item) {
  const number = line.fresh || !item.number?.endsWith('...') ? `${item.number} ` : '';
  const element = addText(line.box, item.kind === 'move' ? 'button' : 'span', item.kind, number + item.text);
  element.dataset.id = String(item.id);
  line.box.append(' ');
  line.fresh = false;
  return element;
}

/**
 * @param {Line} line
 * @param {Item} item
 * @returns {Stop}
 */
function addMove(line, item) {
  /** @type {Stop} */
  const stop = { item, parent: line.last, replaces: line.replaces, button: addPly(line, item) };
  if (line.replaces && line.last === line.replaces.parent) {
    let sibling = line.replaces;
    while (sibling.variation) sibling = sibling.variation;
    sibling.variation = stop;
  } else {
    line.last.next = stop;
  }
  line.last = stop;
  return stop;
}

/**
 * @param {HTMLElement} box
 * @param {Item[]} items The first is the start position.
 * @returns {Map<number, Stop>} By id; 0 is the start.
 */
function buildScore(box, items) {
  /** @type {Stop} */
  const start = { item: items[0] };
  const stops = new Map([[0, start]]);
  /** @type {Line[]} */
  const lines = [{ box, last: start, fresh: true }];
  box.replaceChildren();
  for (const item of items.slice(1)) {
    const line = lines[lines.length - 1];
    if (item.kind === 'move') {
      stops.set(item.id ?? 0, addMove(line, item));
    } else if (item.kind === 'unplayed') {
      addPly(line, item);
      // A variation may still replace a move that failed; nothing leads to this stop.
      line.last = { item, parent: line.last };
    } else if (item.kind === 'open') {
      const inner = addText(line.box, 'div', 'variation');
      lines.push({ box: inner, last: line.last.parent ?? start, replaces: line.last, fresh: true });
      line.fresh = true;
    } else if (item.kind === 'close') {
      lines.pop();
    } else {
      addText(line.box, 'span', item.kind, item.text).after(' ');
      line.fresh ||= item.kind === 'comment';
    }
  }
  return stops;
}
