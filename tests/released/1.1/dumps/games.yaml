---
schema: 1
file: "sources/faulty.pgn"
game: 1
line: 1
status: "invalid"
tags: {"Event": "Club night", "White": "Ada Example", "Black": "Bo Sample", "Result": "1-0"}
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
  extra: ["{[%unread text] [sic]}"]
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
  comments: ["so far so good"]
unplayed: "2. Ke5!? (2. Be2 {or this}) Kt-f3 {[%unread text] thanks}"
final:
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
  boards:
    A: ["rnbqkbnr", "ppp.pppp", "........", "........", "........", "........", "PPPP.PPP", "RNBQKBNR"]
    B: ["........", "........", "........", "...p....", "....P...", "........", "........", "........"]
findings:
- type: "finding"
  file: "sources/faulty.pgn"
  game: 1
  line: 1
  column: 1
  end_column: 24
  severity: "note"
  code: "title-text"
  message: "'Club night, round three' holds no move, and is kept as a comment"
- type: "finding"
  file: "sources/faulty.pgn"
  game: 1
  line: 7
  column: 7
  end_column: 12
  severity: "error"
  code: "syntax"
  message: "this text in square brackets is no tag; a remark goes in braces"
- type: "finding"
  file: "sources/faulty.pgn"
  game: 1
  line: 8
  column: 7
  end_column: 12
  severity: "error"
  code: "illegal-move"
  reason: "no-such-piece"
  ply: 3
  move: "Ke5!?"
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
  message: "2.Ke5!? is illegal: no white king can reach e5, even on an empty board"
- type: "finding"
  file: "sources/faulty.pgn"
  game: 1
  line: 9
  column: 8
  end_column: 13
  severity: "error"
  code: "syntax"
  ply: 4
  move: "Kt-f3"
  message: "cannot read 'Kt-f3': it is not a move to a square from a1 to h8"
- type: "finding"
  file: "sources/faulty.pgn"
  game: 1
  line: 9
  column: 18
  end_column: 24
  severity: "error"
  code: "syntax"
  ply: 5
  move: "thanks"
  message: "cannot read 'thanks': it is no move, number or result; a remark goes in braces"
comments: ["Club night, round three"]
whole: true
---
schema: 1
file: "sources/faulty.pgn"
game: 2
line: 11
status: "invalid"
tags: {"White": "Cy Placeholder"}
repeated_tags: [{"White": "Di Placeholder"}]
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
  text: "Nf6"
  san: "Nf6"
  uci: "g8f6"
  from_board: "A"
  to_board: "B"
  check: false
  fen: "rnbqkb1r/ppp1pppp/5|n2/3|p4/4|P3/8/PPPP|BPPP/RNBQK1NR w KQkq - 2 3"
- ply: 5
  number: 3
  side: "white"
  text: "Bb5 mate"
  san: "Bb5+"
  uci: "e2b5"
  from_board: "B"
  to_board: "A"
  check: true
  fen: "rnbqkb1r/ppp1pppp/5|n2/1B1|p4/4|P3/8/PPPP1PPP/RNBQK1NR b KQkq - 3 3"
final:
  fen: "rnbqkb1r/ppp1pppp/5|n2/1B1|p4/4|P3/8/PPPP1PPP/RNBQK1NR b KQkq - 3 3"
  boards:
    A: ["rnbqkb.r", "ppp.pppp", "........", ".B......", "........", "........", "PPPP.PPP", "RNBQK.NR"]
    B: ["........", "........", ".....n..", "...p....", "....P...", "........", "........", "........"]
findings:
- type: "finding"
  file: "sources/faulty.pgn"
  game: 2
  line: 11
  column: 1
  end_column: 20
  severity: "error"
  code: "syntax"
  message: "this tag cannot be read: write it as [Name \"value\"] on one line"
- type: "finding"
  file: "sources/faulty.pgn"
  game: 2
  line: 13
  column: 1
  end_column: 25
  severity: "warning"
  code: "duplicate-tag"
  message: "the White tag is given twice; the first counts"
- type: "finding"
  file: "sources/faulty.pgn"
  game: 2
  line: 15
  column: 24
  end_column: 32
  severity: "error"
  code: "false-mate"
  ply: 5
  move: "Bb5 mate"
  fen: "rnbqkb1r/ppp1pppp/5|n2/3|p4/4|P3/8/PPPP|BPPP/RNBQK1NR w KQkq - 2 3"
  message: "3.Bb5 is not mate: Black escapes with Nd7, which arrives from the other board to block"
extra: ["{[%unread text] [Event \"Club night]}"]
whole: true
---
schema: 1
file: "sources/faulty.pgn"
game: 3
line: 17
status: "valid"
tags: {"White": "Bo Sample"}
result: "*"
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
  comments: ["2. Ke5 Qh1"]
