// Which gestures on the boards play a move, and which never do.
'use strict';

const assert = require('node:assert/strict');
const { after } = require('node:test');
const { checked, paste, pointOf, textOf, touch } = require('./actions.js');
const { endsWith, pageTest } = require('./pages.js');
const { SIZES, closeBrowser, shows } = require('./support.js');

const PHONE = { ...SIZES.phone, viewport: { width: 375, height: 553 } };
const START = '1. Nf3 Nf6 *';

after(closeBrowser);

/**
 * Moves a finger along the points, as the screen would report it. The events carry their own times,
 * so that a busy machine does not turn a swipe into a rest.
 */
async function stroke(page, points, { rest = false } = {}) {
  const screen = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const send = (type, touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.016) });
  const [first, ...others] = points.map(([x, y]) => ({ x, y }));
  const sent = [send('touchStart', [first])];
  if (rest) {
    await page.waitForSelector('.dragged');
    timestamp += 0.4;
  }
  for (const point of others) sent.push(send('touchMove', [point]));
  await Promise.all([...sent, send('touchEnd', [])]);
}

async function strokeWithMouse(page, [first, ...others]) {
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of others) await page.mouse.move(...point);
  await page.mouse.up();
}

const between = (from, to, share) => from.map((start, axis) => start + (to[axis] - start) * share);

async function path(page, from, to) {
  const ends = [await pointOf(page, from), await pointOf(page, to)];
  return [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => between(...ends, share));
}

/** Actions take effect in order, so all gestures are done with once a later step shows. */
async function playedNothing(page) {
  await page.dispatchEvent('#first', 'click');
  await shows(page, '#status', 'Start position.');
  await checked(page);
  assert.equal(await textOf(page), START);
}

async function begin(page) {
  await paste(page, START);
  await shows(page, '#status', /^1\.\.\. Nf6/);
  await page.evaluate(() => scrollTo(0, 0));
}

for (const [pointer, device, move] of [['finger', PHONE, stroke], ['mouse', {}, strokeWithMouse]]) {
  pageTest(`a wobble across an edge is a tap: ${pointer}`, device, async (page) => {
    await begin(page);
    for (const [file, pixels] of [['e', 3], ['d', 10]]) {
      const [x, y] = between(await pointOf(page, `A ${file}2`), await pointOf(page, `A ${file}3`), 0.5);
      await move(page, [[x, y + 1], [x, y + 1 - pixels]]);
      await shows(page, '#status', `The pawn on ${file}2 can go to`);
    }
    await playedNothing(page);
  });

  pageTest(`a stroke from an empty square does not move the piece in hand: ${pointer}`, device, async (page) => {
    await begin(page);
    await touch(page, 'A e2');
    await shows(page, '#status', 'The pawn on e2');
    await move(page, await path(page, 'A a4', 'A e4'));
    await playedNothing(page);
  });
}

for (const [name, from, to] of [['upwards', 'A e2', 'A e4'], ['sideways', 'A e2', 'B e3']]) {
  pageTest(`a swipe from a piece plays nothing, even with it in hand: ${name}`, PHONE, async (page) => {
    await begin(page);
    await touch(page, from);
    await shows(page, '#status', 'The pawn on e2');
    await stroke(page, await path(page, from, to));
    await shows(page, '#status', 'or hold it and drag');
    if (name === 'upwards') await page.waitForFunction(() => scrollY > 0);
    await playedNothing(page);
  });
}

pageTest('a finger that has rested on a piece drags it, and the page stays still', PHONE, async (page) => {
  await begin(page);
  await stroke(page, await path(page, 'A e2', 'A e4'), { rest: true });
  await endsWith(page, '2. e4 *');
  await stroke(page, await path(page, 'A e7', 'A e6'), { rest: true });
  await endsWith(page, '2. e4 e6 *');
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.equal(await page.locator('.dragged').count(), 0);
});
