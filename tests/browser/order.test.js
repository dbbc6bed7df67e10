// Edits happen in the order in which they were made, and choices outlast a reload.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { after } = require('node:test');
const { CLIPBOARD, checked, paste, pasteByKeys, textOf, touch } = require('./actions.js');
const { atBothSizes, endsWith, pageTest } = require('./pages.js');
const { SIZES, closeBrowser, isOnScreen, shows } = require('./support.js');

after(closeBrowser);

/** Leaves the field open. */
async function typeInto(page, name, value) {
  await page.click('#tab-details');
  await page.locator(`#tag-${name}`).pressSequentially(value);
}

/** The ways to a button: a phone's browser may leave the focus in the field. */
const PRESSES = {
  'a tap': [SIZES.phone, (page, selector) => page.locator(selector).tap({ force: true })],
  'a tap that leaves the field open': [SIZES.phone, (page, selector) => page.locator(selector).dispatchEvent('click')],
  'a click': [SIZES.desktop, (page, selector) => page.locator(selector).click({ force: true })],
};

for (const [way, [device, press]] of Object.entries(PRESSES)) {
  pageTest(`a field is written before ${way} acts`, device, async (page) => {
    await touch(page, 'A e2', 'A e4', 'A d7', 'A d5', 'A f1', 'A e2');
    await endsWith(page, '1. e4 d5 2. Be2 *');
    const entered = await textOf(page);
    await typeInto(page, 'White', 'Ada');
    await press(page, '#undo');
    await page.waitForSelector('#redo[aria-disabled=false]');
    await checked(page);
    assert.equal(await textOf(page), entered);
    assert.equal(await page.inputValue('#tag-White'), '');
    await press(page, '#redo');
    await shows(page, '#title', 'Ada – ?');

    await typeInto(page, 'Date', '2026.03.14');
    await press(page, '#new-game');
    await shows(page, '#all-games', 'Game 2 of 2');
    assert.equal(await page.inputValue('#tag-Date'), '2026.03.14');

    await typeInto(page, 'Black', 'Bo');
    await press(page, '#previous-game');
    await shows(page, '#all-games', 'Game 1 of 2');
    assert.equal(await page.textContent('#title'), 'Ada – ?');
    await press(page, '#next-game');
    await shows(page, '#title', '? – Bo');

    await typeInto(page, 'White', 'Cy');
    await press(page, '#clear');
    await shows(page, '#summary', 'Nothing to check yet');
    assert.equal(await page.inputValue('#tag-White'), '');
    await press(page, '#undo');
    await shows(page, '#title', 'Cy – Bo');
  });
}

pageTest('a name stays out of the example that is tapped next', SIZES.phone, async (page) => {
  await typeInto(page, 'White', 'Zed');
  await page.locator('#examples >> text=A false mate').dispatchEvent('click');
  await shows(page, '#status', 'is not mate');
  assert.doesNotMatch(await textOf(page), /Zed/);
  await page.click('#undo');
  await shows(page, '#title', 'Zed – ?');
});

pageTest('a piece is picked up at once after a name is typed', {}, async (page) => {
  await paste(page, '1. e4 *');
  await typeInto(page, 'White', 'Ada');
  await touch(page, 'A d7');
  await shows(page, '#title', 'Ada – ?');
  await shows(page, '#status', 'The pawn on d7 can go to');
  await touch(page, 'A d5');
  await endsWith(page, '1. e4 d5 *');
});

atBothSizes('New game adds one game, whatever stands before it', {}, async (page) => {
  for (const text of ['1. e4 *', '[White "Ada"]', '[White "Ada"]\n[Result "1-0"]\n\n{no moves}', '1. e4 ; a remark', '1. e4 d5 2.', '1. e4 {open']) {
    await paste(page, text);
    await page.dblclick('#new-game');
    await touch(page, 'A h2', 'A h3');
    await endsWith(page, '1. h3 *');
    await shows(page, '#all-games', 'Game 2 of 2');
    assert.equal(await page.textContent('#title'), 'Unnamed game', text);
    assert.ok((await textOf(page)).startsWith(text), text);
  }
});

