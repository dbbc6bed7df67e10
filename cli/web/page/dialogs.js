// The page's two ways of speaking up: a message at the bottom, and a question with buttons.
import { addButton, addText, byId } from '../dom.js';
import { Cancelled } from './engine.js';

const BRIEF_MILLISECONDS = 8000;
let hideTimer = 0;

export function hideToast() {
  clearTimeout(hideTimer);
  byId('toast').hidden = true;
}

/**
 * Shows a message until it is closed, or, if it is brief, for a few seconds.
 * @param {string} text
 * @param {{brief?: boolean, action?: [label: string, run: () => unknown]}} [options]
 */
export function toast(text, { brief, action } = {}) {
  const box = byId('toast');
  hideToast();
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
 * @param {string} question
 * @param {string[]} answers
 * @returns {Promise<number>} The index of the answer, or -1 if none was given.
 */
export function choose(question, answers) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('choice'));
  let chosen = -1;
  byId('question').textContent = question;
  byId('answers').replaceChildren();
  answers.forEach((answer, index) => {
    addButton(byId('answers'), index ? '' : 'primary', answer, () => {
      chosen = index;
      dialog.close();
    });
  });
  addButton(byId('answers'), '', 'Cancel', () => dialog.close());
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(chosen), { once: true }));
}
