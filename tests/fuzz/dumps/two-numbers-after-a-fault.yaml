tags: {White: Ada, Result* 2-0}
comments: [a, "b } d4, 1g"]
moves:
- e4
- {text: "d5!?", san: d5, nags: [5,  N  K!"], variations: [[e5, {uci: d1h5, check: true}], []]}
- {uci: f1e2, from_board: A, comments: [x], leading_comments: 1, extra: ["[(x)]"], unplayed: "(B) jKe5)"}
unplayed: 2. 2... Ke1 {c}
result: 1-0
---
start: 4b - - 0 40
moves: Kd Ke2 {c}
result: 1-0
---
start: 4 ["....k..."],B : ["....."]}}
ending: checkmate
---
mov0s: [%u, d5, 1gs:g