// Real keys and the real clipboard reach the place that they are meant for, and arrive whole.
'use strict';

const assert = require('node:assert/strict');
const { after } = require('node:test');
const { CLIPBOARD, checked, pasteByKeys, textOf } = require('./actions.js');
const { answer, endsWith, pageTest } = require('./pages.js');
const { closeBrowser, press, shows } = require('./support.js');

after(closeBrowser);

pageTest("the box for the other player's sheet keeps its keys", CLIPBOARD, async (page) => {
  const box = page.locator('#other-sheet textarea');
  await pasteByKeys(page, '1. e4 d5 *');
  await shows(page, '#summary', 'Valid');
  await page.click('#tab-repair');
  await page.click('#other-sheet summary');
  await box.click();
  await page.keyboard.type('1. Nf3 *');
  await press(page, 'ArrowLeft');
  await pasteByKeys(page, 'f5 ');
  assert.equal(await box.inputValue(), '1. Nf3 f5 *');
  await press(page, 'Control+z');
  assert.equal(await box.inputValue(), '1. Nf3 *');
  await checked(page);
  assert.equal(await textOf(page), '1. e4 d5 *');
  assert.notEqual(await page.getAttribute('#flip', 'aria-pressed'), 'true');
});

pageTest('a paste outside the editor adds games at the end, and leaves the others whole', CLIPBOARD, async (page) => {
  const cases = [
    ['1. e4 d5 2. Be2 *', '[White "Ada"]\n\n1.d4 e5 *', '[White "Ada"]  1.d4 e5 *'],
    ['1. e4 d5', 'd4 e5', '1. d4 e5 *'],
    ['[White "Ada"]', '[Black "Bo"] 1. c4 *', '[Black "Bo"] 1. c4 *'],
    ['1. e4 d5 {open', '1\td4\te5\n', '1. d4 e5 *'],
  ];
  for (const [text, pasted, ending] of cases) {
    await page.click('.cm-content');
    await press(page, 'Control+a');
    await pasteByKeys(page, text);
    await press(page, 'Escape', 'Home', 'ArrowRight');
    await pasteByKeys(page, pasted);
    await shows(page, '#toast:visible', 'Added 1 game at the end.');
    await endsWith(page, ending);
    await shows(page, '#all-games', 'Game 2 of 2');
    await press(page, 'Control+z');
    await endsWith(page, text);
    assert.equal(await textOf(page), text);
  }
});

pageTest('a paste outside the editor asks before it turns a table into PGN', CLIPBOARD, async (page) => {
  await pasteByKeys(page, '1\te4\td5\n');
  await press(page, 'Escape');
  await pasteByKeys(page, '1. d4 *');
  await answer(page, 'Turn it into PGN');
  await shows(page, '#all-games', 'Game 2 of 2');
  await shows(page, '#summary', '2 valid games');
});

pageTest('an edit that would make the text too long announces no success', CLIPBOARD, async (page) => {
  const game = `[White "Ada"]\n\n1. e4 {${`${'word '.repeat(200)}\n`.repeat(5100)}} *`;
  await pasteByKeys(page, game);
  await shows(page, '#summary', 'Valid');
  await press(page, 'Escape', 'Control+v');
  await shows(page, '#toast', 'at most 10 MB');
  assert.ok(await page.isHidden('#picker'));
});

const MANY_GAMES = '[White "Ada"]\n\n1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0\n\n'.repeat(8000);

pageTest('a word that is composed during a long check arrives as it was typed', CLIPBOARD, async (page) => {
  const keyboard = await page.context().newCDPSession(page);
  await pasteByKeys(page, `${MANY_GAMES}1. e4 {`);
  for (const text of ['g', 'go', 'goo', 'good']) await keyboard.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await keyboard.send('Input.insertText', { text: 'good' });
  await page.keyboard.type('} *');
  await endsWith(page, '1. e4 {good} *');
  await shows(page, '#summary', '8,001 valid games');
});

pageTest('a cut during a long check copies all that it takes', CLIPBOARD, async (page) => {
  await pasteByKeys(page, `${MANY_GAMES}{last}`);
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await press(page, 'Control+a', 'Control+x');
  await page.waitForSelector('.cm-placeholder');
  assert.ok((await page.evaluate(() => navigator.clipboard.readText())) === `${MANY_GAMES}{last}`);
});

pageTest('a line does not wrap inside a result', CLIPBOARD, async (page) => {
  await pasteByKeys(page, `{${'1-0 1/2-1/2 O-O-O 0-1 '.repeat(40)}} *`);
  await page.waitForSelector('.unbroken');
  assert.deepEqual(await page.$$eval('.unbroken', (words) => words.map((word) => word.getClientRects().length)), Array(160).fill(1));
});
