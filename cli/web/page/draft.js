// Keeps drafts in the browser, each with its history and its settings. It uses IndexedDB, as
// localStorage has too little room for the largest text that the page takes.
//
// No record is ever overwritten. Saving adds one under a new key, and deletes the one that this tab
// began from. So when two tabs go on from the same draft, each leaves its own. A tab holds a
// lock in the name of its record, by which the others know that it is open.
//
// A page that closes may not live to finish a save. So it also leaves that save in localStorage, which
// is written at once, and the next page to open finishes it.

/** @typedef {{editor: {doc: string}, settings: import('./answers.js').Settings, fields?: import('./details.js').Field[], repair?: import('./repairs.js').RepairDraft}} Draft */

const STORE = 'drafts';
const OWN_KEY = 'alicepgn-draft';
const STASH_PREFIX = 'alicepgn-unsaved ';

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

/** The keys of the drafts that are open in a tab. */
export async function openKeys() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return (locks?.held ?? []).map(({ name }) => name);
}

/**
 * @param {string} key
 * @param {{draft: Draft, replaced: string[]}} [save] Without it, the stash is removed.
 */
function setStash(key, save) {
  try {
    if (save) localStorage.setItem(STASH_PREFIX + key, JSON.stringify(save));
    else localStorage.removeItem(STASH_PREFIX + key);
  } catch {
    // Without room there, the save itself may still be in time.
  }
}

export class DraftStore {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** The records that this tab's draft goes on from, the latest last. More than one while saves are under way. */
  #keys = /** @type {string[]} */ ([]);
  #editedAt = 0;
  #unlock = () => {};

  /**
   * After a reload, this tab's own draft; otherwise the one that was edited last.
   * @returns {Promise<Draft | undefined>} Nothing if there is none, or the browser keeps none.
   */
  async load() {
    try {
      const opening = indexedDB.open('alicepgn');
      opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore(STORE));
      this.#database = await resultOf(opening);
      await this.#finishStashed().catch(() => {}); // the stored drafts must open all the same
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

  async #finishStashed() {
    const stored = await resultOf(this.#open('readonly').getAllKeys());
    const names = Object.keys(localStorage).filter((name) => name.startsWith(STASH_PREFIX));
    /** @type {{key: string, draft: Draft, replaced: string[]}[]} */
    const saves = names.map((name) => ({ key: name.slice(STASH_PREFIX.length), ...JSON.parse(localStorage[name]) }));
    const unfinished = saves.filter(({ key }) => !stored.includes(key));
    if (saves.length) await this.change(unfinished.map(({ key, draft }) => [key, draft]), saves.flatMap(({ replaced }) => replaced));
    for (const { key } of saves) setStash(key);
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
    this.#claim(key);
  }

  /** @param {string} key Of the record that a reload is to open. */
  #claim(key) {
    sessionStorage.setItem(OWN_KEY, key);
    this.#unlock();
    const held = new Promise((resolve) => (this.#unlock = () => resolve(undefined)));
    // A page that is served without HTTPS has no locks. It can still save its record again.
    navigator.locks?.request(key, { mode: 'shared' }, () => held).catch(() => {});
  }

  /** Only an edit makes a draft the latest, and a mere setting does not. */
  noteEdit() {
    this.#editedAt = Date.now();
  }

  /**
   * @param {Draft} draft
   * @param {boolean} mayClose Whether the page may be gone before this is done.
   * @returns {Promise<boolean>} Whether it is kept.
   */
  async save(draft, mayClose) {
    const replaced = [...this.#keys];
    const key = `${this.#editedAt} ${crypto.getRandomValues(new BigUint64Array(1))}`;
    try {
      this.#claim(key);
      this.#keys.push(key);
      if (mayClose && this.#database) setStash(key, { draft, replaced });
      await this.change([[key, draft]], replaced);
    } catch {
      return false;
    }
    for (const done of [key, ...replaced]) setStash(done);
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

  /** How many drafts are not this tab's, and whether another tab has deleted this one's record. */
  async survey() {
    const own = [...this.#keys];
    const keys = (await resultOf(this.#open('readonly').getAllKeys())).map(String);
    const otherCount = keys.filter((key) => !own.includes(key)).length;
    return { otherCount, isLost: own.length > 0 && otherCount === keys.length };
  }

  /** @returns {Promise<[key: string, draft: Draft][]>} The drafts that are not this tab's, the latest first. */
  async others() {
    const own = [...this.#keys];
    const store = this.#open('readonly');
    const [keys, drafts] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    return keys.flatMap((key, index) => (own.includes(String(key)) ? [] : [/** @type {[string, Draft]} */ ([key, drafts[index]])])).reverse();
  }
}
