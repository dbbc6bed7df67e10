// The list of games, with its search and filters (games.html). Only the rows in view exist, so
// thousands of games cost no more than ten. The list is one stop for the Tab key; arrows move in it.
import { addText, byId, counted, inputById } from './dom.js';
import { matcherOf } from './search.js';

/**
 * @typedef {object} Heading A tag that is missing or unknown is empty.
 * @property {string} white
 * @property {string} black
 * @property {string} event
 * @property {string} round
 * @property {string} date
 * @property {string} file
 * @property {number} number Within its file.
 * @property {string} result
 * @property {string} status
 * @property {boolean} [disputed] Its records disagree, however sound its moves are.
 * @property {number} findings
 * @property {string} [finding] The message of the first of the gravest.
 */

const ROW_HEIGHT = 64;

/** @param {Heading} heading */
export function titleOf({ white, black, event, file, number }) {
  if (white || black) return `${white || '?'} – ${black || '?'}`;
  // The folders would push the file's own name out of a narrow list.
  return event || (file ? `${file.split('/').at(-1)}, game ${number}` : 'Unnamed game');
}

/**
 * What tells the game from its neighbours in the list, apart from its title and verdict.
 * @param {Heading} heading
 */
function detailsOf({ white, black, event, round, date, file, finding = '' }) {
  const when = [round && `round ${round}`, date];
  return dotted(white || black ? when : [event && (file.split('/').at(-1) ?? ''), finding, ...when]);
}

/** @param {string[]} parts */
const dotted = (parts) => parts.filter(Boolean).join(' · ');

/**
 * @param {Element} parent
 * @param {Heading} heading
 */
function addVerdict(parent, { status, disputed, findings, result }) {
  const onlyDisputed = disputed && status === 'valid';
  const words = [!onlyDisputed && status, disputed && 'disputed', findings && counted(findings, 'finding')];
  addText(parent, 'strong', onlyDisputed ? 'warning' : status, words.filter(Boolean).join(', '));
  parent.append(` · ${result}`);
}

/**
 * Writes the game's players and verdict above the boards.
 * @param {Heading} heading
 */
export function showHeading(heading) {
  const { event, round, date, file, number } = heading;
  // Each name is cut short by itself, so that a long one does not hide the other.
  byId('title').replaceChildren();
  for (const part of titleOf(heading).split(/(?= – )/)) addText(byId('title'), 'span', '', part);
  byId('subtitle').replaceChildren();
  addVerdict(byId('subtitle'), heading);
  byId('subtitle').append(` · ${dotted([event, round && `round ${round}`, date, `${file && `${file}, `}game ${number}`])}`);
  // A long line is cut short, so its tooltip has all of it.
  for (const id of ['title', 'subtitle']) byId(id).title = byId(id).textContent ?? '';
}

export class GameList {
  /** @param {(index: number) => void} onOpen Called when the reader picks a game. */
  constructor(onOpen) {
    this.onOpen = onOpen;
    /** @type {Heading[]} */
    this.headings = [];
    /** @type {number[]} The games that pass the search and the filters. */
    this.shown = [];
    this.current = 0;
    /** The row that the arrow keys are on. */
    this.activeRow = 0;

    for (const id of ['search', 'only-invalid', 'only-findings']) {
      byId(id).addEventListener('input', () => {
        byId('games').scrollTop = this.activeRow = 0;
        this.filter();
      });
    }
    // After Back, a browser fills the fields in as they were, and sends no event of theirs.
    for (const type of ['pageshow', 'popstate']) addEventListener(type, () => setTimeout(() => this.filter()));
    byId('shelf').addEventListener('keydown', (event) => this.onKey(event));
    byId('games').addEventListener('scroll', () => this.drawRows());
    new ResizeObserver(() => this.drawRows()).observe(byId('games'));
    byId('previous-game').addEventListener('click', () => this.step(-1));
    byId('next-game').addEventListener('click', () => this.step(1));
    byId('all-games').addEventListener('click', () => this.unfold(!byId('picker').classList.contains('open')));
    addEventListener('pointerdown', ({ target }) => {
      if (target instanceof Node && !byId('picker').contains(target)) this.unfold(false);
    });
  }

  /** @param {Heading[]} headings */
  setGames(headings) {
    this.headings = headings;
    this.filter();
  }

  /** @param {number} index */
  setCurrent(index) {
    this.current = index;
    if (this.shown.includes(index)) this.activate(this.shown.indexOf(index));
    this.drawRows();
    this.drawSwitcher();
  }

  /**
   * The nearest listed game before or after the current one.
   * @param {-1 | 1} direction
   */
  neighbour(direction) {
    const beyond = this.shown.filter((index) => Math.sign(index - this.current) === direction);
    return beyond.at(direction > 0 ? 0 : -1);
  }

