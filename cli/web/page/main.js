// Starts the browser page, and joins its parts: the editor holds the text, the session has it
// checked, and the stage and the panels show what the session learns.
import { addButton, addText, byId, counted, inputById, markOverflow, takesKeys } from '../dom.js';
import { showHeading } from '../games.js';
import { appendGames, changeOfAppending } from './append.js';
import { setUpArticles } from './articles.js';
import { offerConversion } from './conversion.js';
import { Details } from './details.js';
import { guardDialogs, hideToastOfText, toast, toastError } from './dialogs.js';
import { DraftStore } from './draft.js';
import { Editor, TOO_LARGE, withoutMarks } from './editor.js';
import { newSheet } from './edits.js';
import { patientEngine } from './engine.js';
import { Entry } from './entry.js';
import { EXAMPLES } from './examples.js';
import { listenForFiles, readFiles } from './files.js';
import { setUpFindings } from './findings.js';
import { continueGame } from './fragment.js';
import { listenToBoards } from './gestures.js';
import { setUpGuide } from './guide.js';
import { DraftKeeper } from './keeper.js';
import { keepPlace } from './place.js';
import { recall, remember } from './preferences.js';
import { RepairPanel } from './repairs.js';
import { setUpSaving } from './save.js';
import { Session } from './session.js';
import { offerTiebreaks, setUpStandings } from './standings.js';
import { openTab, revealTab, setUpTabs } from './tabs.js';
import { PageGameList, PageStage } from './turns.js';

/** @import { Settings } from './answers.js' */
/** @import { Draft } from './draft.js' */

const SETTING_NAMES = ['en-passant', 'pieces', 'board-marks', 'variant'];

/** @param {string} name Of a set of piece letters: a language's code, or a program. */
function nameOfLetters(name) {
  /** @type {Record<string, string | undefined>} */
  const programs = { popeye: 'Popeye', vchess: 'vchess.club' };
  return programs[name] ?? new Intl.DisplayNames('en', { type: 'language' }).of(name);
}

class Page {
  /** @type {Settings} */
  #settings = {};
  /** The one that New game added last. */
  #addedSheet = '';

