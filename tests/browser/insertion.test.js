// A move that a sheet left out is played on the boards, and nothing that was written is lost.
'use strict';

const assert = require('node:assert/strict');
const { after } = require('node:test');
const { CLIPBOARD, paste, pasteByKeys, textOf, touch } = require('./actions.js');
const { answer, atBothSizes, endsWith, pageTest } = require('./pages.js');
const { closeBrowser, press, shows } = require('./support.js');

after(closeBrowser);

const GAP = '1. e4 d5 2. Be2 3. Bb5# 1-0';
const [BE2, DXE4] = [['A f1', 'A e2'], ['B d5', 'B e4']];

atBothSizes('a left-out move is inserted, or else replaces the next only when asked to', {}, async (page) => {
  await paste(page, GAP);
  await touch(page, ...DXE4);
  await shows(page, '#question', 'A move seems to be left out before Bb5#.');
  await answer(page, 'Cancel');
  assert.equal(await textOf(page), GAP);
  await touch(page, ...DXE4);
  await answer(page, 'Replace it by dxe4');
  await endsWith(page, 'dxe4 1-0');
  await page.click('#undo');
  await touch(page, ...DXE4);
  await answer(page, 'Insert dxe4 before it');
  await endsWith(page, '1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0');
  await shows(page, '#summary', /^✓ Valid$/);
});

pageTest('a left-out move is inserted however the game is numbered', {}, async (page) => {
  const cases = [
    ['e4 d5 Be2 Bb5# 1-0', DXE4, 'e4 d5 Be2 dxe4 Bb5# 1-0'],
    ['1.e4 d5 2.dxe4 3.Bb5#', BE2, '1.e4 d5 2. Be2 dxe4 3.Bb5#'],
    ['1. e4 d5 2... dxe4 3. Bb5#', BE2, '1. e4 d5 2. Be2 2... dxe4 3. Bb5#'],
    ['1. e4 d5 2. ... dxe4 3. Bb5#', BE2, '1. e4 d5 2. Be2 ... dxe4 3. Bb5#'],
    ['1. e4 d5 2. Be2! {ø} (2. a3) 3. Bb5#', DXE4, '1. e4 d5 2. Be2! {ø} (2. a3) 2... dxe4 3. Bb5#'],
    ['1. e4 d5 2. a3 (2. Be2 3. Bb5#) *', DXE4, '1. e4 d5 2. a3 (2. Be2 dxe4 3. Bb5#) *'],
    ['1. d4 *\n\n[White "Ada"]\n\n1... d5 2. Be2 *', ['A e2', 'A e4'], '[White "Ada"]  1. e4 1... d5 2. Be2 *'],
  ];
  for (const [written, squares, mended] of cases) {
    await paste(page, written);
    await touch(page, ...squares);
    await answer(page, 'Insert');
    await endsWith(page, mended);
    await shows(page, '#summary', '✓');
  }
});

pageTest('a whole move that was left out is inserted ply by ply', {}, async (page) => {
  await paste(page, '1. e4 d5 3. Bb5# 1-0');
  await page.click('#back');
  for (const squares of [BE2, DXE4]) {
    await touch(page, ...squares);
    await answer(page, 'Insert');
  }
  await endsWith(page, '1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0');
});

pageTest('a move that fails is replaced alone, and the page says so', CLIPBOARD, async (page) => {
  const rest = ' {a remark} (2. a3 a6) 2... Nf6 3. Ke3 h6 1-0';
  for (const [written, kept, asks] of [['Ke3'], ['Be9'], ['Be9 Nf9', '{Be9 Nf9} '], ['Be9,Nf6,3.a3', '', true], ['e9e5', '', true]]) {
    await page.click('.cm-content');
    await press(page, 'Control+a');
    await pasteByKeys(page, `1. e4 d5 2. ${written}${rest}`);
    await touch(page, ...BE2);
    if (asks) {
      await shows(page, '#choice[open]', written);
      await answer(page, 'Replace it by Be2');
    }
    await shows(page, '#toast', `Replaced “${written}” by Be2`);
    assert.equal(await textOf(page), `1. e4 d5 2. ${kept ?? ''}Be2${rest}`);
  }
});

pageTest('the caption tells of a skipped number, and the verdict counts errors beside warnings', {}, async (page) => {
  await paste(page, '1. c4 g5 2. Nh3 f6 3. Ng1 e5 4. e3 h5 5. Nc3 6. Bd3 Bc5 *');
  await shows(page, '#status', /^6\.\.\.Bd3 is illegal.* Note that the move number is 6, .* Black's move 5\./);
  await shows(page, '#summary', /^✗ Invalid, 1 error, 1 warning$/);
});