final:
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
  boards:
    A: ["rnbqkbnr", "ppp.pppp", "........", "........", "........", "........", "PPPP.PPP", "RNBQKBNR"]
    B: ["........", "........", "........", "...p....", "....P...", "........", "........", "........"]
findings:
- type: "finding"
  file: "sources/faulty.pgn"
  game: 3
  line: 19
  column: 9
  end_column: 21
  severity: "warning"
  code: "unread-moves"
  message: "'; 2. Ke5 Qh1' seems to go on with the game, but is a comment to the end of its line, so its moves are not checked"
---
schema: 1
file: "sources/faulty.pgn"
game: 4
line: 22
status: "valid"
tags: {"White": "Ada Example", "Round": "2"}
result: "*"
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
  comments: ["good d5 2. Be2 {quiet"]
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
final:
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
  boards:
    A: ["rnbqkbnr", "ppp.pppp", "........", "........", "........", "........", "PPPP.PPP", "RNBQKBNR"]
    B: ["........", "........", "........", "...p....", "....P...", "........", "........", "........"]
findings:
- type: "finding"
  file: "sources/faulty.pgn"
  game: 4
  line: 25
  column: 7
  end_column: 8
  severity: "warning"
  code: "suspect-comment"
  message: "this comment holds another opening brace, so its closing brace is probably lost; moves in it are not checked"
---
schema: 1
file: "sources/faulty.pgn"
game: 5
line: 27
status: "invalid"
tags: {"White": "Ada Example", "Round": "3"}
result: "*"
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
      unplayed: "2. Nf9"
  unplayed: "{[%unclosed variation]}"
final:
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
  boards:
    A: ["rnbqkbnr", "ppp.pppp", "........", "........", "........", "........", "PPPP.PPP", "RNBQKBNR"]
    B: ["........", "........", "........", "...p....", "....P...", "........", "........", "........"]
findings:
- type: "finding"
  file: "sources/faulty.pgn"
  game: 5
  line: 30
  column: 10
  end_column: 11
  severity: "error"
  code: "syntax"
  message: "this variation is never closed"
- type: "finding"
  file: "sources/faulty.pgn"
  game: 5
  line: 30
  column: 22
  end_column: 25
  severity: "error"
  code: "syntax"
  ply: 3
  move: "Nf9"
  fen: "rnbqkbnr/pppp1ppp/8/4|p3/4|P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
  message: "cannot read 'Nf9': it is not a move to a square from a1 to h8"
whole: true
---
schema: 1
file: "sources/faulty.pgn"
game: 6
line: 32
status: "invalid"
tags: {"White": "Ada Example", "Round": "4"}
result: "*"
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
unplayed: "1... 65 2. 94 a6 3. 0–0 N×f3"
final:
  fen: "rnbqkbnr/pppppppp/8/8/4|P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
  boards:
    A: ["rnbqkbnr", "pppppppp", "........", "........", "........", "........", "PPPP.PPP", "RNBQKBNR"]
    B: ["........", "........", "........", "........", "....P...", "........", "........", "........"]
findings:
- type: "finding"
  file: "sources/faulty.pgn"
  game: 6
  line: 35
  column: 7
  end_column: 9
  severity: "error"
  code: "syntax"
  ply: 2
  move: "65"
  fen: "rnbqkbnr/pppppppp/8/8/4|P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
  message: "cannot read '65': a move is due here, and this cannot be its number; a scanner may have read letters as digits"
- type: "finding"
  file: "sources/faulty.pgn"
  game: 6
  line: 35
  column: 13
  end_column: 15
  severity: "error"
  code: "syntax"
  ply: 3
  move: "94"
  message: "cannot read '94': a move is due here, and this cannot be its number; a scanner may have read letters as digits"
whole: true
---
schema: 1
file: "sources/faulty.pgn"
game: 7
line: 37
status: "invalid"
tags: {"White": "Ada Example", "Round": "5"}
result: "0-1"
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
  comments: ["on the second board"]
  extra: ["(on the second board)"]
- ply: 3
  number: 2
  side: "white"
  text: "Be2/A"
  san: "Be2"
  uci: "f1e2"
  from_board: "A"
  to_board: "B"
  check: false
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP|BPPP/RNBQK1NR b KQkq - 1 2"
  extra: ["%for other programs"]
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
  comments: ["a brace } in a comment"]
- ply: 5
  number: 3
  side: "white"
  text: "Bb5+"
  san: "Bb5#"
  uci: "e2b5"
  from_board: "B"
  to_board: "A"
  check: true
  fen: "rnbqkbnr/ppp1pppp/8/1B6/4p3/8/PPPP1PPP/RNBQK1NR b KQkq - 1 3"
  extra: ["{[%unread text] )}", "{[%unread text] 1-0}"]
