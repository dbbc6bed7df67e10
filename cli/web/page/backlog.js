// The text and its history, as the session's queue sees them. What the reader types, pastes, cuts or
// clicks shows in the editor at once, since a browser's own input cannot be held back. But it reaches
// this text only in its turn. So nothing changes under an action that runs, and Undo keeps the order.
import { history, historyField, isolateHistory } from '@codemirror/commands';
import { ChangeSet, EditorState, Transaction } from '@codemirror/state';

/** @import { Annotation, EditorSelection } from '@codemirror/state' */

/** Each ply that is entered is a step, so this covers several long games. */
const UNDO_STEPS = 1000;

/** Otherwise Undo would take a paste back together with a key that came right after it. */
const pasteIsOneStep = EditorState.transactionExtender.of((transaction) => (transaction.isUserEvent('input.paste') ? { annotations: isolateHistory.of('full') } : null));

const extensions = [history({ minDepth: UNDO_STEPS }), pasteIsOneStep];

export class Backlog {
  state = EditorState.create({ extensions });
  /** @type {{changes: ChangeSet, selection: EditorSelection, userEvent?: string, annotations: Annotation<number>}[]} Input that is not in `state` yet. */
  #waiting = [];
  /** The changes of `state` that the editor does not show yet. */
  #unshown = ChangeSet.empty(0);

  get isShown() {
    return this.#unshown.empty;
  }

  get hasInput() {
    return this.#waiting.length > 0;
  }

  /** @param {Transaction} input What the reader has done in the editor. */
  add(input) {
    const changes = input.changes.map(this.#unshown);
    this.#unshown = this.#unshown.map(input.changes, true);
    this.#waiting.push({
      changes,
      selection: input.newSelection.map(this.#unshown, 1),
      userEvent: input.annotation(Transaction.userEvent),
      annotations: Transaction.time.of(input.annotation(Transaction.time) ?? Date.now()),
    });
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
   */
  apply(transaction) {
    let { changes } = transaction;
    for (const input of this.#waiting) {
      [changes, input.changes] = [changes.map(input.changes, true), input.changes.map(changes)];
      input.selection = input.selection.map(changes, 1);
    }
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

  save() {
    return this.state.toJSON({ history: historyField });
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
