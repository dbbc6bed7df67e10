// Links the flat list of a game's items into lines of stops, which the reader can step along.
// cli/output/pages/page_game.c writes the data.

/** @import { Mark, Picture } from './board.js' */

/**
 * @typedef {[start: number, end: number]} Span
 * @typedef {[from: string, to: string, left: string, reached: string]} Path
 *
 * @typedef {object} Item One token of the score. A line stops at a "failed" ply, and the plies
 *   after that are "unplayed".
 * @property {'start' | 'move' | 'failed' | 'unplayed' | 'comment' | 'nag' | 'open' | 'close'} kind
 * @property {number} [id]
 * @property {string} [number] Such as "12." or "12...".
 * @property {string} [text]
 * @property {string} [clock]
 * @property {string} [fen]
 * @property {Path} [path]
 * @property {Mark[]} [marks]
 * @property {string[]} [mate] Why each way out fails.
 * @property {number} [quiet] The plies since the last capture or pawn move.
 * @property {string} [state] Check, mate or stalemate. This and the next two are sentences, which
 *   are left out where there is nothing to tell.
 * @property {string} [stood] When the position stood before.
 * @property {string} [draw] The draw that can be claimed, or that has ended the game.
 * @property {number} [from] Where an item that is no ply starts, in bytes from the start of its game.
 * @property {number} [to]
 * @property {Span} [span] Where it is written; only the browser page is told.
 *
 * @typedef {object} Finding
 * @property {string} severity
 * @property {string} code
 * @property {string} message
 * @property {string} detail
 * @property {number} at The id of its stop.
 * @property {boolean} onMove Whether it is about that stop's move, and not just near it.
 * @property {boolean} onResult
 * @property {number} from Counted as an item's is.
 * @property {Picture} [picture]
 *
 * @typedef {{items: Item[], findings: Finding[], upheld?: {at: number, message: string}[]}} Score
 *
 * @typedef {object} Stop The start, or a ply.
 * @property {Item} item
 * @property {Item} standing The last item up to here that has a position.
 * @property {Finding[]} findings The gravest first.
 * @property {string[]} [upheld] The claims in words that are true here.
 * @property {Stop} [parent]
 * @property {Stop} [next]
 * @property {Stop} [variation] The first move of the next alternative to this move.
 * @property {Stop} [replaces] The move to which this one's line is an alternative.
 */

const SEVERITIES = ['error', 'warning', 'note'];

/**
 * Errors first, and otherwise in the order of the text.
 * @template {{severity: string}} T
 * @param {T[]} findings
 */
export function gravestFirst(findings) {
  return SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
}

/**
 * @param {{last: Stop, replaces?: Stop}} line
 * @param {Item} item
 */
function extendLine(line, item) {
  const { last, replaces } = line;
  /** @type {Stop} */
  const stop = { item, standing: item.fen ? item : last.standing, findings: [], parent: last, replaces };
  if (replaces && last === (replaces.parent ?? replaces)) {
    let sibling = replaces;
    while (sibling.variation) sibling = sibling.variation;
    sibling.variation = stop;
  } else {
    last.next = stop;
  }
  line.last = stop;
  return stop;
}

/**
 * @param {Score} score
 * @returns {Map<number, Stop>} By id; 0 is the start.
 */
export function linkStops({ items, findings, upheld = [] }) {
  /** @type {Stop} */
  const start = { item: items[0], standing: items[0], findings: [] };
  const stops = new Map([[0, start]]);
  /** @type {{last: Stop, replaces?: Stop}[]} */
  const lines = [{ last: start }];
  for (const item of items) {
    const line = lines[lines.length - 1];
    if (item.id) stops.set(item.id, extendLine(line, item));
    else if (item.kind === 'open') lines.push({ last: line.last.parent ?? start, replaces: line.last });
    else if (item.kind === 'close') lines.pop();
  }
  for (const finding of gravestFirst(findings)) stops.get(finding.at)?.findings.push(finding);
  for (const { at, message } of upheld) {
    const stop = stops.get(at);
    if (stop) (stop.upheld ??= []).push(message);
  }
  return stops;
}

/**
 * The stop and all that follow it in its line.
 * @param {Stop | undefined} first
 */
export function lineFrom(first) {
  const line = [];
  for (let stop = first; stop; stop = stop.next) line.push(stop);
  return line;
}

/**
 * The furthest that stepping leads: to the line's last move, or onto the one that fails.
 * @param {Stop} first
 */
export function endOfLine(first) {
  let stop = first;
  while (stop.next && stop.next.item.kind !== 'unplayed') stop = stop.next;
  return stop;
}

/**
 * The finding that a reader who steps onto the stop must see.
 * @param {Stop} stop
 */
export function findingOnMove(stop) {
  return stop.findings.find((finding) => finding.onMove);
}
