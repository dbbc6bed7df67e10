// Keeps drafts in the browser, each with its history and its settings. It uses IndexedDB, as
// localStorage has too little room for the largest text that the page takes.
//
// No record is ever overwritten. Saving adds one under a new key, and deletes the one that this tab
// began from. So when two tabs go on from the same draft, each leaves its own.

/** @typedef {{editor: {doc: string}, settings: import('./answers.js').Settings, fields?: import('./details.js').Field[]}} Draft */

const STORE = 'drafts';
const OWN_KEY = 'alicepgn-draft';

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

/**
 * A key starts with the time of the last edit, so that keys sort by it. The first version of the page
 * had only the key "draft", which has no time and sorts last.
 * @param {string} key
 */
export const timeOf = (key) => Number.parseInt(key, 10);

export class DraftStore {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** The records that this tab's draft goes on from, the latest last. More than one while saves are under way. */
  #keys = /** @type {string[]} */ ([]);
  #editedAt = 0;

  /**
   * After a reload, this tab's own draft; otherwise the one that was edited last.
   * @returns {Promise<Draft | undefined>} Nothing if there is none, or the browser keeps none.
   */
  async load() {
    try {
      const opening = indexedDB.open('alicepgn');
      opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore(STORE));
      this.#database = await resultOf(opening);
      const store = this.#open('readonly');
      const keys = (await resultOf(store.getAllKeys())).map(String);
      const key = keys.find((each) => each === sessionStorage.getItem(OWN_KEY)) ?? keys.at(-1);
      if (!key) return undefined;
      const draft = await resultOf(store.get(key));
      this.adopt(key);
      return draft;
    } catch {
      return undefined;
    }
  }

  /** @param {IDBTransactionMode} mode */
  #open(mode) {
    if (!this.#database) throw new Error('This browser does not keep drafts.');
    return this.#database.transaction(STORE, mode).objectStore(STORE);
  }

  /** @param {string} key Of the draft that this tab goes on from. */
  adopt(key) {
    this.#keys = [key];
    this.#editedAt = timeOf(key) || Date.now();
    sessionStorage.setItem(OWN_KEY, key);
  }

  /** Only an edit makes a draft the latest, and a mere setting does not. */
  noteEdit() {
    this.#editedAt = Date.now();
  }

  /**
   * @param {Draft} draft
   * @returns {Promise<boolean>} Whether it is kept.
   */
  async save(draft) {
    const replaced = [...this.#keys];
    const key = `${this.#editedAt} ${crypto.getRandomValues(new BigUint64Array(1))}`;
    try {
      sessionStorage.setItem(OWN_KEY, key);
      this.#keys.push(key);
      await this.change([[key, draft]], replaced);
    } catch {
      return false;
    }
    this.#keys = this.#keys.filter((each) => !replaced.includes(each));
    return true;
  }

  /**
   * Does all of it or nothing.
   * @param {[key: string, draft: Draft][]} added
   * @param {string[]} deleted
   */
  change(added, deleted) {
    const store = this.#open('readwrite');
    for (const [key, draft] of added) store.add(draft, key);
    for (const key of deleted) store.delete(key);
    store.transaction.commit(); // at once, as the page may be closing
    return new Promise((resolve, reject) => {
      store.transaction.addEventListener('complete', resolve);
      store.transaction.addEventListener('abort', () => reject(store.transaction.error));
    });
  }

  /** The keys of the drafts that are not this tab's. */
  async otherKeys() {
    if (!this.#database) return [];
    const own = [...this.#keys];
    return (await resultOf(this.#open('readonly').getAllKeys())).map(String).filter((key) => !own.includes(key));
  }

  /** @returns {Promise<[key: string, draft: Draft][]>} Those drafts, the latest first. */
  async others() {
    const own = [...this.#keys];
    const store = this.#open('readonly');
    const [keys, drafts] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    return keys.flatMap((key, index) => (own.includes(String(key)) ? [] : [/** @type {[string, Draft]} */ ([key, drafts[index]])])).reverse();
  }
}
