---
schema: 1
file: "sources/faulty.csv"
game: 1
line: 1
status: "invalid"
tags: {"White": "Ada Example", "Black": "Bo Sample"}
result: "1-0"
ending: null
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
  extra: ["/B"]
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
  comments: ["quiet"]
  extra: ["/A"]
unplayed: "2. 65 Nf6 {[%unread text] [White \"Bo\"]} 3. -- {[%unread text] 1-0} -- 4. Nf3 /B"
final:
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
  boards:
    A: ["rnbqkbnr", "ppp.pppp", "........", "........", "........", "........", "PPPP.PPP", "RNBQKBNR"]
    B: ["........", "........", "........", "...p....", "....P...", "........", "........", "........"]
findings:
- type: "finding"
  file: "sources/faulty.csv"
  game: 1
  line: 4
  column: 8
  end_column: 10
  severity: "error"
  code: "wrong-board"
  ply: 2
  move: "d5"
  fen: "rnbqkbnr/pppppppp/8/8/4|P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
  message: "1...d5 has the wrong board: the pawn leaves d7 on board A and arrives on board B"
- type: "finding"
  file: "sources/faulty.csv"
  game: 1
  line: 5
  column: 3
  end_column: 5
  severity: "error"
  code: "syntax"
  ply: 3
  move: "65"
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
  message: "cannot read '65': a move is due here, and this cannot be its number; a scanner may have read letters as digits"
- type: "finding"
  file: "sources/faulty.csv"
  game: 1
  line: 5
  column: 12
  end_column: 26
  severity: "error"
  code: "syntax"
  message: "this text in square brackets is no tag; a remark goes in braces"
- type: "finding"
  file: "sources/faulty.csv"
  game: 1
  line: 7
  column: 3
  end_column: 6
  severity: "error"
  code: "syntax"
  move: "Nf3"
  message: "this move follows the result; a new game needs a tag row or a header row above it"
whole: true
---
schema: 1
file: "sources/faulty.csv"
game: 2
line: 9
status: "valid"
tags: {"White": "Cy Placeholder", "Black": "Di Placeholder"}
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
  comments: ["Nf3"]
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
findings:
- type: "finding"
  file: "sources/faulty.csv"
  game: 2
  line: 12
  column: 11
  end_column: 14
  severity: "warning"
  code: "stray-rows"
  message: "'Nf3' is in no column of moves and has no label; it is kept as a comment, and not checked"
