---
schema: 1
file: "converted.pgn"
game: 1
line: 1
status: "valid"
tags: {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "Ada Example", "Black": "?", "Result": "1-0", "Variant": "Alice"}
result: "1-0"
ending: "checkmate"
start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
moves:
- ply: 1
  number: 1
  side: "white"
  text: "e4"
  san: "e4"
  uci: "e2e4"
  from_board: "A"
  to_board: "B"
  check: false
  fen: "rnbqkbnr/pppppppp/8/8/4|P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
- ply: 2
  number: 1
  side: "black"
  text: "d5"
  san: "d5"
  uci: "d7d5"
  from_board: "A"
  to_board: "B"
  check: false
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
  comments: ["ruhig"]
  variations:
  - - ply: 2
      number: 1
      side: "black"
      text: "e5"
      san: "e5"
      uci: "e7e5"
      from_board: "A"
      to_board: "B"
      check: false
      fen: "rnbqkbnr/pppp1ppp/8/4|p3/4|P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
    - ply: 3
      number: 2
      side: "white"
      text: "Qh5"
      san: "Qh5"
      uci: "d1h5"
      from_board: "A"
      to_board: "B"
      check: false
      fen: "rnbqkbnr/pppp1ppp/8/4|p2|Q/4|P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2"
    - ply: 4
      number: 2
      side: "black"
      text: "Nf6"
      san: "Nf6"
      uci: "g8f6"
      from_board: "A"
      to_board: "B"
      check: false
      fen: "rnbqkb1r/pppp1ppp/5|n2/4|p2|Q/4|P3/8/PPPP1PPP/RNB1KBNR w KQkq - 2 3"
    - ply: 5
      number: 3
      side: "white"
      text: "Qxe5#"
      san: "Qxe5#"
      uci: "h5e5"
      from_board: "B"
      to_board: "A"
      check: true
      fen: "rnbqkb1r/pppp1ppp/5|n2/4Q3/4|P3/8/PPPP1PPP/RNB1KBNR b KQkq - 0 3"
      captured: "pawn"
- ply: 3
  number: 2
  side: "white"
  text: "Be2"
  san: "Be2"
  uci: "f1e2"
  from_board: "A"
  to_board: "B"
  check: false
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP|BPPP/RNBQK1NR b KQkq - 1 2"
- ply: 4
  number: 2
  side: "black"
  text: "dxe4"
  san: "dxe4"
  uci: "d5e4"
  from_board: "B"
  to_board: "A"
  check: false
  fen: "rnbqkbnr/ppp1pppp/8/8/4p3/8/PPPP|BPPP/RNBQK1NR w KQkq - 0 3"
  captured: "pawn"
- ply: 5
  number: 3
  side: "white"
  text: "Bb5#"
  san: "Bb5#"
  uci: "e2b5"
  from_board: "B"
  to_board: "A"
  check: true
  fen: "rnbqkbnr/ppp1pppp/8/1B6/4p3/8/PPPP1PPP/RNBQK1NR b KQkq - 1 3"
final:
  fen: "rnbqkbnr/ppp1pppp/8/1B6/4p3/8/PPPP1PPP/RNBQK1NR b KQkq - 1 3"
  boards:
    A: ["rnbqkbnr", "ppp.pppp", "........", ".B......", "....p...", "........", "PPPP.PPP", "RNBQK.NR"]
    B: ["........", "........", "........", "........", "........", "........", "........", "........"]
