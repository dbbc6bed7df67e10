tags: {White: Ada, Result: 1-0}
comments: [a, "b }"]
moves:
- e4
- {text: "d5!?", san: d5, nags: [5, "!"], variations: [[e5, {uci: d1h5, check: true}], []]}
- {uci: f1e2, from_board: A, comments: [x], leading_comments: 1, extra: ["[(x)]"], unplayed: "(2. Ke5)"}
unplayed: 2... Ke5 {c}
result: 1-0
---
start: 4k3/8/8/8/8/8/8/R3K3 b - - 0 40
moves: Kd7 Ra7
final: {fen: x, boards: {A: ["....k..."], B: ["........"]}}
ending: checkmate
---
moves: [e4, d5, 1-0]
