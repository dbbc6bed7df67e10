// Starts the browser page, and joins its parts: the editor holds the text, the session has it
// checked, and the stage and the panels show what the session learns.
import { addButton, addText, byId, inputById, markOverflow } from '../dom.js';
import { showHeading } from '../games.js';
import { Details } from './details.js';
import { hideToast, toast, toastError } from './dialogs.js';
import { DraftStore } from './draft.js';
import { Editor } from './editor.js';
import { gapAfter, newSheet } from './edits.js';
import { patientEngine } from './engine.js';
import { Entry } from './entry.js';
import { EXAMPLES } from './examples.js';
import { TOO_LARGE, decodeFiles, listenForFiles, loadFiles } from './files.js';
import { setUpFindings } from './findings.js';
import { listenToBoards } from './gestures.js';
import { recall, remember } from './preferences.js';
import { RepairPanel } from './repairs.js';
import { offerConversion, setUpSaving } from './save.js';
import { Session } from './session.js';
import { offerTiebreaks, setUpStandings } from './standings.js';
import { openTab, revealTab, setUpTabs } from './tabs.js';
import { PageGameList, PageStage } from './turns.js';

/** @import { Settings } from './answers.js' */
/** @import { Draft } from './draft.js' */
/** @import { LoadedFile } from './files.js' */

const SETTING_NAMES = ['en-passant', 'pieces', 'encoding', 'board-marks', 'variant'];

/** Saving a long draft takes a moment, so it waits for a pause in the typing. */
const LONG_DRAFT = { characters: 100_000, pauseMilliseconds: 1000 };

/** @param {string} name Of a set of piece letters: a language's code, or a program. */
function nameOfLetters(name) {
  /** @type {Record<string, string | undefined>} */
  const programs = { popeye: 'Popeye', vchess: 'vchess.club' };
  return programs[name] ?? new Intl.DisplayNames('en', { type: 'language' }).of(name);
}

class Page {
  /** @type {Settings} */
  #settings;
  /** @type {LoadedFile[]} The files opened last, until the text is edited. */
  #files = [];
  /** The longest that the text has been, which the history still holds. */
  #draftSize;
  #saveTimer = 0;
  #toldOfLostDraft = false;
  /** The one that New game added last. */
  #addedSheet = '';