final:
  fen: "rnbqkbnr/ppp1pppp/8/1B6/4p3/8/PPPP1PPP/RNBQK1NR b KQkq - 1 3"
  boards:
    A: ["rnbqkbnr", "ppp.pppp", "........", ".B......", "....p...", "........", "PPPP.PPP", "RNBQK.NR"]
    B: ["........", "........", "........", "........", "........", "........", "........", "........"]
findings:
- type: "finding"
  file: "sources/faulty.pgn"
  game: 7
  line: 40
  column: 7
  end_column: 9
  severity: "error"
  code: "wrong-board"
  ply: 2
  move: "d5"
  fen: "rnbqkbnr/pppppppp/8/8/4|P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
  message: "1...d5 has the wrong board: the pawn leaves d7 on board A and arrives on board B"
- type: "finding"
  file: "sources/faulty.pgn"
  game: 7
  line: 40
  column: 35
  end_column: 40
  severity: "error"
  code: "wrong-board"
  ply: 3
  move: "Be2/A"
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
  message: "2.Be2 has the wrong board: the bishop leaves f1 on board A and arrives on board B"
- type: "finding"
  file: "sources/faulty.pgn"
  game: 7
  line: 43
  column: 9
  end_column: 10
  severity: "error"
  code: "syntax"
  message: "this closing parenthesis has no variation to close"
- type: "finding"
  file: "sources/faulty.pgn"
  game: 7
  line: 43
  column: 11
  end_column: 14
  severity: "error"
  code: "wrong-result"
  fen: "rnbqkbnr/ppp1pppp/8/1B6/4p3/8/PPPP1PPP/RNBQK1NR b KQkq - 1 3"
  message: "the result is 0-1, but the game ended in checkmate, which makes it 1-0"
- type: "finding"
  file: "sources/faulty.pgn"
  game: 7
  line: 43
  column: 15
  end_column: 18
  severity: "error"
  code: "result-conflict"
  message: "the game closes with 1-0, but an earlier marker says 0-1"
whole: true
---
schema: 1
file: "sources/faulty.pgn"
game: 8
line: 45
status: "invalid"
tags: {"White": "Ada Example", "Round": "6"}
result: "*"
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
  comments: ["a remark that never ends d5"]
  extra: ["{[%unclosed remark]}"]
final:
  fen: "rnbqkbnr/pppppppp/8/8/4|P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
  boards:
    A: ["rnbqkbnr", "pppppppp", "........", "........", "........", "........", "PPPP.PPP", "RNBQKBNR"]
    B: ["........", "........", "........", "........", "....P...", "........", "........", "........"]
findings:
- type: "finding"
  file: "sources/faulty.pgn"
  game: 8
  line: 48
  column: 7
  end_column: 8
  severity: "error"
  code: "syntax"
  message: "this parenthesis is never closed, so the moves after it are lost"
whole: true
---
schema: 1
file: "sources/faulty.pgn"
game: 9
line: 50
status: "skipped"
tags: {"Variant": "Crazyhouse"}
result: "*"
ending: null
start: null
moves: []
unplayed: "1. e4 d5 2. exd5 Qxd5 3. P@e4"
final: null
findings:
- type: "finding"
  file: "sources/faulty.pgn"
  game: 9
  line: 50
  column: 1
  end_column: 23
  severity: "note"
  code: "other-variant"
  message: "the game is skipped: its variant is 'Crazyhouse' (--variant alice reads it as Alice Chess)"
whole: true
---
schema: 1
file: "sources/faulty.pgn"
game: 10
line: 54
status: "invalid"
tags: {"White": "Ada Example", "Round": "7"}
result: "*"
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
unplayed: "2... -- 8. Nf3 {[%unclosed comment]} {never closed *}"
final:
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP|BPPP/RNBQK1NR b KQkq - 1 2"
  boards:
    A: ["rnbqkbnr", "ppp.pppp", "........", "........", "........", "........", "PPPP.PPP", "RNBQK.NR"]
    B: ["........", "........", "........", "...p....", "....P...", "........", "....B...", "........"]
findings:
- type: "finding"
  file: "sources/faulty.pgn"
  game: 10
  line: 57
  column: 10
  end_column: 12
  severity: "warning"
  code: "move-number"
  ply: 3
  message: "the move number is 7, but the next move is White's move 2"
- type: "finding"
  file: "sources/faulty.pgn"
  game: 10
  line: 57
  column: 17
  end_column: 19
  severity: "error"
  code: "missing-move"
  ply: 4
  move: "--"
  fen: "rnbqkbnr/ppp1pppp/8/3|p4/4|P3/8/PPPP|BPPP/RNBQK1NR b KQkq - 1 2"
  message: "Black's move 7 is missing or unreadable"
- type: "finding"
  file: "sources/faulty.pgn"
  game: 10
  line: 57
  column: 27
  end_column: 28
  severity: "error"
  code: "unclosed-comment"
  message: "this comment is never closed, so the moves after it are lost"
whole: true
