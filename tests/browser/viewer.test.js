// Drives the pages in headless Chromium. With SCREENSHOTS set to a folder, it also saves pictures.
'use strict';

const assert = require('node:assert/strict');
const { execSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { chromium } = require('playwright-core');

const MARKUP = '</script><img src=x onerror=alert(1)><!--';
const GAMES = `
[White "Ada Example"] [Black "Bo Sample"] [Event "Invented sample"]
1. e4 d5 (1... e5 2. Qh5 Nf6 3. Qxe5#) (1... a6) 2. Be2 $1 dxe4 {Too greedy.} 3. Bb5# 1-0
[White "Núñez, Cy"] [Black "Di Invented"] 1. Nf3 e6 2. Ne5 Bc5 3. Nxf7 Kxf7 4. d4 *
[White "Bo Sample"] [Black "Ada Example"] 1. e4 d5 2. Be2 Nf6 3. Bb5# 1-0
[White "${MARKUP}"] 1. e4 {${MARKUP}} *
[FEN "8/8"] 1. e4 *`;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'alicepgn-'));
let browser;

before(async () => {
  const executablePath = process.env.CHROMIUM ?? execSync('command -v chromium || command -v chromium-browser').toString().trim();
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

/** Every test also fails on a console error, a dialog, or a request for anything but the page. */
function pageTest(name, { input = GAMES, hash = '', command = ['annotate', '--to'], ...options }, body) {
  test(name, async () => {
    const file = path.join(folder, 'page.html');
    spawnSync(process.env.ALICEPGN, [...command, 'html', '-o', file], { input });
    const page = await browser.newPage({ viewport: { width: 1360, height: 800 }, ...options });
    const problems = [];
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('dialog', (dialog) => problems.push('dialog') && dialog.dismiss());
    page.on('request', (request) => request.url().startsWith('file:') || problems.push(request.url()));
    await page.goto(`file://${file}${hash}`);
    await body(page);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`) });
    await page.close();
    assert.deepEqual(problems, []);
  });
}

const current = (page) => page.textContent('#score [aria-current]');
const squares = (page, selector) => page.$$eval(selector, (shapes) => shapes.map((shape) => shape.dataset.square));

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

pageTest('a move leaves one board and arrives on the other', {}, async (page) => {
  await press(page, 'ArrowRight');
  assert.deepEqual(await squares(page, '#board-A .mark-from, #board-B .mark-to'), ['e2', 'e4']);
  assert.deepEqual(await squares(page, '#board-A .ghost'), ['e4']);
  assert.equal(await page.getAttribute('#board-B', 'aria-label'), 'Board B: white pawn e4');
  await press(page, 'End', 'ArrowLeft');
  assert.equal(await current(page), 'dxe4');
  await press(page, 'Home');
  assert.equal(await page.textContent('#status'), 'Start position.');
});

pageTest('variations', {}, async (page) => {
  await press(page, 'ArrowRight', 'ArrowRight', 'ArrowDown', 'End');
  assert.equal(await current(page), '3. Qxe5#');
  await press(page, 'ArrowUp', 'ArrowDown', 'ArrowDown');
  assert.equal(await current(page), '1... a6');
  await page.waitForURL(new RegExp(`node=${await page.getAttribute('#score [aria-current]', 'data-id')}$`));
  await page.reload();
  assert.equal(await current(page), '1... a6');
  await page.click('text=2. Qh5');
  assert.match(await page.textContent('#status'), /leaves d1 on board A and arrives on h5 on board B/);
});

pageTest('a true mate explains each square', { hash: '#game=1&ply=5' }, async (page) => {
  assert.equal((await squares(page, '.mark-denied')).length, 5);
  assert.match(await page.textContent('#mate'), /Kd7: d7 is attacked on board A/);
});

pageTest('an illegal move is drawn', { hash: '#game=2', colorScheme: 'dark' }, async (page) => {
  await page.click('#findings button');
  assert.equal(await current(page), '3. Nxf7');
  assert.equal(await page.locator('#board-A .arrow-attempt').count(), 1);
  assert.deepEqual(await squares(page, '#board-B .mark-trouble'), ['f7']);
  assert.equal(await page.getAttribute('html', 'data-theme'), 'dark');
});

pageTest('a false mate shows its escapes', { hash: '#game=3' }, async (page) => {
  await page.click('#findings button');
  assert.equal(await page.locator('#board-B .arrow-escape').count(), 1);
  assert.deepEqual(await squares(page, '#board-A .mark-to'), ['d7']);
});

pageTest('search and filter', {}, async (page) => {
  await page.check('#only-findings');
  assert.equal(await page.locator('#games li:visible').count(), 3);
  await page.fill('#search', 'nunez');
  await page.click('#games li:visible button');
  assert.equal(await page.textContent('#title'), 'Núñez, Cy – Di Invented');
  await page.waitForURL(/#game=2&ply=0/);
});

pageTest('markup is text', { hash: '#game=4' }, async (page) => {
  assert.equal(await page.textContent('#title'), `${MARKUP} – ?`);
  assert.equal(await page.textContent('.comment'), MARKUP);
  assert.equal(await page.locator('img').count(), 0);
  await page.click('#games li:last-child button');
  assert.match(await page.textContent('#status'), /no position/);
});

pageTest('flip and copy', { permissions: ['clipboard-read', 'clipboard-write'] }, async (page) => {
  await press(page, 'f');
  assert.equal(await page.getAttribute('#board-A use[data-square=a1]', 'y'), '0');
  await page.click('#copy');
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^rnbqkbnr.* w KQkq - 0 1$/);
});

for (const colorScheme of ['light', 'dark']) {
  pageTest(`phone ${colorScheme}`, { hash: '#game=3&ply=5', colorScheme, viewport: { width: 375, height: 800 } }, async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  });
}

pageTest('print leaves out the controls', { colorScheme: 'dark', hash: '#game=1&ply=5' }, async (page) => {
  await page.emulateMedia({ media: 'print' });
  assert.equal(await page.locator('nav:visible, .controls:visible').count(), 0);
});

pageTest('a thousand games', { input: fs.readFileSync('corpus/engine-games.pgn', 'utf8').repeat(20), hash: '#game=1000&ply=21' }, async (page) => {
  assert.equal(await page.textContent('#count'), '1000 of 1000');
  console.log(`loaded in ${await page.evaluate(() => Math.round(performance.getEntriesByType('navigation')[0].loadEventEnd))} ms`);
});

pageTest('tournament', { command: ['tournament', '--format'], input: fs.readFileSync('corpus/invented-event.pgn', 'utf8').replaceAll('Di Invented', MARKUP) }, async (page) => {
  assert.ok((await page.locator('th[scope=row]').allTextContents()).includes(MARKUP));
  assert.equal(await page.locator('td.error').count(), 2);
});