  /**
   * @param {DraftStore} drafts
   * @param {Draft | undefined} draft
   */
  constructor(drafts, draft) {
    this.drafts = drafts;
    this.#settings = draft?.settings ?? {};
    this.#draftSize = JSON.stringify(draft?.editor ?? '').length;
    /** @type {Editor} */
    this.editor = new Editor(byId('editor'), {
      onEdit: () => this.#onEdit(),
      onPaste: (span) => this.session.showFirstErrorIn(span),
      onCursor: () => this.session.goTo(undefined),
      onTooLarge: () => toast(TOO_LARGE),
      mustWait: () => this.session.busy,
      enqueue: (action) => this.session.enqueueUnchecked(action),
    });
    if (draft) this.editor.restore(draft.editor);
    /** @type {Session} */
    this.session = new Session(this.editor);
    setUpTabs();
    markOverflow('#games, #status, #caption, #welcome, #tabs, [role=tabpanel], .cm-scroller, .scroll, dialog');
    setUpFindings(this.session);
    this.details = new Details(this.session, () => this.#onTyping());
    setUpStandings(this.session);
    setUpSaving(this.session);
    this.#setUpStage();
    this.#setUpTools();
    this.#read();
    this.details.restore(draft?.fields ?? []);
    this.#setUpSettings().catch(toastError);
    document.addEventListener('visibilitychange', () => this.#saveTimer && this.#saveDraft());
  }

  #setUpStage() {
    const { session } = this;
    /** @type {PageStage} */
    const stage = new PageStage(session, (stop) => (repairs.previewing ? stage.show(stop) : session.stepTo(stop)));
    const repairs = new RepairPanel(session, stage);
    const games = new PageGameList(session);
    listenToBoards(new Entry(session, stage, () => offerConversion(session)), stage);
    const enlarge = addButton(byId('copy').parentElement ?? byId('stage'), 'enlarge', 'Larger', () => {
      const enlarged = String(byId('stage').classList.toggle('enlarged'));
      enlarge.setAttribute('aria-pressed', enlarged);
      remember('enlarged', enlarged);
    });
    if (recall('enlarged') === 'true') enlarge.click();

    session.addEventListener('report', () => {
      games.setGames(session.report.games);
      byId('picker').hidden = session.report.games.length < 2;
    });
    session.addEventListener('game', () => {
      if (session.game) games.setCurrent(session.game.index);
      if (session.game && !session.blank) {
        showHeading(session.report.games[session.game.index]);
      } else {
        byId('title').textContent = session.blank ? 'A new sheet' : 'No game';
        byId('subtitle').textContent = session.blank ? 'Move a piece on either board to begin.' : 'There is nothing to show.';
      }
    });
    session.addEventListener('stop', () => {
      const nowhere = { kind: /** @type {const} */ ('start') };
      stage.show(session.stop ?? { item: nowhere, standing: nowhere, findings: [] }, session.finding);
      if (!session.stop) stage.say(session.failure || 'The text holds no game.', 'error');
    });
  }

  #setUpTools() {
    const { session } = this;
    for (const { name, text, tab } of EXAMPLES) {
      addButton(byId('examples'), '', name, () => {
        session.enqueueUnchecked(() => this.#replaceText(text, 'The example stands in place of your draft.'));
        session.enqueue(() => (tab === 'findings' ? openTab(tab) : revealTab(tab)));
      });
    }
    listenForFiles((files) => session.enqueueUnchecked(async () => this.#openFiles(await loadFiles(files))));
    byId('new-game').addEventListener('click', () => session.enqueue(() => this.#addGame()));
    byId('clear').addEventListener('click', () => session.enqueueUnchecked(() => this.#replaceText('', 'The text is cleared.')));
    byId('undo').addEventListener('click', () => this.editor.undo());
    byId('redo').addEventListener('click', () => this.editor.redo());
    addEventListener('keydown', (event) => {
      const hasOwnUndo = event.target instanceof Element && event.target.closest('input, dialog, [contenteditable]');
      if (hasOwnUndo || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
      event.preventDefault();
      if (event.shiftKey) this.editor.redo();
      else this.editor.undo();
    });
  }

  async #setUpSettings() {
    const menus = await patientEngine.ask({ content: '', settings: {} }, 'menus');
    for (const { name, letters } of menus.letters) addText(byId('pieces'), 'option', '', `${nameOfLetters(name)}: ${letters}`).setAttribute('value', name);
    offerTiebreaks(menus.tiebreaks);
    for (const name of SETTING_NAMES) {
      inputById(name).value = this.#settings[name] ?? '';
      inputById(name).addEventListener('change', () => {
        const { value } = inputById(name);
        this.session.enqueueUnchecked(async () => {
          this.#settings = { ...this.#settings, [name]: value };
          this.#saveDraft();
          if (name === 'encoding' && this.#files.length) await this.#openFiles(this.#files);
          else this.#read(this.session.source.content);
        });
      });
    }
  }

  /** @param {string | Uint8Array} [content] A file's bytes, if the text is still that file's. */
  #read(content) {
    this.session.read(this.#settings, content instanceof Uint8Array ? content : undefined);
    byId('page').classList.toggle('blank', this.session.blank);
    this.#dimIdleTools();
  }

  /** A dimmed button still takes a click, as an action that waits before it may give it work. */
  #dimIdleTools() {
    const typed = this.details.unwritten.length > 0;
    const hasWork = { undo: typed || this.editor.canUndo, redo: this.editor.canRedo, clear: typed || this.editor.length > 0 };
    for (const [id, has] of Object.entries(hasWork)) byId(id).setAttribute('aria-disabled', String(!has));
  }

  #onEdit() {
    this.#files = [];
    hideToast(); // its Undo would now undo something else
    this.#read();
    this.#saveDraftSoon();
  }

  #onTyping() {
    this.#dimIdleTools();
    this.#saveDraftSoon();
  }

  #saveDraftSoon() {
    clearTimeout(this.#saveTimer);
    this.#draftSize = Math.max(this.#draftSize, this.editor.length);
    if (this.#draftSize < LONG_DRAFT.characters) this.#saveDraft();
    else this.#saveTimer = window.setTimeout(() => this.#saveDraft(), LONG_DRAFT.pauseMilliseconds);
  }

  async #saveDraft() {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = 0;
    const kept = await this.drafts.save({ editor: this.editor.save(), settings: this.#settings, fields: this.details.unwritten });
    if (!kept && !this.#toldOfLostDraft) toast('This browser does not keep the draft. Save your games before you close the page.');
    this.#toldOfLostDraft ||= !kept;
  }

  /** @param {LoadedFile[]} files */
  async #openFiles(files) {
    this.#files = files; // so that choosing an encoding tries them again
    const text = await decodeFiles(files, this.#settings);
    const name = files.length === 1 ? files[0].name : `${files.length} files`;
    this.#replaceText(text, `Opened ${name} in place of your draft.`);
    this.#files = files;
    if (files.length === 1) this.#read(files[0].bytes);
    this.session.showGame();
  }

  /**
   * @param {string} text
   * @param {string} message Shown, with a way back, if a draft is replaced.
   */
  #replaceText(text, message) {
    const hadDraft = !this.session.blank;
    this.editor.replaceAll(text);
    scrollTo(0, 0); // in a narrow window, to the boards
    if (hadDraft) toast(message, { brief: true, action: ['Undo', () => this.editor.undo()] });
    this.session.showGame();
  }

  async #addGame() {
    const { session, editor } = this;
    if (session.game && !session.game.editable && !(await offerConversion(session))) return;
    await session.settled();
    const { games } = session.report;
    const sheet = newSheet(session.game);
    // A second click finds the sheet of the first, with nothing entered.
    if (sheet === this.#addedSheet && editor.text.endsWith(sheet)) {
      editor.followWithCursor(editor.length);
      session.goTo(undefined);
    } else {
      const from = editor.text.trimEnd().length;
      let gap = from ? '\n\n' : '';
      if (from && games.length) gap = gapAfter(await session.engine.ask(session.source, 'game', games.length), games[games.length - 1].result);
      editor.edit([{ from, to: editor.length, insert: gap + sheet }], { from, ahead: gap.length + sheet.length });
      this.#addedSheet = sheet;
    }
    openTab('details');
  }
}

const drafts = new DraftStore();
drafts.load().then((draft) => new Page(drafts, draft));
