// What someone meets who has never seen the page, or Alice Chess.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { after } = require('node:test');
const { CLIPBOARD, drag, drop, paste, pasteByKeys, textOf, touch } = require('./actions.js');
const { atBothSizes, endsWith, pageTest } = require('./pages.js');
const { SIZES, closeBrowser, isOnScreen, press, program, shows, squares } = require('./support.js');

after(closeBrowser);

atBothSizes('the rules are five lines and a picture, in the welcome and under Help', {}, async (page) => {
  assert.equal(await page.locator('#welcome ol li:visible').count(), 5);
  assert.deepEqual(await squares(page, '#welcome svg:nth-child(2) use:not(.ghost)'), ['f3']);
  await paste(page, '1. e4 *');
  await page.click('#help');
  assert.equal(await page.locator('#guide ol li:visible').count(), 5);
  assert.ok(await isOnScreen(page, '#guide svg'));
  await shows(page, '#guide .keys', 'Ctrl+V paste');
  await page.click('#guide >> text=Close');
  assert.ok(await page.isHidden('#guide'));
});

pageTest('the empty page shows rules, picture and keys without scrolling', {}, async (page) => {
  for (const part of ['#welcome .rules', '#welcome svg', '#stage .keys']) assert.ok(await isOnScreen(page, part), part);
});

pageTest('Ctrl+V works at once, and after the boards were used; Escape gives the keys to the boards', CLIPBOARD, async (page) => {
  await page.waitForSelector('.cm-focused');
  await pasteByKeys(page, '1. e4');
  await shows(page, '#status', /^1\. e4 leaves/);
  await touch(page, 'A d7', 'A d5');
  await pasteByKeys(page, ' 2. Be2');
  await endsWith(page, '1. e4 d5 2. Be2');
  await press(page, 'Escape', 'ArrowLeft');
  await shows(page, '#status', /^1\.\.\. d5 leaves/);
  await page.click('#tab-details');
  await page.focus('#tag-White');
  await pasteByKeys(page, 'Ada');
  await press(page, 'Enter');
  await shows(page, '#title', 'Ada – ?');
  assert.equal(await textOf(page), '[White "Ada"]\n\n1. e4 d5 2. Be2');
  await page.reload();
  await shows(page, '#status', /^1\.\.\. d5 leaves/);
  await press(page, 'ArrowRight');
  await shows(page, '#status', /^2\. Be2 leaves/);
});

pageTest("nothing calls up a phone's keyboard unasked, and a paste still arrives", { ...SIZES.phone, ...CLIPBOARD }, async (page) => {
  assert.equal(await page.evaluate(() => document.activeElement.tagName), 'BODY');
  await pasteByKeys(page, '1. e4 *');
  await endsWith(page, '1. e4 *');
});

atBothSizes('a paste goes to its first error', {}, async (page) => {
  await paste(page, '1. d4 d5 3. a3 *\n\n1. e4 d5 2. Be2 Nf6 3. Bb5# 1-0\n\n1. Ke3 *\n\n1. c4 *');
  await shows(page, '#all-games', 'Game 2 of 4');
  await shows(page, '#status', 'is not mate');
});

pageTest('the king is dragged onto its rook to castle', {}, async (page) => {
  await paste(page, '[FEN "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"]');
  await drag(page, 'A e1', 'A h1');
  await endsWith(page, '1. O-O');
  await drag(page, 'A e8', 'B a8');
  await endsWith(page, '1. O-O O-O-O');
  await paste(page, '1. a3 a6');
  await drag(page, 'A e1', 'A h1');
  await shows(page, '#status', /O-O is illegal/);
});

