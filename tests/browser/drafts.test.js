// The draft survives other tabs, and older versions of the page.
'use strict';

const assert = require('node:assert/strict');
const { after } = require('node:test');
const { CLIPBOARD, checked, drop, paste, pasteByKeys, textOf } = require('./actions.js');
const { answer, atBothSizes, endsWith, pageTest } = require('./pages.js');
const { closeBrowser, press, shows } = require('./support.js');

after(closeBrowser);

/** The texts of all stored drafts, once the page's own saves are done: the one under way, and the one after it. */
function storedTexts(page) {
  const read = () => page.evaluate(() => new Promise((resolve) => {
    indexedDB.open('alicepgn').onsuccess = ({ target }) => {
      target.result.transaction('drafts').objectStore('drafts').getAll().onsuccess = ({ target: { result } }) => resolve(result.map(({ editor }) => editor.doc).sort());
    };
  }));
  return read().then(read);
}

async function newTab(page) {
  await storedTexts(page);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await checked(tab);
  return tab;
}

async function reload(page) {
  await storedTexts(page);
  await page.reload();
  await checked(page);
}

pageTest("a setting in an older tab leaves the newer tab's draft", {}, async (older) => {
  await paste(older, '1. e4 *');
  const newer = await newTab(older);
  await paste(newer, '1. e4 d5 2. Be2 *');
  await shows(older, '#toast', 'Another tab has a different draft. Both are kept.');
  await older.click('#tab-settings');
  await older.selectOption('#en-passant', 'either');
  await newer.waitForSelector('#drafts');
  await reload(newer);
  assert.equal(await textOf(newer), '1. e4 d5 2. Be2 *');
  assert.equal(await textOf(await newTab(older)), '1. e4 d5 2. Be2 *');
  await reload(older);
  assert.equal(await textOf(older), '1. e4 *');
  assert.equal(await older.inputValue('#en-passant'), 'either');
});

atBothSizes('the drafts of two tabs outlast both, and either can be opened or discarded', {}, async (older) => {
  await paste(older, '1. e4 *');
  const newer = await newTab(older);
  await paste(newer, '1. e4 d5 *');
  await storedTexts(newer);
  await newer.close();
  await paste(older, '1. e4 e5 *');
  const page = await newTab(older);
  await older.goto('about:blank');
  assert.equal(await textOf(page), '1. e4 e5 *');
  await page.click('#drafts');
  await answer(page, '1. e4 d5 *');
  await endsWith(page, '1. e4 d5 *');
  await page.click('#undo');
  await endsWith(page, '1. e4 *');
  assert.deepEqual(await storedTexts(page), ['1. e4 *', '1. e4 e5 *']);
  await page.click('#drafts');
  await answer(page, 'Discard it');
  await page.waitForSelector('#drafts', { state: 'hidden' });
  assert.deepEqual(await storedTexts(page), ['1. e4 *']);
  await page.click('#toast >> text=Undo');
  await page.waitForSelector('#drafts');
  assert.deepEqual(await storedTexts(page), ['1. e4 *', '1. e4 e5 *']);
});

pageTest('one tab leaves one draft, however fast it is typed into', {}, async (page) => {
  await page.locator('.cm-content').pressSequentially('1. e4 d5 2. Be2');
  await reload(page);
  await page.locator('.cm-content').pressSequentially(' dxe4');
  await endsWith(page, '1. e4 d5 2. Be2 dxe4');
  assert.deepEqual(await storedTexts(page), ['1. e4 d5 2. Be2 dxe4']);
  assert.ok(await page.isHidden('#drafts'));
  assert.ok(await page.isHidden('#toast'));
});

