// The tournament table on small screens, in its own page and in the browser page's tab.
'use strict';

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const { after, test } = require('node:test');
const { paste } = require('./actions.js');
const { pageTest } = require('./pages.js');
const { SIZES, closeBrowser, shows, visit, writePage } = require('./support.js');
const { assertHeadsStayInView, pairings, recordOf } = require('./tables.js');

const SCREENS = {
  phone: SIZES.phone,
  'small phone': { ...SIZES.phone, viewport: { width: 320, height: 568 } },
  'phone held sideways': { ...SIZES.phone, viewport: { width: 667, height: 375 } },
};
const gamesOf = (players, rounds) => pairings(players, rounds).map((pairing) => recordOf(pairing)).join('');
const EVENTS = { 'round robin': gamesOf(30, 29), Swiss: gamesOf(60, 11) };

after(closeBrowser);

async function openTable(page, games) {
  await paste(page, games);
  await page.click('#tab-table');
  await shows(page, '#standings', 'Invented Cup');
}

for (const [screen, device] of Object.entries(SCREENS)) {
  for (const [system, games] of Object.entries(EVENTS)) {
    const name = `table: heads and names of a ${system} stay in view on a ${screen}`;
    test(name, () => visit(name, writePage(['tournament', '--format'], games), device, assertHeadsStayInView));
  }
}

for (const [screen, device] of Object.entries({ ...SCREENS, desktop: SIZES.desktop })) {
  pageTest(`heads and names of the table stay in view on a ${screen}`, device, async (page) => {
    await openTable(page, EVENTS['round robin']);
    await assertHeadsStayInView(page);
  });
}

pageTest('a round robin prints as a grid on paper turned sideways', {}, async (page) => {
  await openTable(page, EVENTS['round robin']);
  for (const format of ['A4', 'Letter']) {
    const printed = execFileSync('pdftotext', ['-raw', '-bbox', '-', '-'], { input: await page.pdf({ format }) }).toString();
    const sheets = [...printed.matchAll(/<page width="(.*?)" height="(.*?)">(.*?)<\/page>/gs)];
    const texts = sheets.map(([, , , words]) => words.replace(/<.*?>|\s/g, ''));
    assert.ok(sheets.every(([, width, height]) => Number(width) > Number(height)));
    for (const text of texts) for (const part of [/InventedCup/, /27282930/, /Maximiliane/, /signature/]) assert.match(text, part);
    for (const row of await page.locator('#standings tbody tr').allTextContents()) assert.ok(texts.join().includes(row.replace(/\s/g, '')), row);
  }
});
