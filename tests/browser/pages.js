// What the tests of the browser page share.
'use strict';

const assert = require('node:assert/strict');
const { test } = require('node:test');
const { checked, textOf } = require('./actions.js');
const { SIZES, visit } = require('./support.js');

function pageTest(name, options, body) {
  test(`page: ${name}`, () => visit(`page ${name}`, process.env.PAGE, options, (page) => checked(page).then(() => body(page))));
}

function atBothSizes(name, options, body) {
  for (const [size, device] of Object.entries(SIZES)) pageTest(`${name}: ${size}`, { ...device, ...options }, body);
}

/** Waits until the editor's text ends with this, apart from line breaks. */
async function endsWith(page, ending) {
  const wait = page.waitForFunction((wanted) => {
    return [...document.querySelectorAll('.cm-line')].map((line) => line.textContent).join(' ').trim().endsWith(wanted);
  }, ending);
  await wait.catch(async () => assert.fail(`${JSON.stringify(await textOf(page))} does not end with ${ending}`));
  await checked(page);
}

const answer = (page, text) => page.click(`#choice button:has-text("${text}")`);

module.exports = { answer, atBothSizes, endsWith, pageTest };
