// What a user does on the browser page.
'use strict';

const fs = require('node:fs');

/** Waits until the page has started, and has checked its text. */
const checked = (page) => page.waitForSelector('#summary[aria-busy=false]');

/** Replaces the text through the editor's own handling of a paste. */
async function paste(page, text) {
  await page.focus('.cm-content');
  await page.keyboard.press('Control+a');
  await page.$eval('.cm-content', (content, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    content.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
  await checked(page);
}

/** The options of a page that may use the clipboard. */
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function pasteByKeys(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('Control+v');
}

function drop(page, name, bytes) {
  return page.$eval('.cm-content', (content, file) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0))], file.name));
    content.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, { name, base64: Buffer.from(bytes).toString('base64') });
}

/** The editor's text, if it is short enough to be in the document as a whole. */
function textOf(page) {
  return page.evaluate(() => [...document.querySelectorAll('.cm-line')].map((line) => line.textContent).join('\n'));
}

/** The middle of a square, such as "A e2", in the window. */
async function pointOf(page, place) {
  const [board, square] = place.split(' ');
  await page.locator(`#board-${board}`).scrollIntoViewIfNeeded();
  return page.$eval(`#board-${board}`, (svg, [file, rank]) => {
    const { x, y } = new DOMPoint('abcdefgh'.indexOf(file) * 40 + 20, (8 - rank) * 40 + 20).matrixTransform(svg.getScreenCTM());
    return [x, y];
  }, square);
}

/** Taps the squares on a phone, and clicks them elsewhere. */
async function touch(page, ...places) {
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  for (const place of places) {
    const point = await pointOf(page, place);
    await (hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
  }
}

async function drag(page, from, to) {
  await page.mouse.move(...(await pointOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, to)), { steps: 3 });
  await page.mouse.up();
}

async function download(page, form) {
  await page.click('#tab-save');
  const [saved] = await Promise.all([page.waitForEvent('download'), page.click(`[aria-label="Download ${form}"]`)]);
  return fs.readFileSync(await saved.path(), 'utf8');
}

module.exports = { CLIPBOARD, checked, download, drag, drop, paste, pasteByKeys, pointOf, textOf, touch };
