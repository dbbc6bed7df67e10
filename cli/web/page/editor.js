// The text, in CodeMirror. It is the page's one source of truth: the boards, the form and repairs
// all change a game by editing it here, so one history undoes them all.
import { defaultKeymap, history, historyField, historyKeymap, isolateHistory, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, drawSelection, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';

/** @import { Span } from '../stops.js' */
/** @import { Problem } from './answers.js' */

/** @typedef {{from: number, to?: number, insert: string}} Change */

export const MOST_BYTES = 10_000_000;

/** Marks a move of the cursor that follows the boards, and so need not lead them. */
const following = Annotation.define();

/** @type {import('@codemirror/state').StateEffectType<Span | undefined>} */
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

/** The decoder drops byte order marks, so they would put every later span out of step. */
const withoutByteOrderMarks = EditorView.clipboardInputFilter.of((text) => text.replaceAll('\ufeff', ''));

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

/**
 * @typedef {object} Listeners
 * @property {() => void} onEdit
 * @property {() => void} onCursor
 * @property {() => void} onTooLarge
 */

/** @param {Listeners} listeners */
function extensionsFor({ onEdit, onCursor, onTooLarge }) {
  return [
    history(),
    lineNumbers(),
    lintGutter(),
    drawSelection(),
    highlightSpecialChars(),
    currentMove,
    scrollsOnlyItself,
    withoutByteOrderMarks,
    keymap.of([...defaultKeymap, ...historyKeymap]),
    placeholder('Type or paste here: PGN, moves from a magazine, CSV, or cells from a spreadsheet.'),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'The games, as text' }),
    // Dropped files are read by files.js, which knows about encodings.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    EditorState.transactionFilter.of((transaction) => {
      if (transaction.newDoc.length <= MOST_BYTES) return transaction;
      onTooLarge();
      return [];
    }),
    EditorView.updateListener.of(({ docChanged, selectionSet, transactions }) => {
      if (docChanged) onEdit();
      else if (selectionSet && !transactions.some((transaction) => transaction.annotation(following))) onCursor();
    }),
  ];
}

export class Editor {
  #view;

  /**
   * @param {HTMLElement} parent
   * @param {unknown} saved What `save` gave, or nothing.
   * @param {Listeners} listeners
   */
  constructor(parent, saved, listeners) {
    const config = { extensions: extensionsFor(listeners) };
    const state = saved ? EditorState.fromJSON(saved, config, { history: historyField }) : EditorState.create(config);
    this.#view = new EditorView({ parent, state });
  }

  /** The text, the cursor and the history. */
  save() {
    return this.#view.state.toJSON({ history: historyField });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  get length() {
    return this.#view.state.doc.length;
  }

  get cursor() {
    return this.#view.state.selection.main.head;
  }

  get canUndo() {
    return undoDepth(this.#view.state) > 0;
  }

  get canRedo() {
    return redoDepth(this.#view.state) > 0;
  }

  undo() {
    undo(this.#view);
  }

  redo() {
    redo(this.#view);
  }

  /**
   * Makes the changes as one step of the history. All offsets are those of the text before them.
   * @param {Change[]} changes
   * @param {{from: number, ahead: number}} [cursor] Puts the cursor so far into what is inserted there.
   */
  edit(changes, cursor) {
    const changeSet = this.#view.state.changes(changes);
    this.#view.dispatch({
      changes: changeSet,
      selection: cursor && { anchor: changeSet.mapPos(cursor.from, -1) + cursor.ahead },
      annotations: isolateHistory.of('full'),
    });
    if (cursor) this.#revealCursor();
  }

  /**
   * @param {string} text
   * @param {number} [cursor]
   */
  replaceAll(text, cursor = 0) {
    this.edit([{ from: 0, to: this.length, insert: text }], { from: 0, ahead: cursor });
  }

  /** @param {number} offset */
  followWithCursor(offset) {
    this.#view.dispatch({ selection: { anchor: offset }, annotations: following.of(true) });
    this.#revealCursor();
  }

  #revealCursor() {
    this.#view.dispatch({ effects: EditorView.scrollIntoView(this.cursor) });
  }

  /** @param {Span | undefined} span */
  highlight(span) {
    this.#view.dispatch({ effects: setCurrentMove.of(span) });
  }

  /** @param {Problem[]} findings */
  underline(findings) {
    const diagnostics = findings.map(({ span: [from, to], severity, message }) => ({
      from,
      to,
      severity: /** @type {'error' | 'warning' | 'info'} */ (severity === 'note' ? 'info' : severity),
      message,
    }));
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }
}