pageTest('Tie-breaks, Larger and Flip outlast a reload', SIZES.phone, async (page) => {
  await paste(page, fs.readFileSync('corpus/invented-event.pgn', 'utf8'));
  await page.click('#flip');
  await page.click('.enlarge');
  await page.click('#tab-table');
  await page.click('#tiebreak-box summary');
  await page.getByLabel(/Tie-break 1 /).selectOption('bh-c1');
  await page.getByLabel(/Tie-break 2 /).selectOption('bwg');
  await shows(page, '#standings table', 'BWG');
  const table = await page.textContent('#standings table');
  await page.reload();
  await checked(page);
  assert.equal(await page.getAttribute('#flip', 'aria-pressed'), 'true');
  assert.equal(await page.getAttribute('#board-A use[data-square=e1]', 'y'), '0');
  assert.equal(await page.locator('#stage.enlarged').count(), 1);
  await page.click('#tab-table');
  await shows(page, '#standings table', table);
});

atBothSizes('the game, the move and the open tab outlast a reload', {}, async (page) => {
  await paste(page, Array.from({ length: 70 }, (_, index) => `[White "Ada ${index + 1}"]\n\n1. e4 d5 2. Be2 *\n\n`).join(''));
  for (const button of ['#previous-game', '#previous-game', '#last', '#back', '#tab-details']) await page.click(button);
  await shows(page, '#status', /^1\.\.\. d5/);
  await page.reload();
  await shows(page, '#all-games', 'Game 68 of 70');
  await shows(page, '#status', /^1\.\.\. d5/);
  assert.equal(await page.inputValue('#tag-White:visible'), 'Ada 68');
  await page.locator('#editor').scrollIntoViewIfNeeded();
  assert.ok(await isOnScreen(page, '.current-move'));
});

pageTest('New game brings the boards back on a small screen', { ...SIZES.phone, viewport: { width: 375, height: 553 } }, async (page) => {
  await paste(page, '1. e4 *');
  await typeInto(page, 'White', 'Ada');
  await page.tap('#new-game');
  await shows(page, '#all-games', 'Game 2 of 2');
  assert.ok(await isOnScreen(page, '#board-A'));
});

/** Until `releaseEngine` is called in the page, the engine is as slow as on a very long text. */
function holdEngine(page) {
  return page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const { promise, resolve } = Promise.withResolvers();
    window.releaseEngine = resolve;
    Worker.prototype.postMessage = function held(message) {
      promise.then(() => postMessage.call(this, message));
    };
  });
}

atBothSizes('Select all takes in the field that was open, so typing replaces the whole text', {}, async (page) => {
  await page.click('#tab-details');
  // A date is written only when the engine has read it.
  for (const [name, value] of [['White', 'Ada'], ['Date', '2026.03.14']]) {
    await page.fill('.cm-content', '1. d4 *');
    await checked(page);
    if (name === 'Date') await holdEngine(page);
    await page.fill(`#tag-${name}`, value);
    await page.fill('.cm-content', '1. c4 *');
    await page.evaluate(() => window.releaseEngine?.());
    await checked(page);
    assert.equal(await textOf(page), '1. c4 *');
    await page.click('#undo');
    await endsWith(page, `[${name} "${value}"]  1. d4 *`);
  }
});

pageTest('typing behind a slow paste is not called valid, and stays with its game', CLIPBOARD, async (page) => {
  await paste(page, '1. e4 d5 2. Nf3');
  await page.keyboard.press('Escape');
  await holdEngine(page);
  await pasteByKeys(page, '[White "Ada"]\n\n1. d4 *');
  await page.click('.cm-content');
  await page.keyboard.type(' Ke');
  assert.equal(await page.getAttribute('#summary', 'aria-busy'), 'true');
  await page.evaluate(() => window.releaseEngine());
  await checked(page);
  await page.keyboard.type('3');
  await checked(page);
  assert.equal(await textOf(page), '1. e4 d5 2. Nf3 Ke3\n\n[White "Ada"]\n\n1. d4 *');
  await shows(page, '#summary', '1 invalid');
});
