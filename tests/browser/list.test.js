// The viewer's list of games, its search, and the marks in the score.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { after, test } = require('node:test');
const { pathToFileURL } = require('node:url');
const { MARKUP, SIZES, closeBrowser, folder, press, shows, visit, writePage } = require('./support.js');

const GAMES = [
  ['Ivanov, V.', 'Bot R2', '1', '2024.03.02', '1-0'],
  ['Ivanov, A.', 'Smith, Anna', '2', '2024.03.14', '0-1'],
  ['Smith, Anna', 'Ivanov, Vasily', '2', '2024.04.03', '1-0'],
  ['Bot R1', 'Smith', '2', '2025.01.05', '1/2-1/2'],
  ['Bot R2', 'Us vs Them', '3.1', '2025.??.??', '*'],
  ['Bot R3 Turbo', 'Ivanov, V.', '03', '2025.12.01', '0-1'],
].map(([white, black, round, date, result]) => {
  return `[White "${white}"] [Black "${black}"] [Round "${round}"] [Date "${date}"] 1. e4 ${round === '2' ? 'Ke6' : 'e5'} ${result}\n`;
}).join('\n');

after(closeBrowser);

function viewerTest(name, { input = GAMES, ...options }, body) {
  test(`list: ${name}`, () => visit(`list ${name}`, writePage(['annotate', '--to'], input), options, body));
}

const listed = async (page) => (await page.locator('[role=option]').allTextContents()).map((text) => parseInt(text));

function searchTest(name, expected) {
  viewerTest(name, {}, async (page) => {
    const found = {};
    for (const query of Object.keys(expected)) {
      await page.fill('#search', query);
      found[query] = await listed(page);
    }
    assert.deepEqual(found, expected);
  });
}

searchTest("a player's name means that player", {
  'Ivanov, V.': [1, 6], 'ivanov v': [1, 6], 'V. Ivanov': [1, 6], 'ivanov, va': [3], ivanov: [1, 2, 3, 6], 'Bot R2': [1, 5], 'bot r3': [6],
  smith: [4], smit: [2, 3, 4], 'Us vs Them': [5], 'Ivanov, V. vs Bot R2': [1], 'Bot R2 - Ivanov, V.': [1], 'Ivanov, V. v Bot R2': [1],
  'Bot R2 vs Us vs Them': [5], 'Bot R2 round 3': [5], 'r3 Bot R2': [5], 'Bot R2 r1': [1], 'ivanov r2': [2, 3], r2: [2, 3, 4], 'ivanov v anna': [2, 3],
});

searchTest('a result, a date or a number is found, alone or with a name', {
  'anna 1-0': [3], '0-1 anna': [2], 'Ivanov, V. 0–1': [6], '1 - 0': [1, 3], '½-½': [4], '1/2': [4], 'bot *': [5],
  '2024.03.14': [2], '2024-3-14': [2], '2024/03': [1, 2], '14.03.2024': [2], '03/14/2024': [2], '14 March 2024': [2], 'Mar 14, 2024': [2],
  'march 2024': [1, 2], 2025: [4, 5, 6], 'ivanov 2025': [6], 'anna 2024.04.03': [3], '2024.03.': [1, 2], 'ivanov, round 2, 0-1': [2],
  '14 March': [2], 'ivanov mar 2': [1], draw: [4], 3.1: [5],
  5: [5], '#5': [5], 'game 2': [2], 'ivanov game 4': [], 7: [],
});

for (const [size, device] of Object.entries(SIZES)) {
  viewerTest(`the arrow keys work on a game that was picked or sought: ${size}`, { ...device, input: `${GAMES}\n[White "Di"] 1. d4 (1. c4) d5 *` }, async (page) => {
    const ways = [
      () => page.click('[role=option]:has-text("Di –")'),
      () => page.fill('#search', 'di').then(() => press(page, 'Enter')),
      () => page.focus('#games').then(() => press(page, 'Enter')),
    ];
    for (const pick of ways) {
      if (size === 'phone') await page.tap('#all-games');
      await pick();
      await press(page, 'Home', 'ArrowRight', 'ArrowDown');
      assert.equal(await page.textContent('#score [aria-current]'), '1. c4');
      await press(page, 'ArrowUp');
      assert.equal(await page.textContent('#score [aria-current]'), '1. d4');
    }
  });
}

viewerTest('after Back, the list is what the filters show', {}, async (page) => {
  const other = path.join(folder, 'other.html');
  fs.writeFileSync(other, '<!DOCTYPE html><title>Another page</title>');
  await page.check('#only-invalid');
  await page.fill('#search', 'anna');
  await page.click('[role=option]:last-child');
  await page.goto(pathToFileURL(other).href);
  await page.goBack();
  await shows(page, '#count', '2 of 6');
  assert.deepEqual([await page.isChecked('#only-invalid'), await page.inputValue('#search'), await listed(page)], [true, 'anna', [2, 3]]);

  await page.fill('#search', '');
  await page.uncheck('#only-invalid');
  await page.goBack();
  await page.waitForFunction(() => {
    const { checked } = document.getElementById('only-invalid');
    return location.hash.startsWith('#game=1') && document.getElementById('count').textContent === (checked ? '2 of 6' : '6 of 6');
  });
});

const MARKS = {
  'a wrong result': ['1. e4 d5 2. Be2 dxe4 3. Bb5# 0-1', 'error', /^0-1$/, 'wrong-result'],
  'two results': ['[Result "1-0"] 1. e4 0-1', 'error', /^(1-0|0-1|\*)$/, 'result-conflict'],
  'a result that cannot be read': ['[Result "won"] 1. e4 *', 'error', /^\*$/, 'bad-tag'],
  'no result': ['[White "Ada"] 1. e4', 'warning', /^\*$/, 'missing-result'],
  'an unclosed comment': [`1. e4 {sound} e5 {${MARKUP} 2. d4 *`, 'error', /<img src=x/, 'unclosed-comment'],
  'an unclosed variation': ['1. e4 (1. d4 d5 *', 'error', /./, 'syntax'],
  'a stray brace': ['1. e4 } e5 *', 'error', /^}$/, 'syntax'],
};

for (const [name, [input, severity, text, code]] of Object.entries(MARKS)) {
  viewerTest(`the score marks ${name}`, { input }, async (page) => {
    const mark = page.locator(`#score [data-severity=${severity}]`).last();
    assert.match(await mark.textContent(), text);
    await mark.click();
    assert.match(await page.textContent('#findings [aria-current]'), new RegExp(code));
    assert.equal(await page.textContent('#status'), await mark.getAttribute('title'));
  });
}

test('list: an unnamed game shows its file and its first finding', () => {
  const file = path.join(folder, 'board-7.pgn');
  fs.writeFileSync(file, '1. e4 *\n\n1. e4+ Ke6 *\n\n[Event "Invented Cup"] 1. Ke3 *\n');
  return visit('list unnamed', writePage(['annotate', file, '--to']), { hash: '#game=2' }, async (page) => {
    const rows = await page.locator('[role=option]').allTextContents();
    assert.match(rows[0], /^1\. board-7\.pgn, game 1valid · \*$/);
    assert.match(rows[1], /^2\. board-7\.pgn, game 2invalid.*1\.\.\.Ke6 is illegal/);
    assert.match(rows[2], /^3\. Invented Cup.*board-7\.pgn · 1\.Ke3 is illegal/);
    assert.equal(await page.textContent('#title'), 'board-7.pgn, game 2');
  });
});
