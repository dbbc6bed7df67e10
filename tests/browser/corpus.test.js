// Drops every record of the corpus on the page, and compares what it lists, repairs, extracts and
// saves with what the program prints.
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

function objectsOf(command, bytes) {
  return program([command, '--format', 'jsonl'], bytes).split('\n').filter(Boolean).map((line) => JSON.parse(line));
}

/** The page leaves out a last clause that names an option or a command. */
const withoutAdvice = (message) => message.replace(/(; | \(|, or )((?!; | \(|, or ).)*(--[a-z]|'alicepgn )((?!; | \(|, or ).)*$/, '');

async function open(page, name, bytes) {
  await page.evaluate(() => document.getElementById('clear').click());
  await drop(page, name, bytes);
}

const opened = (page) => page.waitForSelector('#page:not(.blank) #summary[aria-busy=false]');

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
      if (['', 'Writing…'].includes(note.textContent)) return;
      resolve(blob ? new TextDecoder('utf-8', { ignoreBOM: true }).decode(await blob.arrayBuffer()) : undefined);
    }).observe(note, { childList: true });
  }), form);
}

async function compare(page, file) {
  const bytes = fs.readFileSync(file);
  const found = objectsOf('check', bytes).filter(({ code }) => code);
  const expected = found.filter(({ code }) => code !== 'guessed-encoding');
  await open(page, path.basename(file), bytes);
  // Where the program guesses, the page asks.
  if (expected.length < found.length) await page.click('#answers button:has-text("Windows-1252")');
  if (expected.some(({ code }) => code === 'unreadable-file')) return shows(page, '#toast', /cannot be read|is an archive/);
  if (!bytes.toString().trim()) return shows(page, '#summary', 'Nothing to check yet');
  await opened(page);
  const described = expected.map(({ line, severity, code, message }) => `${line ?? 0} ${severity}: ${code} ${withoutAdvice(message)}`);
  if (file.endsWith('sheets-disagree.pgn')) described.push('6 warning: sheets-disagree the other sheet, game 2, has another move here');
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

/** Sheets of the engine's games with three slips each. Every third game has both players' sheets. */
function sheetsWithSlips() {
  let seed = 1;
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const SLIPS = [() => '--', (san) => san.replace(/[1-8](?=[+#]?$)/, 1 + random(8)), (san) => san.slice(0, -1), (san) => `${san} ${san}`];
  const sheetOf = ({ moves }) => {
    const sans = moves.slice(0, 40).map(({ san }) => san);
    for (const ply of [random(13), 13 + random(13), 26 + random(13)]) sans[ply] = SLIPS[random(SLIPS.length)](sans[ply]);
    return `[White "Ada"]\n[Black "Bo"]\n[Round "1"]\n\n${sans.map((san, ply) => (ply % 2 ? san : `${ply / 2 + 1}. ${san}`)).join(' ')} *\n\n`;
  };
  const games = objectsOf('dump', fs.readFileSync('corpus/engine-games.pgn')).filter(({ moves, tags }) => moves.length >= 40 && !tags.FEN);
  return games.slice(0, 12).map((game, index) => [`slips-${index}.pgn`, Buffer.from(sheetOf(game) + (index % 3 ? '' : sheetOf(game)))]);
}

/** What is struck out of the score and what comes in, and the number of choices at each doubt. */
function repairOfPage(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    return {
      was: all('#repair-score del').map((struck) => struck.textContent).join(' '),
      now: all('#repair-score ins').map((move) => move.textContent).join(' '),
      edits: all('#repairs li').map((row) => row.querySelectorAll('.choices button').length).sort(),
      certain: document.getElementById('repair-note').textContent.includes('The whole reading is certain'),
    };
  });
}

function repairOfProgram({ certain, candidates: [{ edits, doubts, second_edits: others = [] } = { edits: [], doubts: [] }] }) {
  const joined = (key) => edits.map((edit) => edit[key]).filter(Boolean).join(' ');
  const choices = [...edits, ...doubts, ...others].map((edit) => (edit.certain ? 0 : edit.rivals.length + 1));
  return { was: joined('was'), now: joined('now'), edits: choices.sort(), certain };
}

async function compareRepair(page, name, bytes, repair) {
  await open(page, name, bytes);
  await opened(page);
  await page.$eval(`#findings [data-finding^="${repair.game}."]`, (finding) => finding.click());
  await page.click('#tab-repair');
  await page.waitForSelector('#panel-repair:not([aria-busy])');
  assert.deepEqual(await repairOfPage(page), repairOfProgram(repair), name);
  if (!repair.candidates.length) return;
  await page.click('#repair-actions >> text=Accept');
  if (name.endsWith('.csv')) await page.click('#choice >> text=Turn it into PGN');
  await page.waitForSelector('#page[data-tab=findings]');
  const expected = program(['repair', '--apply', '--pick', '1', '--game', String(repair.game)], bytes);
  assert.match(expected, /%repair/, name);
  const saved = program(['convert', '--game', String(repair.game)], await savedByPage(page, 'Clean PGN'));
  assert.equal(saved.includes('[SheetPair '), Boolean(repair.second_game), name);
  assert.equal(saved.replace(/^\[(SheetPair|Counted) .*\n/gm, ''), program(['convert'], expected), name);
}

test("page: repairs equal the program's, on the corpus and on sheets with slips", () => visit('repairs', process.env.PAGE, {}, async (page) => {
  const records = [...recordsIn('corpus').map((file) => [path.basename(file), fs.readFileSync(file)]), ...sheetsWithSlips()];
  let compared = 0;
  await checked(page);
  for (const [name, bytes] of records) {
    const faulty = objectsOf('check', bytes).filter(({ severity }) => severity === 'error').map(({ game }) => game);
    for (const repair of objectsOf('repair', bytes).filter(({ candidates, game }) => candidates && faulty.includes(game))) {
      await compareRepair(page, name, bytes, repair);
      compared++;
    }
  }
  assert.ok(compared > 30, `${compared} games`);
}));

test("page: the games of prose equal the program's", () => visit('prose', process.env.PAGE, {}, async (page) => {
  const published = objectsOf('dump', fs.readFileSync('corpus/published/games.pgn')).filter(({ tags }) => !tags.FEN);
  const told = published.map(({ moves, result }, index) => {
    const remark = (ply) => (ply % 6 === 1 ? '\n\nThe players took their time over this.\n\n' : ' ');
    return `Ada Example - Bo Sample, ${1990 + index}\n\n${moves.map(({ san }, ply) => `${ply % 2 ? '' : `${ply / 2 + 1}. `}${san}${remark(ply)}`).join('')}${result}\n\n`;
  });
  await checked(page);
  for (const text of [fs.readFileSync('corpus/scanned-page.txt'), told.join('')]) {
    await open(page, 'article.txt', text);
    await opened(page);
    await page.click('#article-offer button');
    await shows(page, '#toast', 'Took out');
    assert.equal(await savedByPage(page, 'Annotated PGN'), program(['annotate'], program(['extract'], text)));
  }
}));
