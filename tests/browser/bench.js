// Times the browser page and the viewer in headless Chromium. `make bench-web` runs it.
// A freeze is the longest that the page's own thread was busy at a stretch.
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { checked, paste } = require('./actions.js');
const { closeBrowser, folder, shows, visit, writePage } = require('./support.js');

const FIFTY_GAMES = fs.readFileSync('corpus/engine-games.pgn', 'utf8');
const MANY_GAMES = FIFTY_GAMES.repeat(100);
const KEYS = 'Ke6 Qh5 Nf3 a4 ';

/** Runs in the page: notes each freeze, and the time from a key or a file to the next verdict drawn. */
function watch() {
  const times = (window.times = { answers: [], freezes: [0], asked: 0 });
  new PerformanceObserver((list) => times.freezes.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' });
  for (const type of ['keydown', 'change']) addEventListener(type, () => (times.asked = performance.now()), true);
  const summary = document.getElementById('summary');
  new MutationObserver((changes) => {
    // The page also says that it is not busy while it still reads a file, which is no verdict.
    const wasBusy = changes.some(({ oldValue }) => oldValue === 'true');
    if (wasBusy && summary.ariaBusy === 'false') requestAnimationFrame(() => times.answers.push(performance.now() - times.asked));
  }).observe(summary, { attributeFilter: ['aria-busy'], attributeOldValue: true });
}

async function measure(page, label, actions) {
  await page.evaluate(() => Object.assign(window.times, { answers: [], freezes: [0] }));
  for (const [index, action] of actions.entries()) {
    await action();
    await page.waitForFunction((count) => window.times.answers.length > count, index);
  }
  const { answers, freezes } = await page.evaluate(() => window.times);
  answers.sort((one, other) => one - other);
  const [median, worst, freeze] = [answers[answers.length >> 1], answers.at(-1), Math.max(...freezes)].map(Math.round);
  console.log(`${label}: median ${median} ms, worst ${worst} ms; longest freeze ${freeze || 'under 50'} ms`);
}

async function timePage(page) {
  const typing = [...KEYS].map((key) => () => page.keyboard.type(key));
  const file = path.join(folder, 'many.pgn');
  fs.writeFileSync(file, MANY_GAMES);
  await checked(page);
  await paste(page, FIFTY_GAMES.slice(0, FIFTY_GAMES.indexOf('15. Qd7#')));
  await page.evaluate(watch);
  await measure(page, 'page, a key in one game', typing);
  await measure(page, `page, 5,000 games (${(MANY_GAMES.length / 1e6).toFixed(1)} MB)`, [() => page.setInputFiles('#file', file)]);
  await shows(page, '#all-games', 'of 5000');
  await measure(page, 'page, a key among 5,000 games', typing);
}

async function timeViewer(page) {
  await shows(page, '#count', '5000 of 5000');
  const { ready, freeze } = await page.evaluate(() => new Promise((resolve) => {
    const freezes = new PerformanceObserver(() => {});
    freezes.observe({ type: 'longtask', buffered: true });
    resolve({
      ready: performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd,
      freeze: Math.max(0, ...freezes.takeRecords().map(({ duration }) => duration)),
    });
  }));
  console.log(`viewer, 5,000 games: ready after ${Math.round(ready)} ms; longest freeze ${Math.round(freeze) || 'under 50'} ms`);
}

async function main() {
  await visit('bench page', process.env.PAGE, {}, timePage);
  await visit('bench viewer', writePage(['annotate', '--to'], MANY_GAMES), {}, timeViewer);
}

main().finally(closeBrowser);