  /**
   * @param {DraftStore} drafts
   * @param {Draft | undefined} draft
   */
  constructor(drafts, draft) {
    this.drafts = drafts;
    /** @type {Editor} */
    this.editor = new Editor(byId('editor'), {
      onEdit: () => this.#onEdit(),
      onPaste: (span) => this.session.showFirstErrorIn(span),
      onCursor: () => this.session.goTo(undefined),
      onTooLarge: () => toast(TOO_LARGE),
      enqueue: (action) => this.session.enqueueUnchecked(action),
    });
    /** @type {Session} */
    this.session = new Session(this.editor);
    guardDialogs();
    setUpTabs();
    markOverflow('#games, #status, #caption, #welcome, #tabs, [role=tabpanel], .cm-scroller, .scroll, dialog');
    setUpFindings(this.session);
    this.details = new Details(this.session, () => this.#onTyping());
    setUpStandings(this.session);
    setUpSaving(this.session);
    this.noteProse = setUpArticles(this.session);
    this.repairs = this.#setUpStage();
    this.#setUpTools();
    setUpGuide();
    this.keeper = new DraftKeeper(drafts, this.session, {
      take: () => ({ editor: this.editor.save(), settings: this.#settings, fields: this.details.unwritten, repair: this.repairs.unwritten }),
      show: (shown) => this.#showDraft(shown),
    });
    if (draft) this.keeper.show(draft);
    else this.#read();
    keepPlace(this.session);
    this.#setUpSettings().catch(toastError);
    // Over a draft, the keys belong to the boards. On a touch screen, the focus would bring up the keyboard.
    if (this.session.blank && matchMedia('(pointer: fine)').matches) this.editor.focus();
  }

  /** @param {Draft} draft */
  #showDraft({ editor, settings, fields = [], repair }) {
    // An older draft also has an encoding, which now belongs to a file.
    this.#settings = Object.fromEntries(SETTING_NAMES.map((name) => [name, settings[name] ?? '']));
    this.#showSettings();
    this.editor.restore(editor);
    this.repairs.restore(repair);
    hideToastOfText();
    this.#read();
    this.details.restore(fields);
  }

  #setUpStage() {
    const { session } = this;
    /** @type {PageStage} */
    const stage = new PageStage(session, (stop) => (repairs.previewing ? repairs.preview(stop) : session.stepTo(stop)));
    const repairs = new RepairPanel(session, stage, () => this.#keepEdit());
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
    return repairs;
  }

  #setUpTools() {
    const { session } = this;
    for (const { name, text, tab } of EXAMPLES) {
      addButton(byId('examples'), '', name, () => {
        session.enqueueUnchecked(() => this.#replaceText(text, 'The example stands in place of your draft.'));
        session.enqueue(() => (tab === 'findings' ? openTab(tab) : revealTab(tab)));
      });
    }
    listenForFiles((files) => session.enqueueUnchecked(() => this.#openFiles(files)));
    byId('new-game').addEventListener('click', () => session.enqueue(() => this.#addGame()));
    byId('clear').addEventListener('click', () => session.enqueueUnchecked(() => this.#replaceText('', 'The text is cleared.')));
    byId('undo').addEventListener('click', () => this.editor.undo());
    byId('redo').addEventListener('click', () => this.editor.redo());
    addEventListener('paste', (event) => {
      const text = withoutMarks(event.clipboardData?.getData('text/plain') ?? '');
      if (!text || event.defaultPrevented || takesKeys(event.target)) return;
      event.preventDefault();
      session.enqueue(() => (session.blank ? this.#replaceText(text, '') : this.#pasteGames(text)));
    });
    addEventListener('keydown', (event) => {
      if (takesKeys(event.target) || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
      event.preventDefault();
      if (event.shiftKey) this.editor.redo();
      else this.editor.undo();
    });
  }

  async #setUpSettings() {
    const menus = await patientEngine.ask({ content: '', settings: {} }, 'menus');
    for (const { name, letters } of menus.letters) addText(byId('pieces'), 'option', '', `${nameOfLetters(name)}: ${letters}`).setAttribute('value', name);
    offerTiebreaks(menus.tiebreaks);
    this.#showSettings();
    for (const name of SETTING_NAMES) {
      inputById(name).addEventListener('change', () => {
        const { value } = inputById(name);
        this.session.enqueueUnchecked(() => {
          this.#settings = { ...this.#settings, [name]: value };
          this.keeper.saveSoon();
          this.#read();
        });
      });
    }
  }

  #showSettings() {
    for (const name of SETTING_NAMES) inputById(name).value = this.#settings[name] ?? '';
  }

  #read() {
    this.session.read(this.#settings);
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
    hideToastOfText();
    this.#read();
    this.#keepEdit();
  }

  #onTyping() {
    this.#dimIdleTools();
    this.#keepEdit();
  }

  #keepEdit() {
    this.drafts.noteEdit();
    this.keeper.saveSoon();
  }

  /** @param {File[]} files */
  async #openFiles(files) {
    const name = files.length === 1 ? files[0].name : `${files.length} files`;
    this.#replaceText(await readFiles(files, this.#settings), `Opened ${name} in place of your draft.`);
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

  /** @param {string} text Pasted outside the editor, where the reader has placed no cursor for it. */
  async #pasteGames(text) {
    const { session, editor } = this;
    const source = { content: text.replace(/\r\n?/g, '\n'), settings: this.#settings };
    const report = await patientEngine.ask(source, 'check');
    if (await continueGame(session, source, report)) return;
    if (report.isProse) this.noteProse(source.content);
    const added = await appendGames(session, source, report);
    if (!added) return;
    session.showGame(session.report.games.length - added);
    toast(`Added ${counted(added, 'game')} at the end.`, { brief: true, action: ['Undo', () => editor.undo()] });
  }

  async #addGame() {
    const { session, editor } = this;
    if (session.game && !session.game.editable && !(await offerConversion(session))) return;
    await session.settled();
    const sheet = newSheet(session.game);
    // A second click finds the sheet of the first, with nothing entered.
    if (sheet === this.#addedSheet && editor.text.endsWith(sheet)) {
      editor.followWithCursor(editor.length);
      session.goTo(undefined);
    } else {
      const change = await changeOfAppending(session, sheet);
      editor.edit([change], { from: change.from, ahead: change.insert.length });
      this.#addedSheet = sheet;
    }
    openTab('details');
    scrollTo(0, 0);
  }
}

const drafts = new DraftStore();
drafts.load().then((draft) => new Page(drafts, draft));
