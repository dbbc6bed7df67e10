// The text, in CodeMirror. It is the page's one source of truth: the boards, the form and repairs
// all change a game by editing it here, so one history undoes them all. They see the text as it is in
// their turn (backlog.js).
import { defaultKeymap, historyKeymap, isolateHistory, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, MatchDecorator, ViewPlugin, drawSelection, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { Backlog } from './backlog.js';

/** @import { Transaction } from '@codemirror/state' */
/** @import { Span } from '../stops.js' */
/** @import { Problem } from './answers.js' */

/** @typedef {{from: number, to?: number, insert: string}} Change */

export const MOST_BYTES = 10_000_000;
export const TOO_LARGE = 'The page takes at most 10 MB of text. Split it, or use the installed program, which takes any size.';

/** Marks a change of the view that the backlog has already. */
const mirrored = Annotation.define();

/** @type {import('@codemirror/state').StateEffectType<number[] | undefined>} */
const setCurrentMove = StateEffect.define();

const currentMove = StateField.define({
  create: () => Decoration.none,
  update(marks, transaction) {
    const effect = transaction.effects.find((candidate) => candidate.is(setCurrentMove));
    if (!effect) return marks.map(transaction.changes);
    const [from, to] = effect.value ?? [0, 0];
    return from < to ? Decoration.set(Decoration.mark({ class: 'current-move' }).range(from, to)) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * The decoder drops byte order marks, so they would put every later span out of step.
 * @param {string} text
 */
export const withoutMarks = (text) => text.replaceAll('\ufeff', '');

/** Outside the text, the arrow keys step through the game. */
const escapeLeaves = keymap.of([{
  key: 'Escape',
  run(view) {
    view.contentDOM.blur();
    return true;
  },
}]);

/** While the reader works on the boards, the editor may scroll itself, but must leave the page still. */
const scrollsOnlyItself = EditorView.scrollHandler.of((view, range) => {
  if (view.hasFocus) return false;
  const MARGIN = 24;
  const frame = view.scrollDOM.getBoundingClientRect();
  // The view cannot be measured while it scrolls, but its document can.
  const { node, offset } = view.domAtPos(range.head);
  const point = document.createRange();
  point.setStart(node, offset);
  const top = point.getClientRects()[0]?.top ?? view.documentTop + view.lineBlockAt(range.head).top;
  view.scrollDOM.scrollTop += Math.min(top - MARGIN - frame.top, 0) + Math.max(top + 2 * MARGIN - frame.bottom, 0);
  return true;
});

const hyphenated = new MatchDecorator({ regexp: /[\dO½/]{1,3}(-[\dO½/]{1,3}){1,2}/g, decoration: Decoration.mark({ class: 'unbroken' }) });

/** A line does not wrap inside a result or a castling. */
const keepsHyphenatedWhole = ViewPlugin.define((view) => ({
  marks: hyphenated.createDeco(view),
  /** @param {import('@codemirror/view').ViewUpdate} update */
  update(update) {
    this.marks = hyphenated.updateDeco(update, this.marks);
  },
}), { decorations: ({ marks }) => marks });

const APPEARANCE = [
  keepsHyphenatedWhole,
  lineNumbers(),
  lintGutter(),
  drawSelection(),
  highlightSpecialChars(),
  currentMove,
  scrollsOnlyItself,
  placeholder('Type or paste here: PGN, moves from a magazine, CSV, or cells from a spreadsheet.'),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'The games, as text' }),
];

/**
 * From the first character that the transaction changes to the last, in the text after it.
 * @param {Transaction} transaction
 * @returns {Span}
 */
function changedSpan({ changes, newDoc }) {
  let [start, end] = [newDoc.length, 0];
  changes.iterChangedRanges((_from, _to, from, to) => ([start, end] = [Math.min(start, from), to]));
  return [start, end];
}

/**
 * @typedef {object} Listeners
 * @property {() => void} onEdit
 * @property {(span: Span) => void} onPaste Called after onEdit.
 * @property {() => void} onCursor
 * @property {() => void} onTooLarge
 * @property {(action: () => unknown) => void} enqueue
 */

export class Editor {
  #view;
  #listeners;
  #backlog = new Backlog();

  /**
   * @param {HTMLElement} parent
   * @param {Listeners} listeners
   */
  constructor(parent, listeners) {
    this.#listeners = listeners;
    this.#view = new EditorView({ parent, extensions: this.#extensions() });
  }

  #extensions() {
    return [
      EditorView.domEventHandlers({
        // Dropped files are read by files.js, which knows about encodings.
        drop: (event) => Boolean(event.dataTransfer?.files.length),
        // The browser's own menu has Undo and Redo too.
        beforeinput: ({ inputType }) => inputType.startsWith('history') && this.#runInTurn(inputType === 'historyUndo' ? undo : redo),
      }),
      EditorView.domEventObservers({
        beforeinput: ({ isComposing }) => isComposing || this.#readSelection(),
        // The view reads the last of the word only after this event.
        compositionend: (_, view) => {
          setTimeout(() => view.composing || this.#backlog.isShown || this.#mirror(false));
        },
      }),
      APPEARANCE,
      EditorView.clipboardInputFilter.of(withoutMarks),
      escapeLeaves,
      keymap.of(defaultKeymap),
      keymap.of(historyKeymap.map((binding) => ({ ...binding, run: () => this.#runInTurn(/** @type {typeof undo} */ (binding.run)) }))),
      EditorState.transactionFilter.of((transaction) => {
        if (!transaction.docChanged || transaction.newDoc.length <= MOST_BYTES) return transaction;
        this.#listeners.onTooLarge();
        return [];
      }),
      EditorView.updateListener.of(({ transactions }) => transactions.forEach((transaction) => this.#noteInput(transaction))),
    ];
  }

  /** @param {Transaction} transaction Of the view. */
  #noteInput(transaction) {
    if (transaction.annotation(mirrored) || !(transaction.docChanged || transaction.selection)) return;
    this.#backlog.add(transaction);
    this.#listeners.enqueue(() => this.#tell(this.#backlog.takeNext()));
  }

  /** @param {typeof undo} command */
  #runInTurn(command) {
    this.#listeners.enqueue(() => command({ state: this.#state, dispatch: (transaction) => this.#make(transaction) }));
    return true;
  }

  /**
   * @param {Transaction} transaction On the backlog's state.
   * @param {boolean} [isAppended]
   */
  #make(transaction, isAppended) {
    this.#backlog.apply(transaction, isAppended);
    this.#mirror(transaction.scrollIntoView);
    this.#tell(transaction);
  }

  /** The browser tells of a new selection only later. Until then, a redrawing would overwrite it, and typing would miss it. */
  #readSelection() {
    if (this.#view.hasFocus) document.dispatchEvent(new Event('selectionchange'));
  }

  /** @param {boolean} scrollIntoView */
  #mirror(scrollIntoView) {
    this.#readSelection();
    // A change beside a word that is being composed would break it off, so an earlier one waits for its end.
    if (this.#view.composing && this.#backlog.hasInput) return;
    this.#view.dispatch({ ...this.#backlog.takeUnshown(), scrollIntoView, annotations: mirrored.of(true), filter: false });
  }

  /** @param {Transaction} transaction */
  #tell(transaction) {
    if (transaction.docChanged) this.#listeners.onEdit();
    else this.#listeners.onCursor();
    if (transaction.isUserEvent('input.paste')) this.#listeners.onPaste(changedSpan(transaction));
  }

  get #state() {
    return this.#backlog.state;
  }

  /** The text, the cursor and the history. */
  save() {
    return this.#backlog.save();
  }

  /** @param {unknown} saved What `save` gave. */
  restore(saved) {
    this.#backlog.restore(saved);
    this.#mirror(true);
  }

  focus() {
    this.#view.focus();
  }

  get text() {
    return this.#state.doc.toString();
  }

  get length() {
    return this.#state.doc.length;
  }

  get cursor() {
    return this.#state.selection.main.head;
  }

  /** Whether it shows typing that is not in `text` yet. */
  get isAhead() {
    return this.#backlog.hasChanges;
  }

  get canUndo() {
    return undoDepth(this.#state) > 0;
  }

  get canRedo() {
    return redoDepth(this.#state) > 0;
  }

  /** Undo and redo wait their turn. */
  undo() {
    this.#runInTurn(undo);
  }

  redo() {
    this.#runInTurn(redo);
  }

  /**
   * Makes the changes as one step of the history. All offsets are those of the text before them.
   * Only an action that has its turn may call this. If the text would grow too long, it throws, so
   * that the action ends there and the reader is told why.
   * @param {import('@codemirror/state').ChangeSpec} changes
   * @param {{from: number, ahead: number}} [cursor] Puts the cursor so far into what is inserted there.
   */
  edit(changes, cursor) {
    const changeSet = this.#state.changes(changes);
    if (changeSet.newLength > MOST_BYTES) throw new Error(TOO_LARGE);
    this.#make(this.#state.update({
      changes: changeSet,
      selection: cursor && { anchor: changeSet.mapPos(cursor.from, -1) + cursor.ahead },
      annotations: isolateHistory.of('full'),
      scrollIntoView: Boolean(cursor),
    }));
  }

  /**
   * Like `edit`. What the reader has typed meanwhile at the end of the text stays with its game.
   * @param {string} text
   */
  append(text) {
    if (this.length + text.length > MOST_BYTES) throw new Error(TOO_LARGE);
    this.#make(this.#state.update({ changes: { from: this.length, insert: text }, annotations: isolateHistory.of('full') }), true);
  }

  /**
   * @param {string} text
   * @param {number} [cursor]
   */
  replaceAll(text, cursor = 0) {
    this.edit([{ from: 0, to: this.length, insert: text }], { from: 0, ahead: cursor });
  }

  /** @param {number} offset The cursor follows the boards there, and so need not lead them. */
  followWithCursor(offset) {
    this.#backlog.apply(this.#state.update({ selection: { anchor: offset } }));
    this.#mirror(true);
  }

  /** @param {Span | undefined} span */
  highlight(span) {
    this.#readSelection();
    this.#view.dispatch({ effects: setCurrentMove.of(span && this.#backlog.shownSpan(span)) });
  }

  /** @param {Problem[]} findings */
  underline(findings) {
    this.#readSelection();
    const diagnostics = findings.map(({ span, severity, message }) => {
      const [from, to] = this.#backlog.shownSpan(span);
      return { from, to, severity: /** @type {'error' | 'warning' | 'info'} */ (severity === 'note' ? 'info' : severity), message };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }
}
