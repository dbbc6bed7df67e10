// The text and its history, as the session's queue sees them. What the reader types, pastes, cuts or
// clicks shows in the editor at once, since a browser's own input cannot be held back. But it reaches
// this text only in its turn. So nothing changes under an action that runs, and Undo keeps the order.
import { history, historyField, isolateHistory } from '@codemirror/commands';
import { ChangeSet, EditorSelection, EditorState, Transaction } from '@codemirror/state';

/** @import { Annotation, Text } from '@codemirror/state' */

/**
 * @typedef {object} Input
 * @property {ChangeSet} changes
 * @property {EditorSelection} selection After the changes.
 * @property {Text} [replacement] What was put in place of the whole text, while that was selected.
 * @property {string} [userEvent]
 * @property {Annotation<number>} annotations
 */

/** Each ply that is entered is a step, so this covers several long games. */
const UNDO_STEPS = 1000;

/** Otherwise Undo would take a paste back together with a key that came right after it. */
const pasteIsOneStep = EditorState.transactionExtender.of((transaction) => (transaction.isUserEvent('input.paste') ? { annotations: isolateHistory.of('full') } : null));

const extensions = [history({ minDepth: UNDO_STEPS }), pasteIsOneStep];

/**
 * @param {EditorSelection} selection
 * @param {number} length Of the text.
 */
const isWhole = ({ main }, length) => length > 0 && main.from === 0 && main.to === length;

/**
 * Makes the input fit the text that an earlier change leaves. "All of the text" stays all of it.
 * @param {Input} input
 * @param {ChangeSet} earlier Of the same text as the input.
 * @param {boolean} isAppended Whether input at the same place stays in front of the change.
 * @returns {ChangeSet} What is left to do of the earlier change, after the input.
 */
function rebase(input, earlier, isAppended) {
  if (earlier.empty) return ChangeSet.empty(input.changes.newLength);
  if (input.replacement) {
    input.changes = ChangeSet.of({ from: 0, to: earlier.newLength, insert: input.replacement }, earlier.newLength);
    return ChangeSet.empty(input.changes.newLength);
  }
  const rest = earlier.map(input.changes, !isAppended);
  input.changes = input.changes.map(earlier, isAppended);
  input.selection = isWhole(input.selection, rest.length) ? EditorSelection.single(0, rest.newLength) : input.selection.map(rest, isAppended ? -1 : 1);
  return rest;
}

export class Backlog {
  state = EditorState.create({ extensions });
  /** @type {Input[]} Input that is not in `state` yet. */
  #waiting = [];
  /** The changes of `state` that the editor does not show yet. */
  #unshown = ChangeSet.empty(0);
  #unshownIsAppended = false;

  get isShown() {
    return this.#unshown.empty;
  }

  get hasInput() {
    return this.#waiting.length > 0;
  }

  /** Whether the editor shows a change that has not had its turn. */
  get hasChanges() {
    return this.#waiting.some(({ changes }) => !changes.empty);
  }

  /** @param {Transaction} input What the reader has done in the editor. */
  add(input) {
    const { changes, startState, newSelection } = input;
    const replacesAll = input.docChanged && isWhole(startState.selection, changes.length) && newSelection.main.empty;
    const waiting = {
      changes,
      selection: newSelection,
      replacement: replacesAll ? input.newDoc : undefined,
      userEvent: input.annotation(Transaction.userEvent),
      annotations: Transaction.time.of(input.annotation(Transaction.time) ?? Date.now()),
    };
    this.#unshown = rebase(waiting, this.#unshown, this.#unshownIsAppended);
    this.#waiting.push(waiting);
  }

  /** Gives the oldest input its turn. */
  takeNext() {
    const transaction = this.state.update(this.#waiting.shift() ?? {});
    this.state = transaction.state;
    return transaction;
  }

  /**
   * Makes a change that comes before all waiting input.
   * @param {Transaction} transaction On `state`.
   * @param {boolean} [isAppended] Whether input at the end of the text stays in front of it.
   */
  apply(transaction, isAppended = false) {
    const changes = this.#waiting.reduce((earlier, input) => rebase(input, earlier, isAppended), transaction.changes);
    if (transaction.docChanged) this.#unshownIsAppended = isAppended;
    this.state = transaction.state;
    this.#unshown = this.#unshown.compose(changes);
  }

  /** What the editor must do to catch up. */
  takeUnshown() {
    const changes = this.#unshown;
    this.#unshown = ChangeSet.empty(changes.newLength);
    return { changes, selection: (this.#waiting.at(-1) ?? this.state).selection };
  }

  /**
   * Like `apply`, but with another text and its history.
   * @param {unknown} saved What `save` gave.
   */
  restore(saved) {
    const restored = EditorState.fromJSON(saved, { extensions }, { history: historyField });
    this.apply(this.state.update({ changes: { from: 0, to: this.state.doc.length, insert: restored.doc }, selection: restored.selection }));
    this.state = restored;
  }

  /** With the waiting input, as the reader sees that already. */
  save() {
    return this.#waiting.reduce((state, input) => state.update(input).state, this.state).toJSON({ history: historyField });
  }

  /**
   * Where the editor shows it.
   * @param {import('../stops.js').Span} span Of `state`.
   */
  shownSpan(span) {
    const steps = [...this.#waiting.map(({ changes }) => changes), this.#unshown.invertedDesc];
    return span.map((offset) => steps.reduce((at, changes) => changes.mapPos(at), offset));
  }
}
