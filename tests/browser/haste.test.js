// Two properties of any sequence of actions. Done in haste, it gives the same texts as when each
// action is awaited. And Undo, all the way back, comes past every text that there was.
//
// Input in the editor goes where the reader sees the cursor, which earlier actions may not have moved
// yet. So text is added at the end, and a key that depends on what is shown waits to see it.
'use strict';

const assert = require('node:assert/strict');
const { after, test } = require('node:test');
const { checked } = require('./actions.js');
const { closeBrowser, visit } = require('./support.js');

after(closeBrowser);

const SEEDS = (process.env.SEEDS ?? '1,2,3').split(',').map(Number);
const LENGTH = 40;
const TEXTS = ['1. e4 d5 2. Be2 3. Bb5# 1-0', '[White "Ada"]\n\n1. d4 *\n\n[White "Bo"]\n\n1. Sf3 Ke6 *\n', '[Event "Invented Cup"]', ' {a remark} '];

function stepsOf(seed) {
  let state = seed * 7919;
  const pick = (choices) => choices[Math.floor((state = (state * 48271) % 2147483647) / 64) % choices.length];
  const kinds = [
    () => ['move', pick([...'abcdefgh'])],
    () => ['move', pick([...'abcdefgh'])],
    () => ['field', pick(['White', 'Black', 'Event', 'Date']), pick(['Cy', 'Di "D"', '25/12/2026', ''])],
    () => ['choose', ...pick([['tag-Result', '1-0'], ['tag-Result', '*'], ['pieces', 'en'], ['pieces', '']])],
    () => ['click', pick(['#undo', '#undo', '#redo', '#new-game'])],
    () => ['click', pick(['#back', '#first', '#last', '#previous-game', '#next-game', '#new-game'])],
    () => ['type', pick([' a3', ' ', '!'])],
    () => ['compose', pick(['good', 'Nf3'])],
    () => pick([['cut', pick(TEXTS)], ['key', 'Control+z']]),
    () => ['key', pick(['Backspace', 'Enter', 'ArrowLeft', 'Control+End', 'Control+Home', 'Control+z', 'Control+a'])],
    () => pick([['paste', pick(TEXTS)], ['paste', pick(TEXTS)], ['drop', pick(TEXTS)], ['click', pick(['#clear', '#examples button'])]]),
  ];
  return Array.from({ length: LENGTH }, () => ({ action: pick(kinds)(), turns: pick([0, 0, 1, 2, 5]) }));
}

/** Runs before the page. It counts what the page waits for, and takes the clock out of its decisions. */
function instrument() {
  const waits = new Map();
  const count = (key, more) => waits.set(key, (waits.get(key) ?? 0) + more);
  const [realTimeout, realBytes] = [setTimeout, Blob.prototype.arrayBuffer];
  window.now = 1e12;
  Date.now = () => window.now;
  window.setTimeout = (run, delay) => (delay >= 1000 ? 0 : realTimeout(run, delay));
  Blob.prototype.arrayBuffer = function arrayBuffer() {
    count('files', 1);
    return realBytes.call(this).finally(() => count('files', -1));
  };
  const { commit } = IDBTransaction.prototype;
  IDBTransaction.prototype.commit = function counted() {
    count('saves', 1);
    this.addEventListener('complete', () => count('saves', -1));
    commit.call(this);
  };
  // While the gate is shut, the engine is as slow as on a very long text.
  let gate;
  window.shutGate = () => (gate ??= Promise.withResolvers());
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener('message', () => waits.has(this) && count(this, -1));
    }

    postMessage(message) {
      if (message.question) count(this, 1);
      Promise.resolve(gate?.promise).then(() => super.postMessage(message));
    }

    terminate() {
      waits.delete(this);
      super.terminate();
    }
  };
  // A question takes the focus, which ends a word. A real keyboard is told so, but this one would send
  // the word again, so a question waits for its end.
  const { showModal } = HTMLDialogElement.prototype;
  HTMLDialogElement.prototype.showModal = function afterWord() {
    if (window.word) window.word.then(() => showModal.call(this));
    else showModal.call(this);
  };
  // Each question gets its first answer.
  new MutationObserver(() => {
    const dialog = document.querySelector('#choice[open]');
    if (!dialog) return;
    count('questions', 1);
    dialog.addEventListener('close', () => count('questions', -1), { once: true });
    dialog.querySelector('button').click();
  }).observe(document, { subtree: true, attributeFilter: ['open'] });
  window.nextTurn = () => new Promise((resolve) => realTimeout(resolve));
  window.idle = async () => {
    gate?.resolve();
    gate = undefined;
    do await window.nextTurn();
    while ([...waits.values()].some(Boolean));
  };
}

