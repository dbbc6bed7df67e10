// An encoding belongs to one file, and is asked for when that file is opened.
'use strict';

const assert = require('node:assert/strict');
const { after } = require('node:test');
const { download, drop, paste, textOf } = require('./actions.js');
const { answer, atBothSizes, endsWith, pageTest } = require('./pages.js');
const { SIZES, closeBrowser, isOnScreen, program, shows } = require('./support.js');

after(closeBrowser);

const bytesOf = (text) => Buffer.from(text, 'latin1');
const CZECH = bytesOf('[White "Dvo\xf8\xe1k, Ada"]\r\n1. e4 *\r\n');
const RUSSIAN = bytesOf('[White "\xc0\xe4\xe0"]\n1. d4 *\n');
const UNICODE = Buffer.from('[White "Šťastný, Bo"]\n1. c4 *\n');
const choice = (encoding) => `#choice[open] button:has-text("${encoding}")`;

function open(page, files) {
  return page.setInputFiles('#file', Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: 'text/plain' })));
}

atBothSizes('the names are shown as each encoding reads them, and the choice stays with the text', {}, async (page) => {
  await open(page, { 'old.pgn': CZECH });
  await shows(page, '#question', 'old.pgn');
  await shows(page, choice('Windows-1252'), 'Dvoøák, Ada');
  await shows(page, choice('Windows-1250'), 'Dvořák, Ada');
  assert.ok(await isOnScreen(page, choice('Windows-1250')));
  await answer(page, 'Windows-1250');
  await shows(page, '#title', 'Dvořák, Ada');
  await page.focus('.cm-content');
  await page.keyboard.press('Control+End');
  await page.keyboard.type(' ');
  await page.reload();
  assert.match(await download(page, 'Clean PGN'), /Dvořák, Ada/);
});

pageTest("a choice does not touch a later file, such as the page's own download", {}, async (page) => {
  await drop(page, 'old.pgn', CZECH);
  await answer(page, 'Windows-1250');
  await shows(page, '#title', 'Dvořák');
  const saved = await download(page, 'Clean PGN');
  for (const [bytes, name] of [[UNICODE, 'Šťastný'], [saved, 'Dvořák'], [Buffer.from(`\ufeff${UNICODE}`, 'utf16le'), 'Šťastný']]) {
    await drop(page, 'later.pgn', bytes);
    await shows(page, '#title', name);
  }
  await drop(page, 'other.pgn', RUSSIAN);
  await shows(page, '#choice[open] button:first-child', 'Windows-1252');
  await answer(page, 'Windows-1251');
  await shows(page, '#title', 'Ада');
});

pageTest('each of several files is asked about, and Cancel opens none', {}, async (page) => {
  const files = { 'a.pgn': CZECH, 'b.pgn': UNICODE, 'tags.pgn': Buffer.from('[Black "Cy"]'), 'c.pgn': RUSSIAN };
  await paste(page, '1. a3 *');
  for (const last of ['Cancel', 'Windows-1251']) {
    await open(page, files);
    await shows(page, '#choice[open] #question', 'a.pgn');
    await answer(page, 'Windows-1250');
    await shows(page, '#choice[open] #question', 'c.pgn');
    assert.equal(await textOf(page), '1. a3 *');
    await answer(page, last);
    await shows(page, '#toast', last === 'Cancel' ? 'Nothing was opened' : 'Opened 4 files');
  }
  await shows(page, '#all-games', 'of 4');
  assert.match(await textOf(page), /Dvořák[^]*Šťastný[^]*Ада/);
});

pageTest('the name that tells two encodings apart is shown, wherever it stands', {}, async (page) => {
  const alike = Array.from({ length: 300 }, (_, index) => `[White "M\xfcller ${index}"]\n1. e4 {tr\xe9s bien} *\n\n`).join('');
  await drop(page, 'long.pgn', bytesOf(`${alike}[Black "\x8aimon"]\n1. e4 *\n\n[Black "Dvo\xf8\xe1k"]\n1. e4 *`));
  await shows(page, choice('Windows-1250'), /Müller 0.*Šimon.*Dvořák/);
  await answer(page, 'Cancel');
  await drop(page, 'sheet.csv', bytesOf('White;Dvo\xf8\xe1k, Ada\rBlack;Bo\r1;e4;e5\r'));
  await shows(page, choice('Windows-1250'), /\) Dvořák, Ada$/);
});

pageTest('every encoding is previewed and read as in the program', {}, async (page) => {
  const bytes = bytesOf('[White "Ada \xe1\xc5"] 1. e4 *');
  const encodings = ['Windows-1250', 'Windows-1251', 'Windows-1252', 'Windows-1253', 'Windows-1254', 'Windows-1255', 'Windows-1256',
    'Windows-1257', 'ISO-8859-2', 'KOI8-R', 'DOS 850', 'GB18030', 'Big5', 'Shift JIS', 'EUC-KR'];
  for (const label of encodings) {
    const [, name] = /\[White "(.*)"/.exec(program(['convert', '--encoding', label.replace('DOS ', 'cp').replace(' ', '_')], bytes));
    await drop(page, 'game.pgn', bytes);
    await shows(page, choice(label), name);
    await answer(page, label);
    await endsWith(page, `[White "${name}"] 1. e4 *`);
  }
});

/** Each does the first half at the point, and gives the second. Not every browser counts taps. */
const DOUBLES = {
  'a slow double click': [SIZES.desktop, async (page, x, y) => {
    await page.mouse.click(x, y);
    return async () => {
      await page.waitForSelector('body:not(.just-clicked)');
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    };
  }],
  'a double tap': [SIZES.phone, async (page, x, y) => {
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.touchscreen.tap(x, y);
    return async () => {
      await page.touchscreen.tap(x, y);
      await page.clock.resume();
    };
  }],
};

for (const [way, [device, begin]] of Object.entries(DOUBLES)) {
  pageTest(`${way} answers for one file alone`, device, async (page) => {
    await open(page, { 'a.pgn': CZECH, 'b.pgn': RUSSIAN });
    const { x, y } = await page.locator(choice('Windows-1250')).boundingBox();
    const finish = await begin(page, x + 30, y + 10);
    await shows(page, '#choice[open] #question', 'b.pgn');
    await finish();
    await answer(page, 'Windows-1251');
    await endsWith(page, '[White "Ада"] 1. d4 *');
    assert.match(await textOf(page), /Dvořák/);
  });
}
