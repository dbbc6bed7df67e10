// Saves the draft as it changes, notices the drafts of other tabs, and lets the reader go over to
// one of them or discard them.
import { addButton, byId, counted } from '../dom.js';
import { choose, toast, toastError } from './dialogs.js';
import { openKeys, timeOf } from './draft.js';

/** @import { Draft, DraftStore } from './draft.js' */
/** @import { Session } from './session.js' */

/** Saving a long draft takes a moment, so it waits for a pause in the typing. */
const LONG_DRAFT = { characters: 100_000, pauseMilliseconds: 1000 };
/** The characters of a draft for which localStorage is likely to have room. */
const MOST_TO_STASH = 1_000_000;
const SHOWN_OF_EACH_END = 70;

/** @param {[key: string, draft: Draft]} record */
function labelOf([key]) {
  const time = timeOf(key) && new Date(timeOf(key)).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return time ? `Open the draft of ${time}` : 'Open this draft';
}

/**
 * Drafts with a common past differ mostly at their ends.
 * @param {[key: string, draft: Draft]} record
 */
function excerptOf([, { editor }]) {
  const text = editor.doc.replace(/\[\w+ "[?.*]*"\]/g, '').replace(/\s+/g, ' ').trim();
  if (text.length <= 2 * SHOWN_OF_EACH_END) return text || 'No text';
  return `${text.slice(0, SHOWN_OF_EACH_END)} … ${text.slice(-SHOWN_OF_EACH_END)}`;
}

/**
 * Those that no tab has open.
 * @param {[key: string, draft: Draft][]} records
 */
async function closedOf(records) {
  const open = await openKeys();
  return records.filter(([key]) => !open.includes(key));
}

export class DraftKeeper {
  /** The longest that the text has been, which the history still holds. */
  #size = 0;
  #timer = 0;
  #savesUnderWay = 0;
  /** Whether the draft has changed since the last save began. */
  #isBehind = false;
  #toldOfLoss = false;
  #otherCount = 0;
  #otherTabs = new BroadcastChannel('alicepgn');
  #button;

  /**
   * @param {DraftStore} store
   * @param {Session} session
   * @param {{take: () => Draft, show: (draft: Draft) => void}} page
   */
  constructor(store, session, page) {
    this.store = store;
    this.session = session;
    this.page = page;
    this.#button = addButton(byId('text'), 'link', '', () => this.#offerOthers());
    Object.assign(this.#button, { id: 'drafts', hidden: true });
    byId('editor').before(this.#button);
    this.#otherTabs.addEventListener('message', () => this.#lookForOthers());
    document.addEventListener('visibilitychange', () => (document.hidden ? this.#saveBeforeLeaving() : this.#lookForOthers()));
    addEventListener('pagehide', () => this.#saveBeforeLeaving());
    this.#lookForOthers({ brief: true });
  }

  /** @param {Draft} draft */
  show(draft) {
    this.#size = JSON.stringify(draft.editor).length;
    this.page.show(draft);
  }

  /** Changes that come during a save share the next one, so that saves never pile up. */
  saveSoon() {
    clearTimeout(this.#timer);
    this.#isBehind = true;
    this.#size = Math.max(this.#size, this.session.editor.length);
    if (this.#size >= LONG_DRAFT.characters) this.#timer = window.setTimeout(() => this.#save(), LONG_DRAFT.pauseMilliseconds);
    else if (!this.#savesUnderWay) this.#save();
  }

  #saveBeforeLeaving() {
    if (this.#isBehind || this.#savesUnderWay || this.session.editor.isAhead) this.#save({ mayClose: this.#size < MOST_TO_STASH });
  }

  async #save({ mayClose = false } = {}) {
    clearTimeout(this.#timer);
    this.#isBehind = false;
    this.#savesUnderWay++;
    const kept = await this.store.save(this.page.take(), mayClose);
    this.#savesUnderWay--;
    if (this.#isBehind) this.saveSoon();
    if (!kept && !this.#toldOfLoss) toast('This browser does not keep the draft. Save your games before you close the page.', { lasting: true });
    this.#toldOfLoss = !kept;
    this.#tellOfChange();
    return kept;
  }

  #tellOfChange() {
    this.#otherTabs.postMessage('changed');
    this.#lookForOthers();
  }

  async #lookForOthers({ brief = false } = {}) {
    const { otherCount, isLost } = await this.store.survey().catch(() => ({ otherCount: 0, isLost: false }));
    // Saving looks again. After it has failed, only an edit tries it anew.
    if (isLost && !this.#toldOfLoss) {
      await this.#save();
      return;
    }
    if (otherCount > this.#otherCount && !this.#toldOfLoss) {
      toast('Another tab has a different draft. Both are kept.', { brief, lasting: true, action: ['Drafts', () => this.#offerOthers()] });
    }
    this.#otherCount = otherCount;
    Object.assign(this.#button, { textContent: `${counted(otherCount, 'more draft')}, from another tab…`, hidden: !otherCount });
  }

  #offerOthers() {
    this.session.enqueueUnchecked(async () => {
      const others = await this.store.others();
      if (!others.length) return;
      const closed = await closedOf(others);
      const answers = others.map((record) => labelOf(record) + (closed.includes(record) ? '' : ', which another tab has open'));
      if (closed.length === others.length) answers.push(others.length > 1 ? 'Discard all of these' : 'Discard it');
      else if (closed.length) answers.push(`Discard the ${counted(closed.length, 'draft')} that no tab has open`);
      const answer = await choose(`Besides the one that you see, this browser keeps ${counted(others.length, 'draft')}.`, answers, others.map(excerptOf));
      if (answer === others.length) await this.#discard(await closedOf(closed));
      else if (answer >= 0) await this.#goOverTo(others[answer]);
    });
  }

  /** @param {[key: string, draft: Draft]} record */
  async #goOverTo([key, draft]) {
    const { editor } = this.session;
    const isWorthKeeping = editor.length || editor.canUndo || editor.canRedo;
    if (isWorthKeeping && !(await this.#save())) throw new Error('The draft that you see could not be kept, so it stays open.');
    this.store.adopt(key);
    this.show(draft);
    await this.#lookForOthers();
  }

  /** @param {[key: string, draft: Draft][]} others */
  async #discard(others) {
    // Another tab may have gone on from this one's draft, which is then stored nowhere.
    if (!(await this.#save())) throw new Error('The draft that you see could not be kept, so nothing was discarded.');
    await this.store.change([], others.map(([key]) => key));
    this.#tellOfChange();
    const bringBack = () => this.store.change(others, []).then(() => this.#tellOfChange(), toastError);
    toast(`Discarded ${counted(others.length, 'draft')}.`, { action: ['Undo', bringBack] });
  }
}
