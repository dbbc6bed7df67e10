// The text, in CodeMirror. It is the page's one source of truth: the boards, the form and repairs
// all change a game by editing it here, so one history undoes them all. Keys, clicks and pastes
// take effect at once, unless earlier actions are still waiting: then they join the session's queue.
import { defaultKeymap, history, historyField, historyKeymap, isolateHistory, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, StateEffect, StateField, Transaction } from '@codemirror/state';
import { Decoration, EditorView, drawSelection, highlightSpecialChars, keymap, lineNumbers, placeholder } from '@codemirror/view';

/** @import { Span } from '../stops.js' */
/** @import { Problem } from './answers.js' */

/** @typedef {{from: number, to?: number, insert: string}} Change */

export const MOST_BYTES = 10_000_000;

/** Each ply that is entered is a step, so this covers several long games. */
const UNDO_STEPS = 1000;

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

/**
 * The decoder drops byte order marks, so they would put every later span out of step.
 * @param {string} text
 */
const withoutMarks = (text) => text.replaceAll('\ufeff', '');

/** Otherwise Undo would take a paste back together with a key that came right after it. */
const pasteIsOneStep = EditorState.transactionExtender.of((transaction) => (transaction.isUserEvent('input.paste') ? { annotations: isolateHistory.of('full') } : null));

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

const APPEARANCE = [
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
 * Gives a way to do the same typing or pasting later, wherever the selection is by then.
 * @param {Transaction} transaction
 * @returns {(state: EditorState) => import('@codemirror/state').TransactionSpec}
 */
function typingOf(transaction) {
  const { startState, newDoc } = transaction;
  const selected = startState.selection.main;
  const growth = newDoc.length - startState.doc.length;
  const [start, end] = changedSpan(transaction);
  // A phone's keyboard may also replace the word around the cursor.
  const [before, after] = [Math.max(selected.from - start, 0), Math.max(end - growth - selected.to, 0)];
  const insert = newDoc.slice(selected.from - before, selected.to + after + growth);
  return ({ doc, selection: { main } }) => {
    const from = Math.max(main.from - before, 0);
    return { changes: { from, to: Math.min(main.to + after, doc.length), insert }, selection: { anchor: from + insert.length } };
  };
}

/**
 * @typedef {object} Listeners
 * @property {() => void} onEdit
 * @property {(span: Span) => void} onPaste Called after onEdit.
 * @property {() => void} onCursor
 * @property {() => void} onTooLarge
 * @property {() => boolean} mustWait Whether earlier actions are still waiting.
 * @property {(action: () => unknown) => void} enqueue
 */

export class Editor {
  #view;
  #listeners;
  /** Whether what the view is told to do has had its turn. */
  #inTurn = false;
  /** @type {{selection: import('@codemirror/state').EditorSelection}[]} Those that wait, kept in step with the text. */
  #clicks = [];

  /**
   * @param {HTMLElement} parent
   * @param {Listeners} listeners
   */
  constructor(parent, listeners) {
    this.#listeners = listeners;
    this.#view = new EditorView({ parent, extensions: this.#extensions() });
  }

  #extensions() {
    const bindings = [...defaultKeymap, ...historyKeymap];
    return [
      EditorView.domEventHandlers({
        // Dropped files are read by files.js, which knows about encodings.
        drop: (event) => Boolean(event.dataTransfer?.files.length) || this.#mustWait,
        // The browser's own menu has Undo and Redo too.
        beforeinput: ({ inputType }, view) => inputType.startsWith('history') && this.#queued(inputType === 'historyUndo' ? undo : redo)(view),
      }),
      history({ minDepth: UNDO_STEPS }),
      pasteIsOneStep,
      APPEARANCE,
      EditorView.clipboardInputFilter.of(withoutMarks),
      escapeLeaves,
      keymap.of(bindings.map(({ run, shift, ...keys }) => ({ ...keys, run: run && this.#queued(run), shift: shift && this.#queued(shift) }))),
      EditorState.transactionFilter.of((transaction) => (this.#admits(transaction) ? transaction : [])),
      EditorView.updateListener.of((update) => this.#tell(update)),
    ];
  }

  get #mustWait() {
    return !this.#inTurn && this.#listeners.mustWait();
  }

  /** @param {(view: EditorView) => unknown} command */
  #enqueue(command) {
    this.#listeners.enqueue(() => {
      this.#inTurn = true;
      try {
        command(this.#view);
      } finally {
        this.#inTurn = false;
      }
    });
  }

  /**
   * @param {import('@codemirror/view').Command} command
   * @returns {import('@codemirror/view').Command}
   */
  #queued(command) {
    return (view) => {
      if (!this.#mustWait) return command(view);
      this.#enqueue(command);
      return true;
    };
  }

  /**
   * Whether the transaction is made now. One that must wait is made anew in its turn.
   * @param {Transaction} transaction
   */
  #admits(transaction) {
    if (transaction.newDoc.length > MOST_BYTES) {
      this.#listeners.onTooLarge();
      return false;
    }
    const userEvent = transaction.annotation(Transaction.userEvent);
    if (!userEvent || !this.#mustWait) return true;
    if (transaction.docChanged) {
      const typing = typingOf(transaction);
      this.#enqueue((view) => view.dispatch({ ...typing(view.state), userEvent, scrollIntoView: true }));
    } else {
      this.#clicks.push({ selection: transaction.newSelection });
      this.#enqueue((view) => view.dispatch({ ...this.#clicks.shift(), userEvent }));
    }
    return false;
  }

  /** @param {import('@codemirror/view').ViewUpdate} update */
  #tell({ changes, docChanged, selectionSet, transactions }) {
    for (const click of this.#clicks) click.selection = click.selection.map(changes);
    if (docChanged) this.#listeners.onEdit();
    else if (selectionSet && !transactions.some((transaction) => transaction.annotation(following))) this.#listeners.onCursor();
    const paste = transactions.find((transaction) => transaction.isUserEvent('input.paste'));
    if (paste) this.#listeners.onPaste(changedSpan(paste));
  }

  /** @param {unknown} saved What `save` gave. */
  restore(saved) {
    this.#view.setState(EditorState.fromJSON(saved, { extensions: this.#extensions() }, { history: historyField }));
  }

  focus() {
    this.#view.focus();
  }

  /** @param {string} text Pasted while the focus was elsewhere. It goes to the cursor. */
  paste(text) {
    this.focus();
    this.#view.dispatch({ ...this.#view.state.replaceSelection(withoutMarks(text)), userEvent: 'input.paste', scrollIntoView: true });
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

  /** Undo and redo wait their turn. */
  undo() {
    this.#enqueue(undo);
  }

  redo() {
    this.#enqueue(redo);
  }

  /**
   * Makes the changes as one step of the history. All offsets are those of the text before them.
   * Only an action that has its turn may call this.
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