/** Runs in the page. Gives the text after each action that was awaited, what was cut, and the text at each step of Undo. */
async function perform({ steps, pace }) {
  const find = (selector) => document.querySelector(selector);
  const content = find('.cm-content');
  const send = (target, Type, name, options) => target.dispatchEvent(new Type(name, { bubbles: true, cancelable: true, ...options }));
  const transferOf = (...item) => {
    const transfer = new DataTransfer();
    transfer.items.add(...item);
    return transfer;
  };
  // The editor shows only part of a long text, but the draft has all of it.
  let text = '';
  const { add } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function spy(draft, key) {
    text = draft.editor.doc;
    return add.call(this, draft, key);
  };
  const cuts = [];
  const actions = {
    click: (selector) => find(selector).click(),
    move(file) {
      for (const key of [2, 4, 7, 5].flatMap((rank) => [file, String(rank), 'Enter'])) send(find('#board-A'), KeyboardEvent, 'keydown', { key });
    },
    field(name, value) {
      Object.assign(find(`#tag-${name}`), { value }).focus();
      send(find(`#tag-${name}`), Event, 'input');
    },
    choose(id, value) {
      for (const name of ['input', 'change']) send(Object.assign(find(`#${id}`), { value }), Event, name);
    },
    type: (typed) => document.execCommand('insertText', false, typed),
    key: (keys) => send(content, KeyboardEvent, 'keydown', { key: keys.split('+').at(-1), ctrlKey: keys.includes('+') }),
    paste: (pasted) => send(content, ClipboardEvent, 'paste', { clipboardData: transferOf(pasted, 'text/plain') }),
    // The editor counts all that comes within 50 ms to the word.
    compose(word) {
      window.word = window.compose(word).then(() => {
        window.now += 100;
        window.word = undefined;
      });
      return window.word;
    },
    cut(pasted) {
      const clipboardData = new DataTransfer();
      actions.paste(pasted);
      actions.key('Control+a');
      send(content, ClipboardEvent, 'cut', { clipboardData });
      cuts.push(clipboardData.getData('text/plain'));
    },
    drop: (dropped) => send(content, DragEvent, 'drop', { dataTransfer: transferOf(new File([dropped], 'games.pgn')) }),
  };
  const awaited = [];
  await window.idle();
  for (const { action: [name, ...values], turns } of steps) {
    if (name === 'field') find('#tab-details').click();
    if (name === 'cut' || (name === 'key' && values[0] !== 'Control+z')) await window.idle();
    if (pace === 'at once') window.shutGate();
    const adds = ['type', 'compose', 'paste', 'cut'].includes(name);
    if (adds || name === 'key') {
      content.focus();
      send(document, Event, 'selectionchange'); // the editor puts its cursor back on this
    }
    if (adds) actions.key('Control+End');
    await actions[name](...values);
    // Between two events, a browser runs all that is ready.
    for (let job = 0; job < 100; job++) await null;
    if (pace === 'awaited') await window.idle().then(() => awaited.push(text));
    for (let turn = 0; pace === 'uneven' && turn < turns; turn++) await window.nextTurn();
  }
  document.activeElement.blur();
  await window.idle();
  const shown = [...content.querySelectorAll('.cm-line')].at(-1);
  if (text && shown.textContent !== text.split('\n').at(-1)) throw new Error(`The editor ends in ${shown.textContent}, unlike ${text}`);
  const undone = [text];
  while (find('#undo').ariaDisabled === 'false') {
    find('#undo').click();
    await window.idle();
    undone.push(text);
  }
  return { awaited, cuts, undone };
}

async function run(steps, pace) {
  let texts;
  await visit(`haste ${pace}`, process.env.PAGE, {}, async (page) => {
    const keyboard = await page.context().newCDPSession(page);
    await page.exposeFunction('compose', async (word) => {
      for (let end = 1; end <= word.length; end++) await keyboard.send('Input.imeSetComposition', { text: word.slice(0, end), selectionStart: end, selectionEnd: end });
      await keyboard.send('Input.insertText', { text: word });
    });
    await page.addInitScript(instrument);
    await page.reload();
    await checked(page);
    texts = await page.evaluate(perform, { steps, pace });
  });
  return texts;
}

/** An edit after Undo gives up the texts that Redo would have brought back. */
const undoes = ({ action }) => ['#undo', 'Control+z'].includes(action[1]);

for (const seed of SEEDS) {
  test(`page: haste changes nothing: seed ${seed}`, async () => {
    const steps = stepsOf(seed);
    const { cuts, undone } = await run(steps, 'awaited');
    assert.ok(undone.length > 1);
    for (const pace of ['at once', 'uneven']) {
      assert.deepEqual(await run(steps, pace), { awaited: [], cuts, undone }, `${pace}: ${JSON.stringify(steps.map(({ action }) => action))}`);
    }
  });
}

test('page: Undo returns every earlier text', async () => {
  const steps = SEEDS.flatMap(stepsOf).filter((step) => !undoes(step));
  const { awaited, undone } = await run(steps, 'awaited');
  assert.equal(undone.at(-1), '');
  let rest = undone.reverse();
  for (const [index, text] of awaited.entries()) {
    // A run of typing is one step of Undo.
    if (['type', 'compose', 'key'].includes(steps[index].action[0]) || text === awaited[index - 1]) continue;
    assert.ok(rest.includes(text), `the text after action ${index}: ${text}`);
    rest = rest.slice(rest.indexOf(text));
  }
});
