tags: {White: Ada, Result: "1-0"}
comments: [Club night]
moves:
- e4
- text: d5!
  nags: [1]
  comments: [on board A, "a { brace"]
  extra: ["(on board A)", "mate"]
  variations: [[e5, Nf3], [{text: Nf6, unplayed: "2. Ke5 zzz"}]]
- {san: Be2, uci: f1e2, check: true}
unplayed: "2... Ke5 ; so\n3. Bb5# (3. a4"
result: "1-0"
---
moves: 1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0