pageTest('a draft in the first form opens, with its history, settings and half-typed field', {}, async (page) => {
  const selection = (at) => ({ ranges: [{ anchor: at, head: at }], main: 0 });
  const draft = {
    editor: { doc: '1. Sf3 {Šťastný} *', selection: selection(18), history: { done: [{ changes: [[18]], startSelection: selection(0), selectionsAfter: [] }], undone: [] } },
    settings: { pieces: 'de', encoding: 'windows-1250' },
    fields: [{ index: 0, name: 'White', value: 'Ada Example' }],
  };
  await page.evaluate((stored) => new Promise((resolve) => {
    indexedDB.open('alicepgn').onsuccess = ({ target }) => {
      const transaction = target.result.transaction('drafts', 'readwrite');
      transaction.objectStore('drafts').put(stored, 'draft');
      transaction.oncomplete = resolve;
    };
  }), draft);
  await reload(page);
  await endsWith(page, '[White "Ada Example"]  1. Sf3 {Šťastný} *');
  await shows(page, '#summary', 'Valid');
  await page.waitForFunction(() => document.getElementById('pieces').value === 'de');
  await drop(page, 'unicode.pgn', '[White "Dvořák"] 1. e4 *');
  await shows(page, '#title', 'Dvořák');
  for (let step = 0; step < 3; step++) await page.click('#undo');
  await shows(page, '#summary', 'Nothing to check yet');
  assert.deepEqual(await storedTexts(page), ['']);
});

/** Leaves the page with an older draft than the tab that it gives. */
async function goOnInNewTab(older) {
  await pasteByKeys(older, '1. e4 *');
  await endsWith(older, '1. e4 *');
  const newer = await newTab(older);
  await newer.click('.cm-content');
  await press(newer, 'Control+a');
  await pasteByKeys(newer, '1. d4 *');
  await shows(newer, '#toast', 'Both are kept');
  await shows(older, '#toast', 'Both are kept');
  return newer;
}

pageTest('an idle tab keeps its text when a newer one goes on from it', CLIPBOARD, async (older) => {
  await goOnInNewTab(older);
  await reload(older);
  assert.equal(await textOf(older), '1. e4 *');
  assert.equal(await textOf(await newTab(older)), '1. d4 *');
});

pageTest('a draft that another tab has open cannot be discarded', CLIPBOARD, async (older) => {
  await goOnInNewTab(older);
  await older.click('#drafts');
  await shows(older, '#choice[open]', 'which another tab has open');
  assert.doesNotMatch(await older.textContent('#choice'), /Discard/);
});

pageTest('without locks, a tab saves its discarded draft again', CLIPBOARD, async (older) => {
  await older.evaluate(() => delete Navigator.prototype.locks);
  const newer = await goOnInNewTab(older);
  const key = await newer.evaluate(() => sessionStorage.getItem('alicepgn-draft'));
  await older.click('#drafts');
  await answer(older, 'Discard it');
  await newer.waitForFunction((discarded) => sessionStorage.getItem('alicepgn-draft') !== discarded, key, { polling: 20 });
  await reload(newer);
  assert.equal(await textOf(newer), '1. d4 *');
});

/** From now on no save is finished, as on a slow disk. */
function stallSaves(page) {
  return page.evaluate(() => new Promise((resolve) => {
    const { commit } = IDBTransaction.prototype;
    window.saves = 0;
    IDBTransaction.prototype.commit = function counted() {
      window.saves++;
      if (!window.isLeaving) commit.call(this);
      else this.abort();
    };
    addEventListener('beforeunload', () => (window.isLeaving = true));
    indexedDB.open('alicepgn').onsuccess = ({ target }) => {
      const store = target.result.transaction('drafts', 'readwrite').objectStore('drafts');
      const keepBusy = () => (store.count().onsuccess = keepBusy);
      keepBusy();
      resolve();
    };
  }));
}

pageTest('keys share a save, and outlast a reload that comes before it', {}, async (page) => {
  await paste(page, '1. e4 d5');
  await storedTexts(page);
  await stallSaves(page);
  await page.keyboard.type(' 2. Be2 dxe4');
  assert.equal(await page.evaluate(() => window.saves), 1);
  await page.reload();
  await checked(page);
  assert.equal(await textOf(page), '1. e4 d5 2. Be2 dxe4');
  assert.deepEqual(await storedTexts(page), ['1. e4 d5 2. Be2 dxe4']);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes('unsaved'))), []);
});

pageTest('keys that wait behind a slow action outlast a reload', {}, async (page) => {
  await paste(page, '1. e4 d5');
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await page.click('#new-game');
  await page.click('.cm-content');
  await page.keyboard.type(' 2. Be2');
  await page.reload();
  await checked(page);
  assert.equal(await textOf(page), '1. e4 d5 2. Be2');
});
