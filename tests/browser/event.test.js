// The page that `publish` writes: standings whose results lead to their games.
'use strict';

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { after, test } = require('node:test');
const { MARKUP, SIZES, closeBrowser, folder, isOnScreen, press, program, shows, visit } = require('./support.js');
const { assertHeadsStayInView, pairings, recordOf } = require('./tables.js');

const SMALL_PHONES = [{ width: 320, height: 568 }, { width: 568, height: 320 }, { width: 667, height: 375 }];

// The bye, the forfeit and the pairing with no sheet stand among the games, so they could shift the links.
const LIST = `Invented Cup
Venue: Sampleton Hall

Round 1, 7 March 2026
Ed Fictional - bye 1
Ada Example - Bo Sample 1-0
Cy Placeholder - Di Invented +/-

Round 2, 8 March 2026
Ed Fictional - Ada Example 0-1
Bo Sample - Cy Placeholder 1/2-1/2
Di Invented - bye 1

Round 3, 9 March 2026
Di Invented - Ed Fictional 1-0
Cy Placeholder - Ada Example 0-1
Bo Sample - bye 1
`;
const SHEETS = [
  recordOf({ round: 3, white: 'Cy Placeholder', black: 'Ada Example', result: '0-1' }, `1. c4 {${MARKUP}} e6`),
  recordOf({ round: 1, white: 'Ada Example', black: 'Bo Sample', result: '1-0' }, '1. e4 d5'),
  recordOf({ round: 2, white: 'Bo Sample', black: 'Cy Placeholder', result: '1-0' }, '1. d4 e5'),
  recordOf({ round: 3, white: 'Di Invented', black: 'Ed Fictional', result: '1-0' }, '1. e4 e6 2. Ye2 ???'),
].join('');

after(closeBrowser);

function publish(list, sheets) {
  const place = fs.mkdtempSync(path.join(folder, 'private-'));
  const [listFile, sheetsFile, site] = ['results.txt', 'sheets.pgn', 'site'].map((name) => path.join(place, name));
  fs.writeFileSync(listFile, list);
  fs.writeFileSync(sheetsFile, sheets);
  program(['publish', '--results', listFile, sheetsFile, '-o', site]);
  return path.join(site, 'index.html');
}

function eventTest(name, { list = LIST, sheets = SHEETS, ...options }, body) {
  test(`event: ${name}`, () => visit(`event ${name}`, publish(list, sheets), options, body));
}

function largeEvent(players, rounds) {
  const all = pairings(players, rounds);
  const rows = all.map(({ round, white, black, result }) => `${round},${white},${black},${result}\n`);
  return { list: `Round,White,Black,Result\n${rows.join('')}`, sheets: all.map((pairing) => recordOf(pairing)).join('') };
}

const rowOf = (page, player) => page.locator('tbody tr', { hasText: player });
const printed = async (page) => execFileSync('pdftotext', ['-layout', '-', '-'], { input: await page.pdf() }).toString().split('\f').slice(0, -1);

for (const [size, device] of Object.entries(SIZES)) {
  eventTest(`each result leads to its game, and Back to the standings: ${size}`, device, async (page) => {
    await shows(page, '#event h1', 'Invented Cup');
    await shows(page, '#event .occasion', 'Sampleton Hall, 7–9 March 2026');
    const links = await page.locator('#event td a').all();
    assert.equal(links.length, 8);
    for (const link of links) {
      const [, white, black] = /, (.*) - (.*):/.exec(await link.getAttribute('title'));
      assert.ok([white, black].includes(await link.evaluate((element) => element.closest('tr').querySelector('th').textContent)));
      await link.click();
      await shows(page, '#title', `${white} – ${black}`);
      assert.ok(await page.isHidden('#event'));
      assert.ok(await isOnScreen(page, '#board-B'));
      await press(page, 'ArrowRight');
      await page.waitForURL(/ply=1/);
      await page.goBack();
      await page.waitForSelector('#event');
      assert.ok(await page.isHidden('.viewer'));
      assert.ok(await link.evaluate((element) => element === document.activeElement));
    }
  });
}

