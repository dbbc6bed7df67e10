// Repairing, taking games out of prose, rulings, and printing and saving the table.
'use strict';

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { after, test } = require('node:test');
const { checked, download, paste } = require('./actions.js');
const { MARKUP, SIZES, closeBrowser, folder, isOnScreen, program, shows, visit } = require('./support.js');

after(closeBrowser);

const DEVICES = { desktop: SIZES.desktop, phone: { ...SIZES.phone, viewport: { width: 320, height: 568 } } };
const HANDWRITTEN = fs.readFileSync('corpus/handwritten.pgn', 'utf8');
const ARTICLE = fs.readFileSync('corpus/scanned-page.txt', 'utf8');
const EVENT = fs.readFileSync('corpus/invented-event.pgn', 'utf8');
const [WHITES, BLACKS] = [HANDWRITTEN, fs.readFileSync('corpus/slip.pgn', 'utf8').replace(/^[^]*?(?=1\. )/, HANDWRITTEN.split(/(?=1\. )/)[0]).replace('Nh3', 'Nf3').replace('Bg4', 'Bg5')];

/** @param {string[]} devices */
function testOn(devices, name, body) {
  for (const device of devices) {
    test(`powers: ${name}: ${device}`, () => visit(`powers ${name} ${device}`, process.env.PAGE, DEVICES[device], async (page) => {
      await checked(page);
      await body(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
    }));
  }
}
const [DESKTOP, BOTH] = [['desktop'], ['desktop', 'phone']];

const texts = (page, selector) => page.locator(selector).allTextContents();
const choose = (page, label) => page.click(`#repairs .choices button:text-is("${label}")`);
const accept = (page) => page.click('#panel-repair:not([aria-busy]) button:text-is("Accept")');

async function openRepair(page, text) {
  await paste(page, text);
  await page.click('#tab-repair');
  await page.waitForSelector('#panel-repair:not([aria-busy])');
}

async function undoGives(page, text) {
  await page.click('#undo');
  await shows(page, '#summary', /nvalid/);
  assert.equal(await download(page, 'Annotated PGN'), program(['annotate'], text));
}

testOn(BOTH, 'each edit stands in the score, and the doubtful ones are chosen', async (page) => {
  await openRepair(page, HANDWRITTEN);
  assert.deepEqual(await texts(page, '#repair-score del'), ['Na7', 'Nxh2', 'Nh3', 'N4', '--', 'Nb4']);
  assert.deepEqual(await texts(page, '#repair-score ins'), ['Na6', 'Nxh7', 'Nf3', 'Nb4', 'Qh5', 'Nb5']);
  assert.deepEqual(await texts(page, '#repair-score .ply.doubtful'), ['Nf3', 'Nb5']);
  assert.deepEqual(await texts(page, '#repairs .choices button'), ['5.Nf3', '5.Na3', '10.Nb5', '10.Na4']);
  await page.click('#repair-score .ply.doubtful');
  await shows(page, '#status', /^5\. Nf3 leaves g1/);
  await page.click('#forward');
  await shows(page, '#repair-score [aria-current]', 'd5');

  await choose(page, '5.Na3');
  await shows(page, '#repair-score ins', 'Na3');
  await page.click('#repairs .chosen >> text=Take back');
  await choose(page, '10.Nb5');
  await shows(page, '#repairs .chosen', 'You chose: 10.Nb5');
  await choose(page, '5.Nf3');
  await shows(page, '#repair-note', 'The whole reading is certain.');
  assert.equal(await page.textContent('#summary'), '✗ Invalid');

  await accept(page);
  await shows(page, '#summary', /^✓ Valid$/);
  assert.match(await download(page, 'Clean PGN'), /5\. Nf3[^]*10\.\sNb5/);
  await undoGives(page, HANDWRITTEN);
});

testOn(BOTH, 'a long score shows its edit, and so does a left-out or repeated move', async (page) => {
  const games = program(['dump', '--format', 'jsonl', 'corpus/engine-games.pgn']).trim().split('\n').map((line) => JSON.parse(line));
  const sans = games.find(({ moves, tags }) => moves.length > 100 && !tags.FEN).moves.map(({ san }) => san);
  await paste(page, `1. ${sans.toSpliced(90, 0, sans[89]).join(' ')} *`);
  await page.click('#repair-offer button');
  assert.deepEqual(await texts(page, '#repair-score :is(del, ins)'), [sans[89]]);
  await page.$eval('#repair-score', (score) => score.scrollIntoView({ block: 'center' }));
  assert.ok(await isOnScreen(page, '#repair-score del'));
  await openRepair(page, '1. e4 d5 2. Be2 3. Bb5# 1-0');
  assert.deepEqual(await texts(page, '#repair-score :is(del, ins)'), ['dxe4']);
});

testOn(DESKTOP, 'a doubt that is left open is marked', async (page) => {
  await openRepair(page, HANDWRITTEN);
  await choose(page, '5.Nf3');
  await shows(page, '#repair-note', '1 place in doubt');
  await accept(page);
  await shows(page, '#summary', 'Valid, 1 warning');
  await shows(page, '#findings', 'unconfirmed-repair');
});

testOn(DESKTOP, 'choices outlast a change of the details, which the repair keeps', async (page) => {
  await openRepair(page, HANDWRITTEN);
  await choose(page, '10.Na4');
  await shows(page, '#repairs li', '13.Qxd4+ for QxP+'); // the rest is read anew
  await page.click('#tab-details');
  await page.fill('#tag-White', 'Cy Placeholder');
  await page.click('#tab-repair');
  await shows(page, '#title', 'Cy Placeholder');
  await accept(page);
  await shows(page, '#summary', 'Valid');
  assert.match(await download(page, 'Clean PGN'), /Cy Placeholder[^]*10\.\sNa4/);
});

testOn(BOTH, "the other player's sheet is added, and settles the doubts", async (page) => {
  await openRepair(page, WHITES);
  await page.click('#other-sheet summary');
  await page.fill('#other-sheet textarea', 'Nothing of chess.');
  await page.click('#other-sheet >> text=Compare');
  await shows(page, '#toast', 'There is no game in the other sheet.');
  await page.click('#toast [aria-label=Close]');
  await page.fill('#other-sheet textarea', BLACKS);
  await page.reload();
  await page.click('#tab-repair');
  await page.click('#other-sheet button:text-is("Compare")');
  await shows(page, '#other-sheet summary', 'Read together with game 2');
  await shows(page, '#repair-note', 'The whole reading is certain.');
  await shows(page, '#repairs li', 'Game 1: 5.Nf3 for Nh3 certain (as on the other sheet)');
  await shows(page, '#repairs li', 'Game 2: 12...Bg4 for Bg5 certain');
  assert.equal(await page.inputValue('#other-sheet textarea'), '');

  await accept(page);
  await shows(page, '#summary', '✓ 2 valid games');
  const files = Object.entries({ 'white.pgn': WHITES, 'black.pgn': BLACKS }).map(([name, text]) => {
    fs.writeFileSync(path.join(folder, name), text);
    return path.join(folder, name);
  });
  program(['repair', '--apply', '--in-place', ...files]);
  const text = await download(page, 'Clean PGN');
  assert.deepEqual(text.match(/^\[(SheetPair|Counted) /gm).sort(), ['[Counted ', '[SheetPair ', '[SheetPair ']);
  assert.equal(text.replace(/^\[(SheetPair|Counted) .*\n/gm, ''), program(['convert', ...files]));
  await page.click('#undo');
  await shows(page, '#summary', '2 invalid');
  await undoGives(page, WHITES);
});

testOn(DESKTOP, 'both sheets may be tables, and the second a file', async (page) => {
  await openRepair(page, 'No\tWhite\tBlack\n1\te4\td5\n2\tBe3\tdxe4\n3\tBb5#\t1-0');
  await page.setInputFiles('#other-sheet input', { name: 'black.csv', mimeType: 'text/csv', buffer: Buffer.from('No,White,Black\n1,e4,d5\n2,Be2,dxe5\n3,Bb5#,1-0\n') });
  await page.click('#choice >> text=Turn it into PGN');
  await shows(page, '#repairs li', 'Game 1: 2.Be2 for Be3');
  await shows(page, '#repairs li', 'Game 2: 2...dxe4 for dxe5');
  await accept(page);
  await shows(page, '#summary', '✓ 2 valid games');
});

testOn(DESKTOP, 'sheets that replay but differ are told apart by the reader', async (page) => {
  const sheet = (move, result) => `[White "Ada"] [Black "${MARKUP}"] [Round "1"]\n1. Nf3 Nf6 2. g3 g6 3. ${move} b6 4. c3 c6 ${result}\n\n`;
  await paste(page, sheet('a3', '1-0') + sheet('h3', '0-1'));
  await page.click('#repair-offer >> text=The two sheets of this game differ');
  await shows(page, '#repair-note', /1 place in doubt.*The results differ/);
  await choose(page, '3.h3');
  await shows(page, '#repairs li', 'Game 1: 3.h3 for a3');
  await page.click('#other-sheet summary');
  await page.selectOption('#other-sheet select', 'None');
  await shows(page, '#repair-note', 'Nothing to repair');
  await page.selectOption('#other-sheet select', { index: 1 });
  await shows(page, '#repairs li', 'Game 1: 3.h3 for a3');
  await page.click('#repairs .chosen >> text=Take back');
  await choose(page, '3.a3');
  await shows(page, '#repairs li', 'Game 2: 3.a3 for h3');
  await accept(page);
  await shows(page, '.cm-content', '3.a3 for h3');
  assert.equal((await download(page, 'Clean PGN')).match(/3\. a3/g).length, 2);
});

testOn(BOTH, 'pasted prose gets an offer, in sight, to take its games out', async (page) => {
  await paste(page, ARTICLE);
  await shows(page, '#article-offer', 'This looks like prose with 1 game in it.');
  const offer = (await isOnScreen(page, '#article-offer')) ? '#article-offer' : '#toast';
  assert.ok(await isOnScreen(page, offer));
  await page.click(`${offer} .primary`);
  await shows(page, '#toast', 'Took out 1 game, and dropped 1 page mark.');
  await shows(page, '#title', 'Ada Example – Bo Sample');
  assert.ok(await page.isHidden('#article-offer'));
  await page.click('#toast [aria-label=Close]');
  assert.equal(await download(page, 'Clean PGN'), program(['extract'], ARTICLE));
  await page.click('#undo');
  await shows(page, '#toast', 'This looks like prose');
  await page.click('#toast [aria-label=Close]');
  assert.equal(await download(page, 'Annotated PGN'), program(['annotate'], ARTICLE));
});

testOn(DESKTOP, 'short remarks and posts are prose too, but slips and files of PGN are not', async (page) => {
  const cases = [
    ['1. e4 d5 Bold. 2. Be2 dxe4 Greedy. 3. Bb5# 1-0', true],
    ['1. e4 d5 2. Bf9 dxe4 3. Bb5# 1-0', false],
    ['Hi all,\n\n1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0\n\nWhat do you think, was 2... Nf6 better?\n', true],
    [EVENT.replace('2. Be2', 'and here a quiet move 2. Be2'), false],
  ];
  for (const [text, isProse] of cases) {
    await paste(page, text);
    await page.waitForSelector('#article-offer', { state: isProse ? 'visible' : 'hidden' });
  }
});

testOn(DESKTOP, 'moves that are left out of the prose are told of', async (page) => {
  const text = `${ARTICLE}\nFrom the diagram, play went:\n\n21. Qe2 Rd8 22. Rad1 Rxd1 23. Rxd1 Qc7 24. Qd3 h6 25. g3 Kh7\n`;
  await paste(page, text);
  await page.click('#article-offer button');
  await shows(page, '#toast', `were left out, at line ${text.split('\n').length - 1} of the prose`);
  await shows(page, '#findings', 'unread-moves');
  await page.click('#toast [aria-label=Close]');
  assert.match(await download(page, 'Clean PGN'), /\[%raw\sunread-moves\]\s21\.\sQe2/);
});

testOn(DESKTOP, 'the caption gives the ruling on a position', async (page) => {
  await paste(page, '1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 *');
  await shows(page, '#ruling', 'The position stood after 2.Ng1. Towards fifty moves: 7 of 100 plies. Black may claim a draw by threefold repetition with 4...Ng8.');
  await page.click('#first');
  await shows(page, '#ruling', 'No draw can be claimed.');
  await paste(page, '1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0');
  await shows(page, '#ruling', 'Black is checkmated.');
});

/** Seven rounds among forty players. */
function swissGames() {
  const name = (number) => `Player ${String.fromCharCode(65 + (number % 26))}${'ox'.repeat(1 + Math.floor(number / 26))} No${number}`;
  return Array.from({ length: 140 }, (_, index) => {
    const [round, board] = [Math.floor(index / 20), index % 20];
    return `[Event "Invented Open"]\n[Round "${round + 1}"]\n[White "${name(board)}"]\n[Black "${name(20 + ((board + round) % 20))}"]\n\n1. Nf3 Nf6 ${['1-0', '0-1', '1/2-1/2'][index % 3]}\n\n`;
  }).join('');
}

/** The text of each sheet of paper. */
async function printed(page, options) {
  const pdf = await page.pdf({ format: 'A4', ...options });
  return execFileSync('pdftotext', ['-layout', '-', '-'], { input: pdf }).toString().split('\f').slice(0, -1);
}

testOn(BOTH, 'the Table tab prints the table alone, upright or sideways', async (page) => {
  await paste(page, swissGames());
  await page.click('#tab-table');
  await shows(page, '#standings', 'Invented Open');
  const rows = await texts(page, '#standings tbody th');
  assert.equal(rows.length, 40);
  for (const landscape of [false, true]) {
    const sheets = await printed(page, { landscape });
    assert.ok(sheets.length <= 2, `${sheets.length} sheets`);
    assert.match(sheets[0], /^\s*Invented Open/);
    assert.doesNotMatch(sheets.join(''), /Nf3|Alice Chess checker|Settings|Tie-break 1|Print the table|Board A/);
    for (const row of rows) assert.ok(sheets.join('').includes(row), row);
  }
});

testOn(BOTH, 'buttons print the table, from its tab and from Save', async (page) => {
  await page.evaluate(() => (window.print = () => (document.body.dataset.printed = document.querySelector('[data-tab=table] #standings')?.textContent)));
  await paste(page, EVENT);
  await page.click('#tab-save');
  await page.click('[aria-label="Print the table"]');
  await page.waitForSelector('[data-printed*="Cy Placeholder"]');
  await paste(page, EVENT.replaceAll('Cy Placeholder', 'Eve Madeup'));
  await page.click('#print-table');
  await page.waitForSelector('[data-printed*="Eve Madeup"]');
  await paste(page, '1. e4 *');
  await shows(page, '#table-note', 'Two or more games');
  assert.ok(await page.isHidden('#print-table'));
});

testOn(DESKTOP, 'Save offers the table, with the tie-breaks that were chosen before a reload', async (page) => {
  await paste(page, EVENT);
  await page.click('#tab-table');
  await page.click('#tiebreak-box summary');
  await page.selectOption('#tiebreaks select', 'bwg');
  await page.reload();
  await shows(page, '#all-games', 'of 6');
  const table = (format) => program(['tournament', '--tiebreaks', 'bwg', '--format', format], EVENT);
  assert.equal(await download(page, 'Table CSV'), table('csv'));
  assert.equal((await download(page, 'Table page')).replaceAll('<small>text:', '<small>-:'), table('html'));
  await paste(page, '1. e4 *');
  await page.click('[aria-label="Download Table CSV"]');
  await shows(page, '#save-note', 'Two or more games that name their players');
});

testOn(BOTH, 'Save says which games are not in standard notation', async (page) => {
  const [sound, faulty] = ['1. Sf3 Sf6 *\n\n', '1. Sf3 Sf5 *\n\n'];
  const cases = [
    [sound, /^Saved as games\.pgn\.$/],
    [sound + faulty, 'Game 2 could not be written in standard notation'],
    [faulty + sound + faulty, 'Games 1 and 3 could not be written in standard notation'],
    // This one is valid, but a remark in it looks like moves that were not read.
    [fs.readFileSync('corpus/invalid/unread-moves.pgn', 'utf8'), /^Saved as games\.pgn\. Game 1 could not be written/],
  ];
  for (const [text, note] of cases) {
    await paste(page, text);
    await download(page, 'Clean PGN');
    await shows(page, '#save-note', note);
    assert.ok(await isOnScreen(page, '#save-note'));
  }
});

testOn(DESKTOP, 'no option is named in the findings, the caption, the table or a tooltip', async (page) => {
  await paste(page, '[White "Ada"] [Black "Bo"] [Round "1"] 1. Xf3 1-0\n\n[White "Bo"] [Black "Ada"] [Round "1"] 1. d4 1-0');
  await shows(page, '#status', 'is not a piece letter');
  await page.hover('.cm-lintRange-error');
  await shows(page, '.cm-tooltip', 'is not a piece letter');
  await page.click('#tab-table');
  await shows(page, '#standings', 'conflicting-records');
  assert.doesNotMatch(await page.$eval('#page', (all) => all.textContent.replace(all.querySelector('#licences').textContent, '')), /--[a-z]/);
});
