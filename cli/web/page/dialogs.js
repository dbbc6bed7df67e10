// The page's two ways of speaking up: a message at the bottom, and a question with buttons.
import { addButton, addText, byId } from '../dom.js';
import { Cancelled } from './engine.js';

const BRIEF_MILLISECONDS = 8000;
const DOUBLE_TAP_MILLISECONDS = 500;
let hideTimer = 0;
let outlastsEdits = false;

function hideToast() {
  clearTimeout(hideTimer);
  byId('toast').hidden = true;
}

/** The text has changed, so a message about it is out of date, and its Undo would undo something else. */
export function hideToastOfText() {
  if (!outlastsEdits) hideToast();
}

/**
 * Shows a message until it is closed, or, if it is brief, for a few seconds. An edit closes it too,
 * unless it is lasting.
 * @param {string} text
 * @param {{brief?: boolean, lasting?: boolean, action?: [label: string, run: () => unknown]}} [options]
 */
export function toast(text, { brief, lasting = false, action } = {}) {
  const box = byId('toast');
  hideToast();
  outlastsEdits = lasting;
  box.replaceChildren();
  addText(box, 'span', '', text);
  if (action) {
    addButton(box, 'primary', action[0], () => {
      hideToast();
      action[1]();
    });
  }
  addButton(box, '', '×', hideToast).setAttribute('aria-label', 'Close');
  box.hidden = false;
  if (brief) hideTimer = window.setTimeout(hideToast, BRIEF_MILLISECONDS);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export function toastError(error) {
  if (!(error instanceof Cancelled)) toast(messageOf(error));
}

/**
 * A click may open a dialog under the pointer, and the second half of a double click must not answer
 * it unread. A mouse's clicks are counted by the browser; a finger's may not be, so they are timed.
 */
export function guardDialogs() {
  let timer = 0;
  const isInDialog = (/** @type {Event} */ { target }) => target instanceof Element && target.closest('dialog');
  function startGuard() {
    clearTimeout(timer);
    document.body.classList.add('just-clicked');
    timer = window.setTimeout(() => document.body.classList.remove('just-clicked'), DOUBLE_TAP_MILLISECONDS);
  }
  // A tap on a board makes no click. One in a dialog must first reach its button.
  addEventListener('pointerup', (event) => isInDialog(event) || startGuard(), { capture: true });
  addEventListener('click', (event) => {
    if (!event.detail || !isInDialog(event)) return; // a key's click has no count
    if (event.detail > 1) event.stopPropagation();
    else startGuard();
  }, { capture: true });
}

/**
 * @param {string} question
 * @param {string[]} answers
 * @param {string[]} [previews] What each answer would give. With them, the answers are a list.
 * @returns {Promise<number>} The index of the answer, or -1 if none was given.
 */
export function choose(question, answers, previews) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('choice'));
  let chosen = -1;
  byId('question').textContent = question;
  byId('answers').replaceChildren();
  byId('answers').classList.toggle('listed', Boolean(previews));
  answers.forEach((answer, index) => {
    const button = addButton(byId('answers'), index || previews ? '' : 'primary', answer, () => {
      chosen = index;
      dialog.close();
    });
    if (previews?.[index]) addText(button, 'span', '', ` ${previews[index]}`);
  });
  addButton(byId('answers'), '', 'Cancel', () => dialog.close());
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(chosen), { once: true }));
}