eventTest('a link to a game opens it, and the list has only games with moves', { hash: '#game=1&ply=2' }, async (page) => {
  await shows(page, '#score [aria-current]', 'd5');
  assert.equal(await page.locator('#games [role=option]').count(), 4);
  await page.click('#to-standings');
  await page.waitForSelector('#event');
  await press(page, 'ArrowLeft');
  assert.match(await page.title(), /^Invented Cup/);
  await page.goBack();
  await shows(page, '#score [aria-current]', 'd5');
});

eventTest('a disputed game is marked in the table, the legend and the viewer', {}, async (page) => {
  assert.equal(await page.locator('.conflict-mark').count(), 2);
  assert.equal(await rowOf(page, 'Cy Placeholder').locator('.conflict-mark').count(), 1);
  await shows(page, '.legend', '? marks a disputed game');
  await rowOf(page, 'Bo Sample').locator('.conflict-mark').click();
  await shows(page, '#findings', 'disputed');
  for (const place of ['#subtitle', '[aria-selected=true]']) await shows(page, `${place} .warning`, /^disputed, 1 finding$/);
});

eventTest('a small phone shows a result at once, and the tie-breaks when asked', { ...SIZES.phone, viewport: SMALL_PHONES[0] }, async (page) => {
  assert.ok(await isOnScreen(page, '#event td.result'));
  assert.equal(await page.locator('.tiebreak:visible').count(), 0);
  await page.tap('text=Show tie-breaks');
  assert.ok(await isOnScreen(page, '#event td.tiebreak'));
});

eventTest('it names no file and no option', {}, async (page) => {
  const data = await page.locator('script[type="application/json"], #event').allTextContents();
  assert.match(data.join(), /is not a piece letter/);
  assert.doesNotMatch(data.join(), /private-|\.pgn|\.txt| --[a-z]/);
});

eventTest('the standings need no scripts', { javaScriptEnabled: false }, async (page) => {
  assert.ok(await page.isVisible('#event table'));
  assert.ok(await page.isHidden('.viewer'));
});

eventTest('before any sheet is in, no result is a link', { sheets: recordOf({ round: 1, white: 'Ada Example', black: 'Bo Sample', result: '1-0' }, '') }, async (page) => {
  assert.equal(await page.locator('tbody tr').count(), 5);
  assert.equal(await page.locator('#event a').count(), 0);
  assert.doesNotMatch(await page.textContent('#event'), /Choose a result/);
});

eventTest('a phone keeps heads and names in view, and its place in the table', { ...SIZES.phone, ...largeEvent(40, 9) }, async (page) => {
  await assertHeadsStayInView(page);
  const place = () => page.$eval('.event .scroll', (frame) => [frame.scrollLeft, frame.scrollTop]);
  const link = page.locator('#event td a').last();
  const { width, height } = await link.boundingBox();
  assert.ok(width >= 44 && height >= 44);
  const before = await place();
  await link.tap();
  await page.tap('#to-standings');
  await page.waitForSelector('#event');
  assert.deepEqual(await place(), before);
});

eventTest('small phones have room for the way back', { ...SIZES.phone, hash: '#game=2' }, async (page) => {
  for (const viewport of SMALL_PHONES) {
    await page.setViewportSize(viewport);
    const [next, back] = [await page.locator('#next-game').boundingBox(), await page.locator('#to-standings').boundingBox()];
    assert.ok(next.x + next.width <= back.x && back.x + back.width <= viewport.width, JSON.stringify([viewport, next, back]));
  }
});

eventTest('it prints the table for the notice board, or the game that is open', largeEvent(30, 29), async (page) => {
  const sheets = await printed(page);
  for (const sheet of sheets) assert.match(sheet, /^\s*Invented Cup.*28 +29 +30.*Maximiliane.*signature/s);
  assert.doesNotMatch(sheets.join(), /Choose a result|Board A/);
  await page.locator('#event td a').first().click();
  await page.waitForSelector('#board-A');
  const [game, ...rest] = await printed(page);
  assert.deepEqual([/Board A/.test(game), /signature/.test(game), rest], [true, false, []]);
});
