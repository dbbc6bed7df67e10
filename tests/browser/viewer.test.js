// The pages that the program writes: the viewer, and the standings.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { after, test } = require('node:test');
const { MARKUP, SIZES, closeBrowser, isOnScreen, press, program, shows, squares, visit, writePage } = require('./support.js');

const GAMES = `
[White "Ada Example"] [Black "Bo Sample"] [Event "Invented sample"]
1. e4 d5 (1... e5 2. Qh5 Nf6 3. Qxe5#) (1... a6) 2. Be2 $1 dxe4 {Too greedy.} 3. Bb5# 1-0
[White "Núñez, Cy"] [Black "Di Invented"] 1. Nf3 e6 2. Ne5 Bc5 3. Nxf7 Kxf7 4. d4 *
[White "Bo Sample"] [Black "Ada Example"] 1. e4 d5 2. Be2 Nf6 3. Bb5# 1-0
[White "${MARKUP}"] 1. e4 {${MARKUP}} *
[FEN "8/8"] 1. e4 *`;

after(closeBrowser);

function pageTest(name, { input = GAMES, command = ['annotate', '--to'], ...options }, body) {
  test(`viewer: ${name}`, () => visit(`viewer ${name}`, writePage(command, input), options, body));
}

const current = (page) => page.textContent('#score [aria-current]');

pageTest('a move leaves one board and arrives on the other', {}, async (page) => {
  await press(page, 'ArrowRight');
  assert.deepEqual(await squares(page, '#board-A .mark-from, #board-B .mark-to'), ['e2', 'e4']);
  assert.deepEqual(await squares(page, '#board-A .ghost'), ['e4']);
  assert.equal(await page.getAttribute('#board-B', 'aria-label'), 'Board B: white pawn e4');
  await press(page, 'End', 'ArrowLeft');
  assert.equal(await current(page), 'dxe4');
  await press(page, 'Home');
  assert.equal(await page.textContent('#status'), 'Start position.');
});

pageTest('variations', {}, async (page) => {
  await press(page, 'ArrowRight', 'ArrowRight', 'ArrowDown', 'End');
  assert.equal(await current(page), '3. Qxe5#');
  await press(page, 'ArrowUp', 'ArrowDown', 'ArrowDown');
  assert.equal(await current(page), '1... a6');
  await page.waitForURL(new RegExp(`node=${await page.getAttribute('#score [aria-current]', 'data-id')}$`));
  await page.reload();
  assert.equal(await current(page), '1... a6');
  await page.click('text=2. Qh5');
  assert.match(await page.textContent('#status'), /leaves d1 on board A and arrives on h5 on board B/);
});

pageTest('the caption rules on the position', { input: 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 {Draw by repetition} *', hash: '#ply=7' }, async (page) => {
  assert.match(await page.textContent('#ruling'), /^Claim upheld: .* No check\. The position stood after 2\.Ng1\. Towards fifty moves: 7 of 100 plies\. Black may claim .* 4\.\.\.Ng8\.$/);
  await page.click('#first');
  assert.equal(await page.textContent('#ruling'), 'No check. The position is new. Towards fifty moves: 0 of 100 plies. No draw can be claimed.');
});

pageTest('a true mate explains each square', { hash: '#game=1&ply=5' }, async (page) => {
  assert.equal((await squares(page, '.boards .mark-denied')).length, 5);
  assert.match(await page.textContent('#mate'), /Kd7: d7 is attacked on board A/);
});

pageTest('an illegal move is drawn', { hash: '#game=2', colorScheme: 'dark' }, async (page) => {
  await page.click('#findings button');
  assert.equal(await current(page), 'Kxf7');
  assert.equal(await page.locator('#board-A .arrow-illegal').count(), 1);
  assert.deepEqual(await squares(page, '#board-A .mark-illegal, #board-B .mark-cause'), ['f7', 'f7']);
  assert.equal(await page.locator('.boards .mark-legal').count(), 0);
  assert.deepEqual(await page.locator('#legend li').allTextContents(), ['illegal move', 'the cause', 'on the other board']);
  assert.equal(await page.getAttribute('html', 'data-theme'), 'dark');
});

pageTest('a false mate shows its escapes', { hash: '#game=3' }, async (page) => {
  await page.click('#findings button');
  assert.equal(await page.locator('#board-B .arrow-legal').count(), 1);
  assert.deepEqual(await squares(page, '#board-A .mark-legal'), ['d7']);
  assert.deepEqual(await squares(page, '#board-A .mark-check'), ['e8']);
});