findings: []
---
schema: 1
file: "converted.pgn"
game: 2
line: 12
status: "valid"
tags: {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?", "Result": "1-0", "Variant": "Alice"}
result: "1-0"
ending: "checkmate"
start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
moves:
- ply: 1
  number: 1
  side: "white"
  text: "e4"
  san: "e4"
  uci: "e2e4"
  from_board: "A"
  to_board: "B"
  check: false
  fen: "rnbqkbnr/pppppppp/8/8/4|P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
  nags: [16]
- ply: 2
  number: 1
  side: "black"
  text: "d5"
  san: "d5"
  uci: "d7d5"
  from_board: "A"
  to_board: "B"
  check: false
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
  comments: ["(=)"]
- ply: 3
  number: 2
  side: "white"
  text: "Be2"
  san: "Be2"
  uci: "f1e2"
  from_board: "A"
  to_board: "B"
  check: false
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP|BPPP/RNBQK1NR b KQkq - 1 2"
- ply: 4
  number: 2
  side: "black"
  text: "dxe4"
  san: "dxe4"
  uci: "d5e4"
  from_board: "B"
  to_board: "A"
  check: false
  fen: "rnbqkbnr/ppp1pppp/8/8/4p3/8/PPPP|BPPP/RNBQK1NR w KQkq - 0 3"
  captured: "pawn"
  comments: ["on the second board"]
  nags: [4]
- ply: 5
  number: 3
  side: "white"
  text: "Bb5#"
  san: "Bb5#"
  uci: "e2b5"
  from_board: "B"
  to_board: "A"
  check: true
  fen: "rnbqkbnr/ppp1pppp/8/1B6/4p3/8/PPPP1PPP/RNBQK1NR b KQkq - 1 3"
final:
  fen: "rnbqkbnr/ppp1pppp/8/1B6/4p3/8/PPPP1PPP/RNBQK1NR b KQkq - 1 3"
  boards:
    A: ["rnbqkbnr", "ppp.pppp", "........", ".B......", "....p...", "........", "PPPP.PPP", "RNBQK.NR"]
    B: ["........", "........", "........", "........", "........", "........", "........", "........"]
findings: []
comments: ["From the club bulletin"]
---
schema: 1
file: "converted.pgn"
game: 3
line: 24
status: "valid"
tags: {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "Ada Example", "Black": "Bo Sample", "Result": "1-0", "Variant": "Alice"}
result: "1-0"
ending: "checkmate"
start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
moves:
- ply: 1
  number: 1
  side: "white"
  text: "e4"
  san: "e4"
  uci: "e2e4"
  from_board: "A"
  to_board: "B"
  check: false
  fen: "rnbqkbnr/pppppppp/8/8/4|P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
- ply: 2
  number: 1
  side: "black"
  text: "d5"
  san: "d5"
  uci: "d7d5"
  from_board: "A"
  to_board: "B"
  check: false
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
- ply: 3
  number: 2
  side: "white"
  text: "Be2"
  san: "Be2"
  uci: "f1e2"
  from_board: "A"
  to_board: "B"
  check: false
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP|BPPP/RNBQK1NR b KQkq - 1 2"
- ply: 4
  number: 2
  side: "black"
  text: "dxe4"
  san: "dxe4"
  uci: "d5e4"
  from_board: "B"
  to_board: "A"
  check: false
  fen: "rnbqkbnr/ppp1pppp/8/8/4p3/8/PPPP|BPPP/RNBQK1NR w KQkq - 0 3"
  captured: "pawn"
  comments: ["too greedy; see move 3"]
- ply: 5
  number: 3
  side: "white"
  text: "Bb5#"
  san: "Bb5#"
  uci: "e2b5"
  from_board: "B"
  to_board: "A"
  check: true
  fen: "rnbqkbnr/ppp1pppp/8/1B6/4p3/8/PPPP1PPP/RNBQK1NR b KQkq - 1 3"
final:
  fen: "rnbqkbnr/ppp1pppp/8/1B6/4p3/8/PPPP1PPP/RNBQK1NR b KQkq - 1 3"
  boards:
    A: ["rnbqkbnr", "ppp.pppp", "........", ".B......", "....p...", "........", "PPPP.PPP", "RNBQK.NR"]
    B: ["........", "........", "........", "........", "........", "........", "........", "........"]
findings: []
comments: ["Club night"]
---
schema: 1
file: "converted.pgn"
game: 4
line: 35
status: "valid"
tags: {"Event": "Mate in two", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "Marks, Udo", "Black": "?", "Result": "1-0", "FEN": "4r3/1p6/3n|R3/2n1k|Rrb/1|P1|N|p|B2/|Q1b1p1p1/|K7/8 w - - 0 1", "SetUp": "1", "Variant": "Alice"}
result: "1-0"
ending: "checkmate"
start: "4r3/1p6/3n|R3/2n1k|Rrb/1|P1|N|p|B2/|Q1b1p1p1/|K7/8 w - - 0 1"
moves:
- ply: 1
  number: 1
  side: "white"
  text: "Kb1"
  san: "Kb1"
  uci: "a2b1"
  from_board: "B"
  to_board: "A"
  check: false
  fen: "4r3/1p6/3n|R3/2n1k|Rrb/1|P1|N|p|B2/|Q1b1p1p1/8/1K6 b - - 1 1"
  nags: [1]
- ply: 2
  number: 1
  side: "black"
  text: "Re7"
  san: "Re7"
  uci: "e8e7"
  from_board: "A"
  to_board: "B"
  check: false
  fen: "8/1p2|r3/3n|R3/2n1k|Rrb/1|P1|N|p|B2/|Q1b1p1p1/8/1K6 w - - 2 2"
  variations:
  - - ply: 2
      number: 1
      side: "black"
      text: "Rg4"
      san: "Rg4"
      uci: "g5g4"
      from_board: "A"
      to_board: "B"
      check: false
      fen: "4r3/1p6/3n|R3/2n1k|R1b/1|P1|N|p|B|r1/|Q1b1p1p1/8/1K6 w - - 2 2"
    - ply: 3
      number: 2
      side: "white"
      text: "Rg5#"
      san: "Rg5#"
      uci: "f5g5"
      from_board: "B"
      to_board: "A"
      check: true
      fen: "4r3/1p6/3n|R3/2n1k1Rb/1|P1|N|p|B|r1/|Q1b1p1p1/8/1K6 b - - 3 2"
  - - ply: 2
      number: 1
      side: "black"
      text: "Ba1"
      san: "Ba1"
      uci: "c3a1"
      from_board: "A"
      to_board: "B"
      check: false
      fen: "4r3/1p6/3n|R3/2n1k|Rrb/1|P1|N|p|B2/|Q3p1p1/8/|bK6 w - - 2 2"
    - ply: 3
      number: 2
      side: "white"
      text: "Qxa1#"
      san: "Qxa1#"
      uci: "a3a1"
      from_board: "B"
      to_board: "A"
      check: true
      fen: "4r3/1p6/3n|R3/2n1k|Rrb/1|P1|N|p|B2/4p1p1/8/QK6 b - - 0 2"
      captured: "bishop"
  - - ply: 2
      number: 1
      side: "black"
      text: "Bb2"
      san: "Bb2"
      uci: "c3b2"
      from_board: "A"
      to_board: "B"
      check: false
      fen: "4r3/1p6/3n|R3/2n1k|Rrb/1|P1|N|p|B2/|Q3p1p1/1|b6/1K6 w - - 2 2"
    - ply: 3
      number: 2
      side: "white"
      text: "Qxb2#"
      san: "Qxb2#"
      uci: "a3b2"
      from_board: "B"
      to_board: "A"
      check: true
      fen: "4r3/1p6/3n|R3/2n1k|Rrb/1|P1|N|p|B2/4p1p1/1Q6/1K6 b - - 0 2"
      captured: "bishop"
  - - ply: 2
      number: 1
      side: "black"
      text: "Bd2"
      san: "Bd2"
      uci: "c3d2"
      from_board: "A"
      to_board: "B"
      check: false
      fen: "4r3/1p6/3n|R3/2n1k|Rrb/1|P1|N|p|B2/|Q3p1p1/3|b4/1K6 w - - 2 2"
    - ply: 3
      number: 2
      side: "white"
      text: "Qc3#"
      san: "Qc3#"
      uci: "a3c3"
      from_board: "B"
      to_board: "A"
      check: true
      fen: "4r3/1p6/3n|R3/2n1k|Rrb/1|P1|N|p|B2/2Q1p1p1/3|b4/1K6 b - - 3 2"
  - - ply: 2
      number: 1
      side: "black"
      text: "Bg6"
      san: "Bg6"
      uci: "h5g6"
      from_board: "A"
      to_board: "B"
      check: false
      fen: "4r3/1p6/3n|R1|b1/2n1k|Rr1/1|P1|N|p|B2/|Q1b1p1p1/8/1K6 w - - 2 2"
    - ply: 3
      number: 2
      side: "white"
      text: "Nf3#"
      san: "Nf3#"
      uci: "d4f3"
      from_board: "B"
      to_board: "A"
      check: true
      fen: "4r3/1p6/3n|R1|b1/2n1k|Rr1/1|P2|p|B2/|Q1b1pNp1/8/1K6 b - - 3 2"
  - - ply: 2
      number: 1
      side: "black"
      text: "Na4"
      san: "Na4"
      uci: "c5a4"
      from_board: "A"
      to_board: "B"
      check: false
      fen: "4r3/1p6/3n|R3/4k|Rrb/|n|P1|N|p|B2/|Q1b1p1p1/8/1K6 w - - 2 2"
    - ply: 3
      number: 2
      side: "white"
      text: "Rc5#"
      san: "Rc5#"
      uci: "f5c5"
      from_board: "B"
      to_board: "A"
      check: true
      fen: "4r3/1p6/3n|R3/2R1k1rb/|n|P1|N|p|B2/|Q1b1p1p1/8/1K6 b - - 3 2"
  - - ply: 2
      number: 1
      side: "black"
      text: "Nb5"
      san: "Nb5"
      uci: "d6b5"
      from_board: "A"
      to_board: "B"
      check: false
      fen: "4r3/1p6/4|R3/1|nn1k|Rrb/1|P1|N|p|B2/|Q1b1p1p1/8/1K6 w - - 2 2"
    - ply: 3
      number: 2
      side: "white"
      text: "Bd6#"
      san: "Bd6#"
      uci: "f4d6"
      from_board: "B"
      to_board: "A"
      check: true
      fen: "4r3/1p6/3B|R3/1|nn1k|Rrb/1|P1|N|p3/|Q1b1p1p1/8/1K6 b - - 3 2"
  - - ply: 2
      number: 1
      side: "black"
      text: "b6"
      san: "b6"
      uci: "b7b6"
      from_board: "A"
      to_board: "B"
      check: false
      fen: "4r3/8/1|p1n|R3/2n1k|Rrb/1|P1|N|p|B2/|Q1b1p1p1/8/1K6 w - - 0 2"
    - ply: 3
      number: 2
      side: "white"
      text: "Nc6#"
      san: "Nc6#"
      uci: "d4c6"
      from_board: "B"
      to_board: "A"
      check: true
      fen: "4r3/8/1|pNn|R3/2n1k|Rrb/1|P2|p|B2/|Q1b1p1p1/8/1K6 b - - 1 2"
  - - ply: 2
      number: 1
      side: "black"
      text: "e2"
      san: "e2"
      uci: "e3e2"
      from_board: "A"
      to_board: "B"
      check: false
      fen: "4r3/1p6/3n|R3/2n1k|Rrb/1|P1|N|p|B2/|Q1b3p1/4|p3/1K6 w - - 0 2"
    - ply: 3
      number: 2
      side: "white"
      text: "Qe3#"
      san: "Qe3#"
      uci: "a3e3"
      from_board: "B"
      to_board: "A"
      check: true
      fen: "4r3/1p6/3n|R3/2n1k|Rrb/1|P1|N|p|B2/2b1Q1p1/4|p3/1K6 b - - 1 2"
  - - ply: 2
      number: 1
      side: "black"
      text: "g2"
      san: "g2"
      uci: "g3g2"
      from_board: "A"
      to_board: "B"
      check: false
      fen: "4r3/1p6/3n|R3/2n1k|Rrb/1|P1|N|p|B2/|Q1b1p3/6|p1/1K6 w - - 0 2"
    - ply: 3
      number: 2
      side: "white"
      text: "Bh2#"
      san: "Bh2#"
      uci: "f4h2"
      from_board: "B"
      to_board: "A"
      check: true
      fen: "4r3/1p6/3n|R3/2n1k|Rrb/1|P1|N|p3/|Q1b1p3/6|pB/1K6 b - - 1 2"
- ply: 3
  number: 2
  side: "white"
  text: "Rxe7#"
  san: "Rxe7#"
  uci: "e6e7"
  from_board: "B"
  to_board: "A"
  check: true
  fen: "8/1p2R3/3n4/2n1k|Rrb/1|P1|N|p|B2/|Q1b1p1p1/8/1K6 b - - 0 2"
  captured: "rook"
final:
  fen: "8/1p2R3/3n4/2n1k|Rrb/1|P1|N|p|B2/|Q1b1p1p1/8/1K6 b - - 0 2"
  boards:
    A: ["........", ".p..R...", "...n....", "..n.k.rb", "........", "..b.p.p.", "........", ".K......"]
    B: ["........", "........", "........", ".....R..", ".P.NpB..", "Q.......", "........", "........"]
findings: []
