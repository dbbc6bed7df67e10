// Drops every record of the corpus on the page, and compares what it lists and saves with what the
// program prints.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { after, test } = require('node:test');
const { checked, drop } = require('./actions.js');
const { closeBrowser, program, shows, visit } = require('./support.js');

after(closeBrowser);

const FORMS = { 'Clean PGN': ['convert'], 'Annotated PGN': ['annotate'], CSV: ['convert', '--to', 'csv'] };

function recordsIn(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return recordsIn(file);
    return /\.(pgn|csv|tsv|epd|fen)$/.test(file) ? [file] : [];
  });
}

function findingsOfProgram(bytes) {
  const lines = program(['check', '--format', 'jsonl'], bytes).split('\n').filter(Boolean);
  return lines.map((line) => JSON.parse(line)).filter(({ code }) => code);
}

async function findingsOfPage(page) {
  await page.evaluate(() => {
    while (document.querySelector('#findings-note button')) document.querySelector('#findings-note button').click();
  });
  return page.$$eval('#findings button', (buttons) => buttons.map((button) => {
    const line = /line (\d+)/.exec(button.querySelector('small')?.textContent)?.[1] ?? 0;
    return `${line} ${button.querySelector('strong').textContent} ${button.querySelector('span').textContent}`;
  }));
}

/** What the button would download, or nothing if the page refuses. A browser allows few downloads in a row. */
function savedByPage(page, form) {
  return page.evaluate((label) => new Promise((resolve) => {
    const note = document.getElementById('save-note');
    let blob;
    URL.createObjectURL = (object) => (blob = object) && 'blob:unused';
    HTMLAnchorElement.prototype.click = () => {};
    document.querySelector(`[aria-label="Download ${label}"]`).click();
    new MutationObserver(async () => {
      resolve(blob ? new TextDecoder('utf-8', { ignoreBOM: true }).decode(await blob.arrayBuffer()) : undefined);
    }).observe(note, { childList: true });
  }), form);
}

async function compare(page, file) {
  const bytes = fs.readFileSync(file);
  const found = findingsOfProgram(bytes);
  const expected = found.filter(({ code }) => code !== 'guessed-encoding');
  await page.evaluate(() => document.getElementById('clear').click());
  await drop(page, path.basename(file), bytes);
  // Where the program guesses, the page asks.
  if (expected.length < found.length) await page.click('#answers button:has-text("Windows-1252")');
  if (expected.some(({ code }) => code === 'unreadable-file')) return shows(page, '#toast', /cannot be read|is an archive/);
  if (!bytes.toString().trim()) return shows(page, '#summary', 'Nothing to check yet');
  await page.waitForSelector('#page:not(.blank) #summary[aria-busy=false]');
  const described = expected.map(({ line, severity, code, message }) => `${line ?? 0} ${severity}: ${code} ${message}`);
  assert.deepEqual((await findingsOfPage(page)).sort(), described.sort(), file);
  for (const [form, command] of Object.entries(FORMS)) {
    const saved = await savedByPage(page, form);
    if (expected.some(({ code }) => code === 'limit')) assert.equal(saved, undefined, file);
    else assert.equal(saved ?? '', program(command, bytes), `${form} of ${file}`);
  }
  return undefined;
}

test("page: findings and downloads equal the program's on the whole corpus", () => visit('corpus', process.env.PAGE, {}, async (page) => {
  const files = recordsIn('corpus');
  assert.ok(files.length > 50);
  await checked(page);
  for (const file of files) await compare(page, file);
}));
