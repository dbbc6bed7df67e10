// The jobs of the browser page, at desktop and phone size.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { after } = require('node:test');
const { gzipSync } = require('node:zlib');
const { download, drag, drop, paste, textOf, touch } = require('./actions.js');
const { answer, atBothSizes, endsWith, pageTest } = require('./pages.js');
const { MARKUP, SIZES, closeBrowser, isOnScreen, press, program, shows, squares } = require('./support.js');

after(closeBrowser);

const FALSE_MATE = '1. e4 d5 2. Be2 Nf6 3. Bb5# 1-0';

atBothSizes('the empty page says what it is for', {}, async (page) => {
  assert.ok(await isOnScreen(page, '#welcome h2'));
  assert.ok(await isOnScreen(page, '#examples'));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
});

pageTest('each example shows what it promises', {}, async (page) => {
  const expected = {
    'A false mate': ['#status', /is not mate/],
    'A slip of the pen': ['#repairs li', /Nf3 for Nh3/],
    'From a magazine': ['#summary', /Valid/],
    'Spreadsheet cells': ['#summary', /Valid/],
    'A tournament': ['#standings', /Cy Placeholder/],
  };
  assert.deepEqual(await page.locator('#examples button').allTextContents(), Object.keys(expected));
  for (const [name, [selector, pattern]] of Object.entries(expected)) {
    await page.click('#tab-findings');
    await page.click(`#examples >> text=${name}`);
    await shows(page, selector, pattern);
    await page.click('#clear');
  }
});

atBothSizes('findings appear as one types', { colorScheme: 'dark' }, async (page) => {
  await page.locator('.cm-content').pressSequentially('{Núñez 😀} 1. e4 d5 2. Be2 Nf6 3. Bb5#');
  await shows(page, '#status', /Bb5 is not mate/);
  assert.equal((await page.locator('.cm-lintRange-error').allTextContents()).join(''), 'Bb5#');
  assert.deepEqual(await squares(page, '#board-A .mark-legal'), ['d7']);
  assert.equal(await page.locator('#board-B .arrow-legal').count(), 1);
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of ['#board-B', '#status', '#summary']) assert.ok(await isOnScreen(page, part), part);
});

atBothSizes('the cursor and the position follow each other', {}, async (page) => {
  await paste(page, `[White "Ada Example"]\n\n1. d4 *\n\n[White "Bo Sample"]\n\n1. e4 d5 (1... e5) 2. Be2 *`);
  await shows(page, '#status', /^2\. Be2 leaves/);
  await press(page, ...Array(10).fill('ArrowLeft'));
  await shows(page, '#status', /^1\.\.\. e5 leaves/);
  await page.click('#back');
  await shows(page, '.current-move', /^e4$/);
  await page.focus('.cm-content');
  await page.waitForSelector('.cm-focused');
  await page.keyboard.type('!');
  assert.match(await textOf(page), /1\. e4! d5/);
  await press(page, 'Control+Home');
  await shows(page, '#title', 'Ada Example');
  await page.click('#next-game');
  await shows(page, '#title', 'Bo Sample');
});

atBothSizes('a sheet is entered on the boards', {}, async (page) => {
  await touch(page, 'A e2');
  await shows(page, '#status', 'The pawn on e2 can go to e3, e4, and arrives on board B.');
  assert.deepEqual((await squares(page, '#board-A .mark-passes')).sort(), ['e3', 'e4']);
  assert.deepEqual((await squares(page, '#board-B .mark-legal')).sort(), ['e3', 'e4']);
  await touch(page, 'B e4');
  await endsWith(page, '1. e4 *');
  await touch(page, 'A d7', 'A d5', 'A f1', 'A e2', 'B d5', 'B e4', 'A e2', 'A b5');
  await endsWith(page, '1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0');
  await page.click('#undo');
  await endsWith(page, 'dxe4 *');
  await page.click('#redo');

  await page.click('#tab-details');
  const fields = { White: 'Ada "Ace" Example', Black: 'Bo Sample', Event: 'Invented Cup', Round: '2', Date: '2024.03.14' };
  for (const [name, value] of Object.entries(fields)) await page.fill(`#tag-${name}`, value);
  await press(page, 'Enter');
  await shows(page, '#subtitle', 'valid · 1-0 · Invented Cup · round 2 · 2024.03.14');
  assert.equal(await page.textContent('#title'), 'Ada "Ace" Example – Bo Sample');
  await page.selectOption('#tag-Result', '0-1');
  await endsWith(page, 'Bb5# 0-1');
  await shows(page, '#summary', 'Invalid');
});

