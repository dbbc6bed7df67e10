// What the empty page offers, each with the tab that shows it best. The people are invented.

/**
 * @param {string} round
 * @param {string} white
 * @param {string} black
 * @param {string} moves Ending in the result.
 */
function game(round, white, black, moves) {
  const tags = { Event: 'Invented Club Cup', Round: round, White: white, Black: black, Result: moves.split(' ').at(-1) };
  return `${Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`).join('')}\n${moves}\n`;
}

const [ADA, BO, CY, DI] = ['Ada Example', 'Bo Sample', 'Cy Placeholder', 'Di Invented'];
const LONG_GAME = `1. Nc3 g5 2. h4 Na6 3. Rxh7 Nf6 4. hxg5 Nxh7 5. Nf3 d5 6. e4 Nb4 7. f4 e6 8. Qh5 Qf6 \
9. Qe5+ Kd8 10. Nb5 Qh4+ 11. Kd1 Qh1+ 12. Ke2 Bg4 13. Qxc7+ Ke8 14. Ne5 Nf6 15. Qd7# 1-0`;

export const EXAMPLES = [
  { name: 'A false mate', tab: 'findings', text: game('1', BO, ADA, '1. e4 d5 2. Be2 Nf6 3. Bb5# 1-0') },
  { name: 'A slip of the pen', tab: 'repair', text: game('1', ADA, BO, LONG_GAME.replace('Nf3', 'Nh3')) },
  {
    name: 'From a magazine',
    tab: 'findings',
    text: 'From the club bulletin\n\n1. e4 d5 2. ♗e2 d×e4?? (on the second board) 3. ♗b5 mate (1–0)\n',
  },
  {
    name: 'Spreadsheet cells',
    tab: 'findings',
    text: `White\t${ADA}\nBlack\t${BO}\n\nNo\tWhite\tBlack\n1\te4\td5\n2\tBe2\tdxe4\n3\tBb5#\t1-0\n`,
  },
  {
    name: 'A tournament',
    tab: 'table',
    text: [
      game('1', ADA, DI, LONG_GAME),
      game('1', BO, CY, '1. Na3 h5 2. Rb1 e6 3. c3 Bd6 4. d4 Bb4# 0-1'),
      game('2', DI, CY, '1. Nf3 Nf6 2. g3 g6 1/2-1/2'),
      game('2', ADA, BO, '1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0'),
      game('3', BO, DI, '1. d4 d5 2. c3 c6 1/2-1/2'),
      game('3', CY, ADA, '1. g4 b5 2. a4 b4 3. Rxa7 d5 4. e3 e5 5. Qh5 Nd7 6. Qxe5# 1-0'),
    ].join('\n'),
  },
];