pageTest('search and filter', {}, async (page) => {
  await page.check('#only-findings');
  assert.equal(await page.locator('[role=option]').count(), 3);
  await page.fill('#search', 'nunez');
  await page.click('[role=option]');
  assert.equal(await page.textContent('#title'), 'Núñez, Cy – Di Invented');
  await page.waitForURL(/#game=2&ply=0/);
});

pageTest('markup is text', { hash: '#game=4' }, async (page) => {
  assert.equal(await page.textContent('#title'), `${MARKUP} – ?`);
  assert.equal(await page.textContent('.comment'), MARKUP);
  assert.equal(await page.locator('img').count(), 0);
  await page.click('[role=option]:last-child');
  assert.match(await page.textContent('#status'), /no position/);
});

pageTest('flip and copy', { permissions: ['clipboard-read', 'clipboard-write'] }, async (page) => {
  await press(page, 'Shift+F');
  assert.equal(await page.getAttribute('#board-A use[data-square=a1]', 'y'), '0');
  await page.click('#copy');
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^rnbqkbnr.* w KQkq - 0 1$/);
});

pageTest('an error can be stepped onto, clicked and linked to', { hash: '#game=2' }, async (page) => {
  await press(page, 'End', 'ArrowRight');
  assert.equal(await current(page), 'Kxf7');
  assert.match(await page.textContent('#status'), /Kxf7 is illegal.*The moves after it are not checked/);
  await page.waitForURL(/#game=2&ply=6$/);
  await page.reload();
  assert.match(await page.textContent('#status'), /Kxf7 is illegal/);
  await page.click('#score >> text=4. d4');
  assert.match(await page.textContent('#status'), /was not checked/);
  await page.click('#score >> text=Kxf7');
  assert.equal(await page.locator('.arrow-illegal').count(), 1);
});

pageTest('a false mate does not look like any move', { hash: '#game=3' }, async (page) => {
  assert.equal(await page.textContent('.ply[data-severity=error]'), '3. Bb5#');
  await press(page, 'End');
  assert.match(await page.textContent('#status'), /is not mate/);
});

pageTest('a finding on a move shows that move played', { input: '1. e4/A d5 2. Nxf3 *' }, async (page) => {
  for (const [index, square] of ['e4', 'f3'].entries()) {
    await page.locator('#findings button').nth(index).click();
    assert.deepEqual(await squares(page, '#board-B .mark-to'), [square]);
  }
});

pageTest('errors come first, and each finding has a link', { input: '1. e4+ d5 3. Ke3 *' }, async (page) => {
  assert.deepEqual(await page.locator('.finding strong').allTextContents(), ['error: illegal-move', 'warning: false-check', 'warning: move-number']);
  await page.click('#findings li:last-child button');
  await page.waitForURL(/finding=3/);
  await page.reload();
  assert.match(await page.textContent('#findings [aria-current]'), /move-number/);
});

pageTest('all escapes are drawn', { input: '1. e4 stalemate *', hash: '#ply=1' }, async (page) => {
  const replies = program(['perft', '--fen', await page.textContent('#fen'), '1']);
  assert.equal(Number(replies), 20);
  assert.equal(await page.locator('.arrow-legal').count(), 20);
});

pageTest('a variation of an illegal move', { input: '1. e4 Ke6 (1... e5 2. Nf3) 2. d4 *' }, async (page) => {
  await press(page, 'End', 'ArrowDown', 'ArrowRight');
  assert.equal(await current(page), '2. Nf3');
  await press(page, 'ArrowUp');
  assert.equal(await current(page), 'Ke6');
});

pageTest('clocks are times and other commands are hidden', { input: '1. e4 {[%clk 0:05:00] [%eval 0.3]} e5 {Solid [%cal Ge2e4] 50[% sure]} *' }, async (page) => {
  assert.equal((await page.textContent('#score')).replace(/\s+/g, ' '), '1. e4 5:00 e5 Solid 50[% sure] *');
});

pageTest('back returns to the previous game', {}, async (page) => {
  await press(page, 'ArrowRight', 'ArrowRight');
  await page.click('[role=option] >> text=Núñez');
  await press(page, 'ArrowRight');
  await page.goBack();
  await shows(page, '#title', 'Ada Example – Bo Sample');
  assert.equal(await current(page), 'd5');
  await page.goForward();
  await shows(page, '#title', 'Núñez');
});

pageTest('a link to a missing game or ply says so', { hash: '#game=9' }, async (page) => {
  await shows(page, '#notice', 'There is no game 9: this page has 5 games.');
  await page.evaluate(() => (location.hash = 'game=3&ply=40'));
  await shows(page, '#notice', 'This game has no ply 40: its last is ply 5.');
  await press(page, 'Home');
  assert.ok(await page.isHidden('#notice'));
});

const PLAYERS = [
  ['Smith, Anna', 'Engine depth 12', '1.1'],
  ['Dubois, Anna', 'Smith, Emma', '1.2'],
  ['Łukasz Søren', 'Engine depth 2', '2'],
  ['Yıldız Weiß', 'O’Brien, Cy', '12'],
].map(([white, black, round]) => `[White "${white}"] [Black "${black}"] [Round "${round}"] [Date "2024.03.0${round[0]}"] 1. e4 ${round === '2' ? 'Ke6' : 'e5+'} 1-0`);

pageTest('search matches within one name', { input: PLAYERS.join('\n') }, async (page) => {
  const expected = {
    'Smith, Anna': [1], 'anna smi': [1], smith: [1, 2], 'engine depth 2': [3], 'depth 1': [], 'lukasz soren': [3],
    'yildiz weiss': [4], "o'brien": [4], obrien: [4], 'round 1': [1, 2], 'r12': [4], 'smith round 1.2': [2],
    'smith vs dubois': [2], '1-0': [1, 2, 3, 4], '0-1': [], '2024.03.02': [3],
  };
  for (const [query, games] of Object.entries(expected)) {
    await page.fill('#search', query);
    assert.deepEqual((await page.locator('[role=option]').allTextContents()).map((text) => parseInt(text)), games, query);
  }
  await page.fill('#search', '');
  await page.check('#only-invalid');
  assert.match(await page.textContent('#games'), /^3\. Łukasz.*round 2 · 2024\.03\.02$/);
});

pageTest('the game list is one stop for the Tab key', {}, async (page) => {
  await page.focus('#only-findings');
  await press(page, 'Tab', 'ArrowDown', 'ArrowDown', 'Enter', 'Tab');
  assert.equal(await page.textContent('#title'), 'Bo Sample – Ada Example');
  assert.ok(await page.evaluate(() => document.getElementById('stage').contains(document.activeElement)));
});

pageTest('the theme is remembered', {}, async (page) => {
  await page.click('#theme');
  await page.reload();
  assert.equal(await page.getAttribute('html', 'data-theme'), 'dark');
});

const LONG_GAME = `1. e4+ {${'A long remark. '.repeat(300)}} d5 2. Be2 Nf6 3. Bb5# 1-0`;

for (const [size, device] of Object.entries(SIZES)) {
  for (const colorScheme of ['light', 'dark']) {
    pageTest(`boards and move stay on screen: ${size} ${colorScheme}`, { ...device, colorScheme, input: LONG_GAME + GAMES }, async (page) => {
      assert.ok(await isOnScreen(page, '#findings button'));
      assert.ok(await isOnScreen(page, size === 'phone' ? '#all-games' : '[role=option]'));
      await page.click('#last');
      for (const part of ['#board-A', '#board-B', '#status', '#score [aria-current]']) assert.ok(await isOnScreen(page, part), part);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
    });
  }
}

pageTest('a phone shows the whole FEN when asked for more', SIZES.phone, async (page) => {
  await page.tap('#more');
  assert.ok(await isOnScreen(page, '#fen'));
  await page.tap('#forward');
  assert.ok(await isOnScreen(page, '#fen'));
});

pageTest('a phone reaches the other games', SIZES.phone, async (page) => {
  assert.equal(await page.textContent('#all-games'), 'Game 1 of 5 · 3 invalid');
  await page.tap('#next-game');
  await page.tap('#all-games');
  await page.tap('[role=option]:nth-child(3)');
  assert.equal(await page.textContent('#title'), 'Bo Sample – Ada Example');
  assert.ok(await page.isHidden('#shelf'));
});

pageTest('print leaves out the controls', { colorScheme: 'dark', hash: '#game=1&ply=5' }, async (page) => {
  await page.emulateMedia({ media: 'print' });
  assert.equal(await page.locator('nav:visible, .controls:visible').count(), 0);
});

pageTest('a thousand games', { input: fs.readFileSync('corpus/engine-games.pgn', 'utf8').repeat(20), hash: '#game=1000&ply=21' }, async (page) => {
  assert.equal(await page.textContent('#count'), '1000 of 1000');
  assert.ok(await isOnScreen(page, '[aria-selected=true]'));
  assert.ok((await page.locator('[role=option]').count()) < 40);
});

pageTest('tournament', { command: ['tournament', '--format'], input: fs.readFileSync('corpus/invented-event.pgn', 'utf8').replaceAll('Di Invented', MARKUP) }, async (page) => {
  assert.ok((await page.locator('th[scope=row]').allTextContents()).includes(MARKUP));
  assert.equal(await page.locator('td.error').count(), 2);
});