  /** @param {-1 | 1} direction */
  step(direction) {
    this.open(this.neighbour(direction));
  }

  /** @param {number | undefined} index */
  open(index) {
    if (index === undefined) return;
    this.unfold(false);
    this.onOpen(index);
  }

  /**
   * Opens a game of the list, and hands the keys over to it.
   * @param {number | undefined} index
   */
  pick(index) {
    this.open(index);
    byId('stage').focus({ preventScroll: true });
    byId('stage').scrollIntoView({ block: 'nearest' });
  }

  /**
   * Where the list has no column of its own, it folds out from a button.
   * @param {boolean} open
   */
  unfold(open) {
    const hadFocus = byId('shelf').contains(document.activeElement);
    byId('picker').classList.toggle('open', open);
    byId('all-games').setAttribute('aria-expanded', String(open));
    if (open) {
      this.activate(this.activeRow);
      byId('shelf').scrollIntoView({ block: 'nearest' });
    } else if (hadFocus) {
      byId('all-games').focus();
    }
  }

  filter() {
    const matches = matcherOf(inputById('search').value, this.headings);
    const [onlyInvalid, onlyFindings] = [inputById('only-invalid').checked, inputById('only-findings').checked];
    this.shown = [...this.headings.keys()].filter((index) => {
      const heading = this.headings[index];
      return (!onlyInvalid || heading.status === 'invalid') && (!onlyFindings || heading.findings > 0) && matches(heading, index);
    });
    const advice = this.shown.length || !inputById('search').value ? '' : '. Try a name, “Ada vs Bo”, “round 3” or “1-0”.';
    byId('count').textContent = `${this.shown.length} of ${this.headings.length}${advice}`;
    this.drawRows();
    this.drawSwitcher();
  }

  drawSwitcher() {
    const invalid = this.headings.filter(({ status }) => status === 'invalid').length;
    byId('all-games').textContent = '';
    addText(byId('all-games'), 'span', 'word', 'Game ').after(`${Math.min(this.current + 1, this.headings.length)} of ${this.headings.length}`);
    if (invalid) addText(byId('all-games'), 'strong', 'invalid', ` · ${invalid} invalid`);
    byId('previous-game').setAttribute('aria-disabled', String(this.neighbour(-1) === undefined));
    byId('next-game').setAttribute('aria-disabled', String(this.neighbour(1) === undefined));
  }

  drawRows() {
    const [list, rows] = [byId('games'), byId('game-rows')];
    rows.style.height = `${this.shown.length * ROW_HEIGHT}px`;
    const first = Math.max(Math.floor(list.scrollTop / ROW_HEIGHT) - 4, 0);
    const end = Math.min(first + Math.ceil(list.clientHeight / ROW_HEIGHT) + 8, this.shown.length);
    rows.replaceChildren();
    for (let row = first; row < end; row++) this.drawRow(row);
    list.setAttribute('aria-activedescendant', this.shown.length ? `game-row-${this.activeRow}` : '');
  }

  /** @param {number} row */
  drawRow(row) {
    const index = this.shown[row];
    const heading = this.headings[index];
    const entry = addText(byId('game-rows'), 'div', row === this.activeRow ? 'active' : '');
    Object.assign(entry, { id: `game-row-${row}`, title: dotted([titleOf(heading), heading.event, heading.file, heading.finding ?? '']) });
    Object.assign(entry.style, { top: `${row * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` });
    entry.setAttribute('role', 'option');
    entry.setAttribute('aria-selected', String(index === this.current));
    entry.setAttribute('aria-posinset', String(row + 1));
    entry.setAttribute('aria-setsize', String(this.shown.length));
    addText(entry, 'span', '', `${index + 1}. ${titleOf(heading)}`);
    addVerdict(addText(entry, 'span', 'muted'), heading);
    addText(entry, 'span', 'muted', detailsOf(heading));
    entry.addEventListener('click', () => this.pick(index));
  }

  /** @param {number} row */
  activate(row) {
    const list = byId('games');
    this.activeRow = Math.max(Math.min(row, this.shown.length - 1), 0);
    const top = this.activeRow * ROW_HEIGHT;
    list.scrollTop = Math.min(Math.max(list.scrollTop, top + ROW_HEIGHT - list.clientHeight), top);
    this.drawRows();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    /** @type {Record<string, number | undefined>} */
    const rowsMoved = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };
    const moved = rowsMoved[event.key];
    if (moved) this.activate(this.activeRow + moved);
    else if (event.key === 'Enter') this.pick(this.shown[this.activeRow]);
    else if (event.key === 'Escape') this.unfold(false);
    else return;
    event.preventDefault();
  }
}