pageTest('no message names an option, whatever finding is raised', {}, async (page) => {
  const codes = [...program(['explain']).matchAll(/^(\S+) +(?:error|warning|note) /gm)].map(([, code]) => code);
  const examples = codes.flatMap((code) => /^Example:\n\n((?: {4}.*\n|\n)+)/m.exec(program(['explain', code]))?.[1].replace(/^ {4}/gm, '') ?? []);
  const event = fs.readFileSync('corpus/invented-event.pgn', 'utf8');
  const texts = [...examples, '1. Xf3 *', event + event.replaceAll('[Event "', '[Event "Another '), event + event];
  const advised = texts.filter((text) => / \(?--[a-z]/.test(program(['check'], text) + program(['tournament'], text)));
  assert.ok(advised.length > 3);
  const assertPlain = async (what) => assert.doesNotMatch(await page.locator('#panel, #stage, #toast').allTextContents().then(String), /[ (]--[a-z]/, what);
  await page.click('#tab-table');
  for (const text of [...advised, ...texts.slice(-2)]) {
    await page.evaluate(() => ['table-note', 'standings'].forEach((id) => document.getElementById(id).replaceChildren()));
    await paste(page, text);
    await page.waitForSelector('#table-note:not(:empty), #standings:not(:empty)');
    await assertPlain(text);
  }
  await drop(page, 'wide.pgn', Buffer.from('\xff\xfe\0\x001\0\0\0', 'latin1'));
  await shows(page, '#toast', 'UTF-32');
  await assertPlain('UTF-32');
});

async function pasteOutside(page, text, pasted) {
  await paste(page, text);
  await press(page, 'Escape');
  await pasteByKeys(page, pasted);
}

pageTest('moves pasted outside the editor go on with the game if their numbers fit', CLIPBOARD, async (page) => {
  const cases = [
    ['1. e4 *', '1... d5', '1. e4 1... d5 *'],
    ['1. e4 d5 ; so far', '2. Be2', '1. e4 d5 ; so far\n2. Be2'],
    ['[Result "*"] 1. e4 d5 *', '2. Be2 dxe4 3. Bb5# 1-0', '[Result "1-0"] 1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0'],
    ['1. e4 d5', '2. Be2 dxe4 3. Bb5# 1-0', '1. e4 d5 2. Be2 dxe4 3. Bb5#\n1-0'],
    ['1. e4 d5 *', '2. Ke3', '1. e4 d5 2. Ke3 *'],
    ['1. e4 d5', '7. Be2', '1. e4 d5\n\n*\n\n7. Be2'],
    ['1. e4 d5 *', '1. Ke3', '1. e4 d5 *\n\n1. Ke3'],
  ];
  for (const [text, pasted, wanted] of cases) {
    await pasteOutside(page, text, pasted);
    await endsWith(page, wanted.replaceAll('\n', ' '));
    await press(page, 'Control+z');
    await endsWith(page, text);
  }
});

pageTest('prose pasted after a game goes in as written, with the offer to take its games out', CLIPBOARD, async (page) => {
  const prose = 'Ada - Bo, club night\n\n1. c4 g5 2. Nh3 f6 3. Ng1 e5 White has lost some time here. 4. e3 h5 Better was 4... d6 with a solid game. 5. Nc3 a6 6. a3 b6 and Black resigned. 1-0';
  const games = '[White "Cy"] 1.e4 d5 *\n\n1.d4 e5 2.Ke3 *';
  await pasteOutside(page, games, prose.replaceAll('\n', '\r\n'));
  await shows(page, '#article-offer:visible', 'This looks like prose with 1 game in it.');
  assert.equal(await textOf(page), `${games}\n\n${prose}`);
  await page.click('#article-offer button');
  await shows(page, '#toast', 'Took out 1 game');
  await shows(page, '#all-games', 'Game 3 of 3');
  assert.equal(await textOf(page), `${games}\n\n${program(['extract'], prose)}`);
  await page.click('#undo');
  await page.waitForSelector('#article-offer');
  await endsWith(page, 'resigned. 1-0');
  assert.equal(await textOf(page), `${games}\n\n${prose}`);
});
