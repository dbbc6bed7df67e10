// Opens pages from disk in headless Chromium, with the network off. With SCREENSHOTS set to a folder,
// each test also saves a picture there.
'use strict';

const assert = require('node:assert/strict');
const { execSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { chromium } = require('playwright-core');

const MARKUP = '</script><img src=x onerror=alert(1)><!--';
const SIZES = {
  desktop: { viewport: { width: 1200, height: 700 } },
  phone: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
};
/** Only a page that never answers should reach this, even on a busy machine. */
const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE ?? 120_000);

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'alicepgn-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));
let launched;

function browser() {
  const executablePath = process.env.CHROMIUM ?? execSync('command -v chromium || command -v chromium-browser').toString().trim();
  return (launched ??= chromium.launch({ executablePath }));
}

async function closeBrowser() {
  await (await launched)?.close();
}

function program(args, input) {
  return spawnSync(process.env.ALICEPGN, args, { input, maxBuffer: 1 << 28 }).stdout.toString();
}

/** Writes the page that the command makes of the input, and returns its path. */
function writePage(command, input) {
  const file = path.join(folder, 'page.html');
  program([...command, 'html', '-o', file], input);
  return file;
}

/** Also fails on a console error, a dialog, or a request for anything but the page. */
async function visit(name, file, { hash = '', ...options }, body) {
  const context = await (await browser()).newContext({ ...SIZES.desktop, offline: true, ...options });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const page = await context.newPage();
  const problems = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('dialog', (dialog) => problems.push('dialog') && dialog.dismiss());
  page.on('request', (request) => /^(file|blob):/.test(request.url()) || problems.push(request.url()));
  try {
    await page.goto(pathToFileURL(file) + hash);
    await body(page);
  } finally {
    if (process.env.SCREENSHOTS) await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name.replace(/\W+/g, '-')}.png`) });
    await context.close();
    assert.deepEqual(problems, []);
  }
}

const squares = (page, selector) => page.$$eval(selector, (shapes) => shapes.map((shape) => shape.dataset.square));

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Waits until the element's text matches. A string is sought letter for letter, so "Valid" is not in "Invalid". */
async function shows(page, selector, wanted) {
  const pattern = wanted instanceof RegExp ? wanted : new RegExp(wanted.replace(/[^\w\s]/g, '\\$&'));
  await page.locator(selector, { hasText: pattern }).first().waitFor().catch(async () => {
    assert.fail(`${selector} shows ${JSON.stringify(await page.locator(selector).allTextContents())}, not ${pattern}`);
  });
}

/** Whether all of the element can be seen without scrolling anything. */
function isOnScreen(page, selector) {
  return page.$eval(selector, (element) => new Promise((resolve) => {
    new IntersectionObserver(([{ intersectionRatio }]) => resolve(intersectionRatio > 0.95)).observe(element);
  }));
}

module.exports = { MARKUP, PATIENCE_MILLISECONDS, SIZES, closeBrowser, folder, isOnScreen, press, program, shows, squares, visit, writePage };
