// Two sheets of one game: the pairing is in the text, and what is not in the text is in the draft.
'use strict';

const assert = require('node:assert/strict');
const { after } = require('node:test');
const { checked, download, textOf } = require('./actions.js');
const { answer, atBothSizes, pageTest } = require('./pages.js');
const { closeBrowser, program, shows } = require('./support.js');

after(closeBrowser);

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const sheet = (move, result = '*') => `1. e4 d5 2. Nf3 Nf6 3. ${move} a6 ${result}`;
const headed = (white, black, moves) => `[White "${white}"]\n[Black "${black}"]\n\n${moves}\n\n`;
const SLIPS = '1. c4 g5 2. Nh3 f6 3. Ng1 e5 4. e3 h5 5. Nc3 6. Bd3 Bc5 7. Ne4 d6 8. Bg6+ Kf8 9. Qc2 Kg7 10. a3 d5 11. Nc3 Nc6 12. b4 Nxb4 13. Ne2 Bg4 14. Bb1 e4 15. d4 Qd 16. Qg6+ Kf8 17. Bh6# 1-0';

const choose = (page, label) => page.click(`#panel-repair:not([aria-busy]) .choices button:text-is("${label}")`);
const accept = (page) => page.click('#panel-repair:not([aria-busy]) button:text-is("Accept")');

async function pasteInto(page, selector, text) {
  await page.bringToFront();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.click(selector);
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Control+v');
  await checked(page);
}

async function openBox(page) {
  await page.click('#tab-repair');
  if (await page.isHidden('#other-sheet textarea')) await page.click('#other-sheet summary');
}

async function compare(page, other) {
  await openBox(page);
  await pasteInto(page, '#other-sheet textarea', other);
  await page.click('#other-sheet button:text-is("Compare")');
  await shows(page, '#other-sheet summary', 'Read together with game');
}

/** A reading of the store comes after the page's own saves. */
function saved(page) {
  return page.evaluate(() => new Promise((resolve) => {
    indexedDB.open('alicepgn').onsuccess = ({ target }) => (target.result.transaction('drafts').objectStore('drafts').count().onsuccess = () => resolve());
  }));
}

async function reload(page) {
  await saved(page);
  await page.reload();
  await checked(page);
  await page.click('#tab-repair');
}

pageTest('each tab keeps the sheet that was typed into its box', CLIPBOARD, async (older) => {
  await pasteInto(older, '.cm-content', sheet('a3'));
  await saved(older);
  const newer = await older.context().newPage();
  await newer.goto(older.url());
  const typed = new Map([[newer, sheet('h3')], [older, '1. e4']]);
  for (const [tab, text] of typed) {
    await tab.bringToFront();
    await openBox(tab);
    await tab.click('#other-sheet textarea');
    await tab.keyboard.type(text);
  }
  for (const [tab, text] of typed) {
    await reload(tab);
    assert.equal(await tab.inputValue('#other-sheet textarea'), text);
  }
});

atBothSizes('a pair and its choices outlast a reload and other games, and the program reads the pair', CLIPBOARD, async (page) => {
  await pasteInto(page, '.cm-content', sheet('a3'));
  await compare(page, sheet('h3'));
  await reload(page);
  await shows(page, '#repair-note', '1 place in doubt');
  await shows(page, '#summary', '2 valid games, 1 warning');
  await choose(page, '3.h3');
  await page.click('#new-game');
  await shows(page, '#all-games', 'Game 3 of 3');
  await reload(page);
  await page.click('#tab-findings');
  await page.click('#findings >> text=the other sheet, game 2, has another move here');
  await shows(page, '#status', /^3\. a3/);
  await page.click('#tab-repair');
  await shows(page, '#repairs .chosen', 'You chose: 3.h3');
  assert.match(program(['repair'], await download(page, 'Clean PGN')), /1 disputed/);
  await shows(page, '#save-note', 'The sheets of game 1 are not settled');
  await page.click('#tab-repair');
  await accept(page);
  await shows(page, '#summary', /^✓ 3 valid games$/);
});

pageTest('one Undo takes the other sheet and its pairing back', CLIPBOARD, async (page) => {
  await pasteInto(page, '.cm-content', '1. e4 d5 2. Nf3');
  await compare(page, '1. e4 d5 2. Ng1-f3 Nf6');
  await shows(page, '#summary', /^✓ 2 valid games/);
  assert.doesNotMatch(await page.textContent('#findings'), /sheets-disagree/);
  await page.click('#undo');
  await shows(page, '#summary', '✓ Valid');
  assert.equal(await textOf(page), '1. e4 d5 2. Nf3');
});

