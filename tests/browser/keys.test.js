// Real keys and the real clipboard reach the place that they are meant for, and arrive whole.
'use strict';

const assert = require('node:assert/strict');
const { after } = require('node:test');
const { CLIPBOARD, checked, pasteByKeys, textOf } = require('./actions.js');
const { pageTest } = require('./pages.js');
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
