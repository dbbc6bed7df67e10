// Keeps the draft in the browser, with its history and the settings. It uses IndexedDB, as
// localStorage has too little room for the largest text that the page takes.

/** @typedef {{editor: unknown, settings: import('./answers.js').Settings, fields?: import('./details.js').Field[]}} Draft */

const STORE = 'drafts';
const KEY = 'draft';

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener('success', () => resolve(request.result));
    request.addEventListener('error', () => reject(request.error));
  });
}

export class DraftStore {
  /** @type {IDBDatabase | undefined} */
  #database;

  /** @returns {Promise<Draft | undefined>} Nothing if there is none, or the browser keeps none. */
  async load() {
    try {
      const opening = indexedDB.open('alicepgn');
      opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore(STORE));
      this.#database = await resultOf(opening);
      return await resultOf(this.#database.transaction(STORE).objectStore(STORE).get(KEY));
    } catch {
      return undefined;
    }
  }

  /**
   * @param {Draft} draft
   * @returns {Promise<boolean>} Whether it is kept.
   */
  async save(draft) {
    if (!this.#database) return false;
    const transaction = this.#database.transaction(STORE, 'readwrite');
    transaction.objectStore(STORE).put(draft, KEY);
    transaction.commit(); // at once, as the page may be closing
    return new Promise((resolve) => {
      transaction.addEventListener('complete', () => resolve(true));
      transaction.addEventListener('abort', () => resolve(false));
    });
  }
}