atBothSizes('an illegal try is explained as check would', {}, async (page) => {
  const moves = '1. Nf3 e6 2. Ne5 Bc5 3. Nxf7';
  await paste(page, moves);
  await touch(page, 'A e8', 'A f7');
  const { message } = JSON.parse(program(['check', '--format', 'jsonl'], `${moves} Ke8-f7 *`).split('\n')[0]);
  await shows(page, '#status', message);
  assert.deepEqual(await squares(page, '#board-B .mark-cause'), ['f7']);
  assert.equal(await textOf(page), moves);
});

pageTest('dragging, and the keyboard', {}, async (page) => {
  await drag(page, 'A g1', 'B f3');
  await endsWith(page, '1. Nf3 *');
  await page.focus('#board-B');
  await press(page, 'e', '7', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter');
  await endsWith(page, '1. Nf3 e5 *');
  await press(page, 'Control+z');
  await endsWith(page, '1. Nf3 *');
});

atBothSizes('promotion, in the letters of the game', {}, async (page) => {
  await paste(page, '[FEN "7k/P7/8/8/8/8/8/K7 w - - 0 30"]\n[PieceLetters "de"]');
  await touch(page, 'A a7', 'A a8');
  await answer(page, 'Knight');
  await endsWith(page, '30. a8=S');
});

pageTest('a move in the middle replaces or varies, and mends an illegal one', {}, async (page) => {
  await paste(page, '1. e4! ; a remark\nKe6 2. d4 *');
  await page.click('#findings button');
  await touch(page, 'A e7', 'A e5');
  await endsWith(page, 'e5 2. d4 *');
  await page.click('#first');
  await touch(page, 'A c2', 'A c4');
  await answer(page, 'Add a variation');
  await endsWith(page, '; a remark (1. c4) e5 2. d4 *');
  await touch(page, 'A a7', 'A a6');
  await endsWith(page, '(1. c4 a6) e5 2. d4 *');
  await page.click('#first');
  await touch(page, 'A e2', 'A e4', 'A h7', 'A h6');
  await answer(page, 'Replace');
  await endsWith(page, '(1. c4 a6) h6 2. d4 *');
  await shows(page, '#summary', 'Valid');
});

pageTest('cells become PGN before a move is entered, and a new game keeps the event', {}, async (page) => {
  await paste(page, 'Event\tInvented Cup\n\nNo\tWhite\tBlack\n1\te4\td5');
  await touch(page, 'A g1', 'A f3');
  await answer(page, 'Turn it into PGN');
  await endsWith(page, '1. e4 d5 2. Nf3 *');
  await page.click('#new-game');
  await shows(page, '#all-games', 'Game 2 of 2');
  await touch(page, 'A d2', 'A d4');
  await endsWith(page, '1. d4 *');
  assert.equal(await page.inputValue('#tag-Event'), 'Invented Cup');
});

pageTest('a move in the middle of cells is played once they are PGN', {}, async (page) => {
  await paste(page, 'No\tWhite\tBlack\n1\te4\td5\n2\tSc3\tSf6');
  await page.click('#back');
  await touch(page, 'A b8', 'A c6');
  await answer(page, 'Turn it into PGN');
  await answer(page, 'Replace it by Nc6');
  await endsWith(page, '2. Nc3 Nc6 *');
});

pageTest('a move keeps a remark that has no braces, and replaces a miswritten move', {}, async (page) => {
  const endings = {
    'and here we adjourned.': '{and here we adjourned.} Nf6',
    'smudge 3. d4 *': '{smudge} Nf6 3. d4 *',
    'a quiet move Nf6 3. d4 *': '{a quiet move} Nf6 3. d4 *',
    'Nf9 3. d4 *': 'Nf6 3. d4 *',
  };
  for (const [written, mended] of Object.entries(endings)) {
    await paste(page, `1. e4 d5 2. Be2 ${written}`);
    await page.click('#findings button');
    await touch(page, 'A g8', 'A f6');
    await endsWith(page, `1. e4 d5 2. Be2 ${mended}`);
    await shows(page, '.current-move', /^Nf6$/);
  }
});

pageTest('a result goes with the mate that decided it, and any other stays', {}, async (page) => {
  async function replaceLastMove(from, to, ending) {
    await page.waitForSelector('#last[aria-disabled=true]');
    await page.click('#back');
    await touch(page, from, to);
    await answer(page, 'Replace');
    await endsWith(page, ending);
  }
  await paste(page, '[Result "1-0"] 1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0');
  await replaceLastMove('A g1', 'A f3', '[Result "*"] 1. e4 d5 2. Be2 dxe4 3. Nf3 *');
  await replaceLastMove('B e2', 'B b5', '[Result "1-0"] 1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0');
  await paste(page, '1. e4 d5 2. Be2 1-0');
  await shows(page, '#status', /^2\. Be2/);
  await replaceLastMove('A g1', 'A f3', '2. Nf3 1-0');
});

pageTest('the first move on a phone leaves the boards still, and taps nothing else', { ...SIZES.phone, viewport: { width: 390, height: 780 } }, async (page) => {
  await touch(page, 'A g1');
  await shows(page, '#status', 'The knight on g1');
  const before = await page.locator('#board-A').boundingBox();
  await page.evaluate(() => addEventListener('click', () => (document.body.dataset.clicked = 'yes')));
  await touch(page, 'A f3');
  await shows(page, '#status', /^1\. Nf3 leaves/);
  assert.deepEqual(await page.locator('#board-A').boundingBox(), before);
  assert.equal(await page.getAttribute('body', 'data-clicked'), null);
});

pageTest('settings and places are named in the words of the page', {}, async (page) => {
  await paste(page, '[White "Ada"] [Black "Bo"] 1. e4 1-0\n\n[White "Bo"] [Black "Ada"] 1. Xf3 1-0');
  await shows(page, '#findings', 'On this page, choose “Piece letters” under Settings.');
  await page.click('#tab-table');
  await shows(page, '#standings li small', /^line 3 \[syntax\]$/);
  await page.click('#tab-settings');
  assert.equal(await page.textContent('#pieces [value=ru]'), 'Russian: ПКСЛФКр');
  assert.equal(await page.textContent('#pieces [value=de]'), 'German: BSLTDK');
});

pageTest('a field that is being typed survives a reload', {}, async (page) => {
  await page.click('#tab-details');
  await page.fill('#tag-White', 'Ada Example');
  await page.reload();
  await shows(page, '#title', 'Ada Example – ?');
  await page.click('#tab-details');
  await page.fill('#tag-Black', 'Bo Sample');
  await page.reload();
  await shows(page, '#title', 'Ada Example – Bo Sample');
});

pageTest('a date is written in export form, or the page says why not', {}, async (page) => {
  await paste(page, '1. e4 *');
  await page.click('#tab-details');
  await page.fill('#tag-Date', '25/12/2026');
  await press(page, 'Enter');
  await endsWith(page, '[Date "2026.12.25"]  1. e4 *');
  assert.equal(await page.inputValue('#tag-Date'), '2026.12.25');
  assert.ok(await page.isHidden('#toast'));
  await page.fill('#tag-Date', '03/04/2026');
  await press(page, 'Enter');
  await endsWith(page, '[Date "03/04/2026"]  1. e4 *');
  await shows(page, '#toast', 'does not name exactly one day');
});

pageTest('a field is written into its own game, even if a click leaves for another', {}, async (page) => {
  await paste(page, '1. d4 *\n\n[Event "Invented Cup"]\n\n1. e4 *');
  await page.click('#tab-details');
  await page.fill('#tag-White', 'Ada Example');
  await page.click('.cm-line');
  await endsWith(page, '[Event "Invented Cup"] [White "Ada Example"]  1. e4 *');
  assert.match(await textOf(page), /^1\. d4/);
});

pageTest('a repair of cells is accepted as PGN', {}, async (page) => {
  await paste(page, 'No\tWhite\tBlack\n1\te4\td5\n2\tBe3\tdxe4\n3\tBb5#\t1-0');
  await page.click('#tab-repair');
  await page.click('#repairs .choices >> text=2.Be2');
  await shows(page, '#repairs li', 'Be2 for Be3');
  await page.click('#repair-actions >> text=Accept');
  await answer(page, 'Turn it into PGN');
  await shows(page, '#summary', 'Valid');
  assert.match(await textOf(page), /2\. Be2/);
});

atBothSizes('a repair is previewed and accepted', {}, async (page) => {
  const slip = `{Núñez} 1. e4 *\n\n${fs.readFileSync('corpus/slip.pgn', 'utf8')}`;
  await paste(page, slip);
  await page.click('#repair-offer button');
  await page.click('#repair-actions .preview');
  await shows(page, '#status', /^5\. Nf3 leaves g1/);
  await page.click('#last');
  await shows(page, '#status', /Qd7#.*Checkmate/);
  assert.equal(await page.textContent('#summary'), '✗ 1 invalid');
  await page.click('#repair-actions >> text=Accept');
  await shows(page, '#summary', '2 valid games');
  assert.match(await download(page, 'Clean PGN'), /Núñez[^]*5\. Nf3/);
});

atBothSizes('games are taken away', { permissions: ['clipboard-read', 'clipboard-write'] }, async (page) => {
  await paste(page, FALSE_MATE);
  assert.equal(await download(page, 'CSV'), program(['convert', '--to', 'csv'], FALSE_MATE));
  await page.click('[aria-label="Copy Annotated PGN"]');
  await shows(page, '#save-note', 'Copied. It holds 1 invalid game.');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), program(['annotate'], FALSE_MATE));
});