pageTest('the table counts a pair once, whatever its names, until it is parted', CLIPBOARD, async (page) => {
  const players = async (count) => {
    await page.click('#tab-table');
    await page.waitForFunction((wanted) => document.querySelectorAll('#standings tbody th').length === wanted, count);
  };
  await pasteInto(page, '.cm-content', headed('Cy Placeholder', 'Di Madeup', '1. d4 0-1') + headed('Ada Example', 'Bo Example', sheet('a3', '1-0')));
  await compare(page, headed('A. Example', 'Bo', sheet('h3', '1-0')));
  await choose(page, '3.a3');
  await accept(page);
  await shows(page, '#summary', /^✓ 3 valid games$/);
  await players(4);
  assert.doesNotMatch(program(['tournament', '--format', 'csv'], await download(page, 'Clean PGN')), /A\. Example/);
  await openBox(page);
  await page.focus('#other-sheet select');
  await page.keyboard.press('Home');
  await shows(page, '#other-sheet summary', 'Add the other');
  await reload(page);
  await shows(page, '#other-sheet summary', 'Add the other');
  await players(6);
});

pageTest('the table says when the sheets have other results, or the one that counts is gone', CLIPBOARD, async (page) => {
  await pasteInto(page, '.cm-content', headed('Ada', 'Bo', sheet('a3', '1-0')));
  await compare(page, headed('Ada', 'Bo', sheet('a3', '0-1')));
  await page.click('#tab-table');
  await shows(page, '#table-note', 'The sheets of game 1 are not settled');
  await page.click('#tab-findings');
  await shows(page, '#findings', 'has the result 0-1');
  const text = await download(page, 'Clean PGN');
  await pasteInto(page, '.cm-content', text.slice(text.lastIndexOf('[Event ')));
  await page.click('#tab-findings');
  await shows(page, '#findings', 'this sheet does not count');
});

pageTest('short games of players with like names draw no warning', CLIPBOARD, async (page) => {
  const game = (white, result) => `[Round "1"]\n${headed(white, 'Player Sox', `1. Nf3 Nf6 ${result}`)}`;
  await pasteInto(page, '.cm-content', game('Player Tox', '1-0') + game('Player Zox', '0-1'));
  await shows(page, '#summary', /^✓ 2 valid games$/);
  await pasteInto(page, '.cm-content', game('Player Tox', '1-0') + game('Player Tox', '0-1'));
  await shows(page, '#summary', '1 warning');
});

pageTest('in a long text, the Repair tab finds a pair, and Accept writes it down', CLIPBOARD, async (page) => {
  const game = (move) => `[Round "1"]\n${headed('Ada', 'Bo', sheet(move))}`;
  await pasteInto(page, '.cm-content', `1. d4 {${'Long. '.repeat(20_000)}} *\n\n${game('a3')}${game('h3')}`);
  await page.click('#tab-repair');
  await shows(page, '#other-sheet summary', 'Read together with game 2');
  await choose(page, '3.a3');
  await accept(page);
  await shows(page, '#toast', 'Repaired');
  assert.equal((await download(page, 'Clean PGN')).match(/SheetPair|3\. a3/g).length, 4);
});

pageTest('Accept asks about a sheet in the box, and comparing it keeps the choices', CLIPBOARD, async (page) => {
  await pasteInto(page, '.cm-content', SLIPS);
  await page.click('#tab-repair');
  await choose(page, '15...Qd7');
  await openBox(page);
  await pasteInto(page, '#other-sheet textarea', SLIPS.replace('Qd ', 'Qd6 '));
  await accept(page);
  await answer(page, 'Compare it first');
  await shows(page, '#repairs li', 'Game 2: 15...Qd7 for Qd6');
  await shows(page, '#repairs .chosen', 'You chose: 15...Qd7');
  await shows(page, '#summary', '2 invalid');
});

pageTest('a sheet that is compared again, corrected, does not score the game twice', CLIPBOARD, async (page) => {
  await pasteInto(page, '.cm-content', headed('Ada', 'Bo', sheet('a3', '1-0')));
  await compare(page, headed('Ada', 'Bo', sheet('h3', '1-0')));
  await compare(page, headed('Ada', 'Bo', sheet('a3', '1-0')));
  await shows(page, '#other-sheet summary', 'game 3');
  assert.match(program(['tournament', '--format', 'csv'], await textOf(page)), /,Ada,1,1,/);
});
