// What small screens show without scrolling, in the viewer and in the page.
'use strict';

const assert = require('node:assert/strict');
const { after, test } = require('node:test');
const { paste, touch } = require('./actions.js');
const { endsWith, pageTest } = require('./pages.js');
const { SIZES, closeBrowser, isOnScreen, shows, visit, writePage } = require('./support.js');

const TAGS = `[Event "The Invented Open Championship of Looking-Glass Land"] [Round "3"] [Date "2024.03.02"]
[White "Featherstonehaugh-Example, Alexandrina"] [Black "Placeholder y Sample, Maximiliano"]`;
const MATE = `${TAGS} 1. Nc3 g5 2. h4 Na6 3. Rxh7 Nf6 4. hxg5 Nxh7 5. Nf3 d5 6. e4 Nb4 7. f4 e6 8. Qh5 Qf6
9. Qe5+ Kd8 10. Nb5 Qh4+ 11. Kd1 Qh1+ 12. Ke2 Bg4 13. Qxc7+ Ke8 14. Ne5 Nf6 15. Qd7# 1-0\n\n`;
const MANY_FINDINGS = `${TAGS} 1. Nf3+ e6+ 3. Ne5+ Bc5+ 3. Nxf7+ Kxf7 4. d4 0-1\n\n`;
const SCREENS = [[375, 553], [320, 568], [667, 331], [568, 320]];
const STAGE = ['#board-A', '#board-B', '#back', '#forward', '#status'];

after(closeBrowser);

async function assertOnScreen(page, parts) {
  for (const part of parts) assert.ok(await isOnScreen(page, part), `${part} is off the screen`);
}

/** What is wrong on any screen: a small target, a sideways scroll, or a box that hides something and does not say so. */
async function faultsOf(page) {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  return page.evaluate((screenWidth) => {
    const faults = document.documentElement.scrollWidth > screenWidth ? ['the page scrolls sideways'] : [];
    for (const element of document.querySelectorAll('.app *, dialog, dialog *')) {
      const { width, height } = element.getBoundingClientRect();
      if (!width || !height) continue;
      const name = element.id || `${element.className} ${element.textContent.slice(0, 20)}`;
      const least = element.matches('.ply, .link') ? 32 : 40; // these stand in running text
      if (element.matches('button, select, summary, input:not([type=checkbox], [type=radio])') && Math.min(width, height) < least - 0.5) faults.push(`${name} is ${width} by ${height}`);
      const { overflowX, overflowY } = getComputedStyle(element);
      const hides = {
        down: overflowY === 'auto' && element.scrollHeight - element.clientHeight - element.scrollTop > 4,
        right: overflowX === 'auto' && element.scrollWidth - element.clientWidth - element.scrollLeft > 4,
      };
      for (const side of ['down', 'right']) if (hides[side] !== Boolean(element.dataset.more?.includes(side))) faults.push(`${name} misleads about "${side}"`);
    }
    return faults;
  }, page.viewportSize().width);
}

const assertSound = async (page) => assert.deepEqual(await faultsOf(page), []);
const heightOf = (page, selector) => page.$eval(selector, (box) => box.clientHeight);
const isUnclipped = (page, selector) => page.$eval(selector, (box) => box.scrollHeight <= box.clientHeight + 4);

for (const [index, [width, height]] of SCREENS.entries()) {
  const size = `${width}x${height}`;
  const device = { ...SIZES.phone, viewport: { width, height }, colorScheme: index % 2 ? 'dark' : 'light' };
  const viewerTest = (name, hash, body) => test(`phone: ${name}: ${size}`, () => {
    return visit(`phone ${name} ${size}`, writePage(['annotate', '--to'], MATE + MANY_FINDINGS), { ...device, hash }, body);
  });

  viewerTest('the viewer has room for the score, and for the reasons of a mate', '', async (page) => {
    const controls = await page.locator('#forward').boundingBox();
    await page.tap('#last');
    await assertOnScreen(page, [...STAGE, '#score [aria-current]', '#all-games', '#more', '#title span:last-child']);
    assert.deepEqual(await page.locator('#forward').boundingBox(), controls);
    assert.ok((await heightOf(page, '#score')) >= 4 * 32);
    assert.ok((await page.locator('#board-A').boundingBox()).width >= 150);
    assert.ok(await page.isHidden('#fen'));
    await assertSound(page);
    await page.tap('#more:text("Why mate")');
    await assertOnScreen(page, [...STAGE, '#mate li:nth-child(3)']);
    assert.match(await page.$eval('#caption', (box) => getComputedStyle(box, '::after').content), /▼/);
    await assertSound(page);
  });

  viewerTest('the viewer has room for findings, and for the list', '#game=2', async (page) => {
    await page.tap('#findings button');
    await assertOnScreen(page, [...STAGE, '#findings [aria-current] span', '#show-score']);
    assert.ok((await heightOf(page, '#findings')) >= 130);
    await assertSound(page);
    await page.tap('#back');
    await assertOnScreen(page, [...STAGE, '#score [aria-current]']);
    await page.tap('#all-games');
    await assertOnScreen(page, ['#search', '[role=option]:last-child']);
    await assertSound(page);
  });

  pageTest(`Undo and the reason for an illegal try are in sight while entering: ${size}`, device, async (page) => {
    await assertOnScreen(page, width < height ? [...STAGE, '#editor', '#welcome h2'] : STAGE);
    const board = await page.locator('#board-A').boundingBox();
    await touch(page, 'A g1', 'A f3', 'A e7', 'A e6', 'B f3', 'B e5', 'A f8', 'A c5', 'A e5', 'A f7');
    await endsWith(page, '3. Nxf7 *');
    await touch(page, 'A e8', 'A f7');
    await shows(page, '#status', 'is illegal');
    await assertOnScreen(page, [...STAGE, '#undo']);
    assert.deepEqual(await page.locator('#board-A').boundingBox(), board);
    await assertSound(page);
  });

  pageTest(`every tab and the reasons of a mate fit: ${size}`, device, async (page) => {
    await paste(page, MANY_FINDINGS + MATE);
    await page.tap('#all-games');
    await assertOnScreen(page, ['#all-games', '#search', '#games']);
    await page.tap('[role=option]:last-child');
    await page.tap('#last');
    await page.tap('#more:text("Why mate")');
    await assertOnScreen(page, ['#mate li']);
    assert.ok(await isUnclipped(page, '#caption'));
    for (const tab of await page.locator('[role=tab]').all()) {
      await tab.tap();
      await assertOnScreen(page, ['#undo', '[role=tab]:last-child']);
      assert.ok(await isUnclipped(page, '[role=tabpanel]:not([hidden])'));
      await assertSound(page);
    }
  });

  if (width < height) {
    pageTest(`the larger boards keep the controls in sight: ${size}`, device, async (page) => {
      await page.tap('.enlarge');
      for (const board of ['A', 'B']) {
        await touch(page, `${board} ${board === 'A' ? 'e2' : 'e5'}`);
        await assertOnScreen(page, [`#board-${board}`, '#undo', '#back', '#status']);
      }
      await shows(page, '#status', 'is illegal');
      await assertSound(page);
    });
  }
}