atBothSizes("the table is the program's", {}, async (page) => {
  const games = fs.readFileSync('corpus/invented-event.pgn', 'utf8').replace('Di Invented', 'ΟΔΥΣΣΈΑΣ WEISS').replaceAll('Di Invented', 'Οδυσσέας Weiß');
  const cellsOf = (html) => page.evaluate((text) => new DOMParser().parseFromString(text, 'text/html').querySelector('table').textContent, html);
  await paste(page, games);
  await page.click('#tab-table');
  assert.equal(await page.textContent('#standings table'), await cellsOf(program(['tournament', '--format', 'html'], games)));
  await page.click('#tiebreak-box summary');
  assert.equal(await page.locator('#tiebreaks select:visible').count(), 1);
  await page.getByLabel(/^Tie-break 1\b/).selectOption({ label: 'BH-C1: Buchholz cut 1' });
  await page.getByLabel(/^Tie-break 2\b/).selectOption('bwg');
  await shows(page, '#standings table', 'BWG');
  assert.equal(await page.textContent('#standings table'), await cellsOf(program(['tournament', '--format', 'html', '--tiebreaks', 'bh-c1,bwg'], games)));
  await page.getByLabel(/^Tie-break 3\b/).selectOption('bwg');
  assert.equal(await page.locator('#tiebreaks select:visible').count(), 3);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
});

