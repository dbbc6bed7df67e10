// A move made on the boards must read back as that move, wherever it is written. This asks the page's
// worker directly, with no browser, so that it can try every position of many texts.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const vm = require('node:vm');

const AWKWARD = [
  '1. e4 e5 2.', '1. e4 ; a remark', '1. e4 ; a remark\n*', 'e4 e5', '1.e4!? $14 {Núñez 😀} 1... d5 2. Be2 *', '*',
  '[White "Ada"]', '{Only a remark} *', '1. e4 (1. d4 d5) (1. c4 {x}) *', '1. e4 e5 (1... d5 (1... a6 2. a3)) 2. d4 1-0',
  '1. e4\n% for programs\ne5 *', '1. e4 (on board A) d5 (=) *', '1. Sf3 d5 2. Se5 *', '1. e4 e5 (1... -- 2. d4) *', '1. e4 e5 2. Qh5 Nf6 3. Bc4 resigns',
  '[FEN "7k/8/8/8/8/8/p7/7K b - - 0 30"]\n\n*', '1. e2-e4 e7-e5 *', '1. e4/B d5/B *',
];

function startWorker() {
  let listener;
  let reply;
  const host = { TextEncoder, TextDecoder, addEventListener: (_, added) => (listener = added), postMessage: (message) => (reply = message) };
  vm.runInNewContext(fs.readFileSync('cli/web/page/worker.js', 'utf8'), host);
  listener({ data: { module: fs.readFileSync(path.join(path.dirname(process.env.PAGE), 'wasm/engine.wasm')) } });
  return async (content, question, ...values) => {
    await listener({ data: { source: { content, settings: {} }, question, values } });
    assert.equal(reply.error, undefined, content);
    return reply.answer;
  };
}

const positionsOf = ({ items }) => [...items].filter(({ fen }) => fen).map(({ fen }) => fen);
const errorsOf = ({ findings }) => findings.filter(({ severity }) => severity === 'error').length;

async function tryEveryStop(ask, text) {
  const game = await ask(text, 'game', 1);
  assert.equal(errorsOf(game), 0, text);
  for (const { id = 0 } of game.items.filter(({ fen }) => fen)) {
    const { moves, slot } = await ask(text, 'moves', 1, id);
    const move = moves[id % moves.length];
    if (!move) continue;
    const edited = text.slice(0, slot.span[0]) + slot.before + move.text + slot.after + text.slice(slot.span[1]);
    const reread = await ask(edited, 'game', 1);
    assert.deepEqual(positionsOf(reread).sort(), [...positionsOf(game), move.fen].sort(), edited);
    assert.equal(errorsOf(reread), 0, edited);
  }
}

test('engine: an entered move reads back, and changes no other', async () => {
  const ask = startWorker();
  const dialects = fs.readdirSync('corpus/dialects').filter((name) => name.endsWith('.pgn'));
  for (const text of [...AWKWARD, ...dialects.map((name) => fs.readFileSync(`corpus/dialects/${name}`, 'utf8').replaceAll('\r', ''))]) {
    await tryEveryStop(ask, text);
  }
});
