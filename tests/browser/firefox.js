// A short run of the page and the viewer in a second engine. `make test-firefox` starts it.
// Playwright needs its own build of Firefox, so Puppeteer drives the system's.
'use strict';

const assert = require('node:assert/strict');
const { execSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { setTimeout: pause } = require('node:timers/promises');
const { pathToFileURL } = require('node:url');
const { launch } = require('puppeteer-core');
const { PATIENCE_MILLISECONDS, folder, isOnScreen, press, program, squares, writePage } = require('./support.js');

const FALSE_MATE = '1. e4 d5 2. Be2 Nf6 3. Bb5# 1-0';
const downloads = fs.mkdtempSync(path.join(folder, 'downloads-'));
let firefox;

before(async () => {
  firefox = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? execSync('command -v firefox-esr || command -v firefox').toString().trim(),
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': downloads, 'browser.download.alwaysOpenPanel': false },
    timeout: PATIENCE_MILLISECONDS,
  });
});
after(() => firefox?.close());

async function visit(file, viewport, body) {
  const page = await firefox.newPage();
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  await page.setViewport(viewport);
  await page.goto(pathToFileURL(file).href);
  await body(page);
  assert.deepEqual(problems, []);
}

/** Reads again and again, until the text holds what is wanted. */
async function becomes(read, wanted) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (let text = await read(); !text.includes(wanted); text = await read()) {
    assert.ok(Date.now() < deadline, `${JSON.stringify(text)} lacks ${wanted}`);
    await pause(50);
  }
}

const shows = (page, selector, wanted) => becomes(() => page.evaluate((found) => document.querySelector(found)?.textContent ?? '', selector), wanted);

/** The middle of a square of board A. */
function pointOf(page, square) {
  return page.$eval('#board-A', (svg, [file, rank]) => {
    const { x, y } = new DOMPoint('abcdefgh'.indexOf(file) * 40 + 20, (8 - rank) * 40 + 20).matrixTransform(svg.getScreenCTM());
    return [x, y];
  }, square);
}

function readDownloads() {
  return fs.readdirSync(downloads).filter((name) => name.endsWith('.pgn')).map((name) => fs.readFileSync(path.join(downloads, name), 'utf8')).join('');
}

test('Firefox: the page checks a game, takes moves, keeps the draft and saves', () => visit(process.env.PAGE, { width: 1200, height: 700 }, async (page) => {
  await shows(page, '#title', 'A new sheet');
  await page.click('.cm-content');
  await page.keyboard.type(FALSE_MATE);
  await shows(page, '#findings', 'Bb5 is not mate');
  await shows(page, '#summary', 'Invalid');

  await page.click('#clear');
  await shows(page, '#title', 'A new sheet');
  await page.mouse.move(...(await pointOf(page, 'e2')));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, 'e4')), { steps: 3 });
  await page.mouse.up();
  await shows(page, '.cm-content', '1. e4 *');
  for (const square of ['d7', 'd5', 'f1', 'e2', 'd5', 'e4', 'e2', 'b5']) await page.mouse.click(...(await pointOf(page, square)));
  await shows(page, '#status', 'Checkmate');

  await page.click('#tab-save');
  await page.click('[aria-label="Download Clean PGN"]');
  await becomes(readDownloads, '\n1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0\n');
  assert.equal(program(['convert'], readDownloads()), readDownloads());

  await page.reload();
  await shows(page, '.cm-content', '3. Bb5# 1-0');
  await shows(page, '#summary', '✓ Valid');
}));

test('Firefox: the viewer finds a game and draws its error, in a small window', () => {
  const file = writePage(['annotate', '--to'], `1. d4 *\n\n[White "Ada Example"] ${FALSE_MATE}`);
  return visit(file, { width: 375, height: 553 }, async (page) => {
    await page.click('#all-games');
    await page.type('#search', 'ada 1-0');
    await press(page, 'Enter', 'End');
    await shows(page, '#status', 'Bb5 is not mate');
    assert.deepEqual(await squares(page, '#board-A .mark-legal'), ['d7']);
    for (const part of ['#board-A', '#board-B', '#status', '#score [aria-current]']) assert.ok(await isOnScreen(page, part), part);
  });
});
