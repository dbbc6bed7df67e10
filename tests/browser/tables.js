// What the tests of tournament tables share.
'use strict';

const assert = require('node:assert/strict');

/** Scrolls the table to its middle and to its end. Heads and names must be on top each time. */
async function assertHeadsStayInView(page) {
  await page.$eval('.event .scroll', (frame) => frame.scrollIntoView({ block: 'center' }));
  for (const share of [0.5, 1]) {
    const seen = await page.$eval('.event .scroll', (frame, part) => {
      frame.scrollTo(part * (frame.scrollWidth - frame.clientWidth), part * (frame.scrollHeight - frame.clientHeight));
      const isSeen = (cell) => {
        const { left, top, width, height } = cell.getBoundingClientRect();
        return cell.contains(document.elementFromPoint(left + width / 2, top + height / 2));
      };
      const results = [...frame.querySelectorAll('td.result')].filter(isSeen);
      return {
        hasScrolled: frame.scrollLeft > 0 && frame.scrollTop > 0,
        hasResults: results.length >= 9,
        hasNames: results.every((cell) => isSeen(cell.parentElement.querySelector('.name'))),
        hasHeads: results.every((cell) => isSeen(frame.querySelector('thead tr').cells[cell.cellIndex])),
        fitsWindow: document.documentElement.scrollWidth <= document.documentElement.clientWidth,
      };
    }, share);
    assert.deepEqual(seen, { hasScrolled: true, hasResults: true, hasNames: true, hasHeads: true, fitsWindow: true });
  }
}

/** Pairs by the circle method, so too few rounds for everybody to meet make a Swiss. */
function pairings(players, rounds) {
  const name = (number) => `Maximiliane von Beispielhausen ${number}`;
  return Array.from({ length: (rounds * players) / 2 }, (_, index) => {
    const [round, board] = [Math.floor(index / (players / 2)), index % (players / 2)];
    const seat = (place) => (place ? (place - 1 + round) % (players - 1) : players - 1);
    return { round: round + 1, white: name(seat(board)), black: name(seat(players - 1 - board)), result: ['1-0', '0-1', '1/2-1/2', '1-0'][index % 4] };
  });
}

const recordOf = ({ round, white, black, result }, moves = '1. e4') => `[Event "Invented Cup"]\n[Round "${round}"]\n[White "${white}"]\n[Black "${black}"]\n\n${moves} ${result}\n\n`;

module.exports = { assertHeadsStayInView, pairings, recordOf };