atBothSizes('markup is text', {}, async (page) => {
  await paste(page, `[White "${MARKUP}"] [Black "Bo"] [Event "${MARKUP}"] 1. e4 {${MARKUP}} <img/src=x> 1-0\n[White "Bo"] [Black "${MARKUP}"] [Event "${MARKUP}"] 1. d4 1-0`);
  await shows(page, '#title', `${MARKUP} – Bo`);
  await shows(page, '#findings', '<img/src=x>');
  await page.click('#all-games');
  await shows(page, '[role=option]', MARKUP);
  await page.click('#all-games');
  await page.click('#tab-table');
  await shows(page, '#standings th', MARKUP);
  assert.equal(await page.locator('img[src]').count(), 0);
});

atBothSizes('settings', {}, async (page) => {
  await paste(page, fs.readFileSync('corpus/invalid/illegal-move-en-passant.pgn', 'utf8'));
  await shows(page, '#summary', 'Invalid');
  await page.click('#tab-settings');
  await page.selectOption('#en-passant', 'either');
  await shows(page, '#summary', '✓');
  await paste(page, '1. Sf3 *');
  await page.selectOption('#pieces', 'en');
  await shows(page, '#summary', 'Invalid');
  await page.selectOption('#pieces', 'de');
  await shows(page, '#summary', '✓');
});

atBothSizes('the draft survives a reload, and replacing it can be undone', {}, async (page) => {
  await paste(page, FALSE_MATE);
  await drop(page, 'other.pgn', '1. d4 *');
  await page.click('#toast >> text=Undo');
  await endsWith(page, FALSE_MATE);
  await page.setInputFiles('#file', 'corpus/dialects/sheet.csv');
  await shows(page, '#title', 'Ada Example');
  await page.reload();
  await shows(page, '#title', 'Ada Example');
  await page.click('#undo');
  await endsWith(page, FALSE_MATE);
});

atBothSizes('a workbook or an archive gets advice', {}, async (page) => {
  await paste(page, FALSE_MATE);
  await drop(page, 'round.xlsx', 'PK\x03\x04');
  await shows(page, '#toast', /round\.xlsx is a workbook.*save it as CSV/);
  await drop(page, 'games.pgn', gzipSync(FALSE_MATE));
  await shows(page, '#toast', 'is an archive. Unpack it');
  assert.equal(await textOf(page), FALSE_MATE);
});

pageTest('5,000 games are checked, and too much is refused', {}, async (page) => {
  const games = fs.readFileSync('corpus/engine-games.pgn', 'utf8').repeat(100);
  await drop(page, 'many.pgn', games + FALSE_MATE);
  await shows(page, '#all-games', 'Game 5001 of 5001');
  await shows(page, '#status', 'is not mate');
  await paste(page, ' '.repeat(10_000_001));
  await shows(page, '#toast', 'at most 10 MB');
  await shows(page, '#all-games', 'of 5001');
  await paste(page, 'e4 *\n'.repeat(20_001));
  await shows(page, '#findings-note', 'at most 20,000 games');
  assert.equal(await page.textContent('#summary'), 'Not checked');
});
