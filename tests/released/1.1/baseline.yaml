---
version: 1
files:
  "sources/faulty.csv":
  - {title: "Ada Example - Bo Sample", code: "syntax", ply: 0, game: "b5734849e4ecd0c2"}
  - {title: "Ada Example - Bo Sample", code: "syntax", ply: 0, game: "b5734849e4ecd0c2"}
  - {title: "Ada Example - Bo Sample", code: "wrong-board", ply: 2, game: "b5734849e4ecd0c2"}
  - {title: "Ada Example - Bo Sample", code: "syntax", ply: 3, game: "b5734849e4ecd0c2"}
  - {title: "Cy Placeholder - Di Placeholder", code: "stray-rows", ply: 0, game: "ae8995ed51876480"}
  "sources/faulty.pgn":
  - {title: "Ada Example - ?, round 2", code: "suspect-comment", ply: 0, game: "9d18cb8935fa3bf6"}
  - {title: "Ada Example - ?, round 3", code: "syntax", ply: 0, game: "5fbcde339b1401c0"}
  - {title: "Ada Example - ?, round 3", code: "syntax", ply: 3, game: "5fbcde339b1401c0"}
  - {title: "Ada Example - ?, round 4", code: "syntax", ply: 2, game: "512ae113b3fb86a2"}
  - {title: "Ada Example - ?, round 4", code: "syntax", ply: 3, game: "512ae113b3fb86a2"}
  - {title: "Ada Example - ?, round 5", code: "result-conflict", ply: 0, game: "23e4baf6ddb606ca"}
  - {title: "Ada Example - ?, round 5", code: "syntax", ply: 0, game: "23e4baf6ddb606ca"}
  - {title: "Ada Example - ?, round 5", code: "wrong-result", ply: 0, game: "23e4baf6ddb606ca"}
  - {title: "Ada Example - ?, round 5", code: "wrong-board", ply: 2, game: "23e4baf6ddb606ca"}
  - {title: "Ada Example - ?, round 5", code: "wrong-board", ply: 3, game: "23e4baf6ddb606ca"}
  - {title: "Ada Example - ?, round 6", code: "syntax", ply: 0, game: "e0993aeab03d6bf7"}
  - {title: "Ada Example - ?, round 7", code: "unclosed-comment", ply: 0, game: "0555e2ada9a92c64"}
  - {title: "Ada Example - ?, round 7", code: "move-number", ply: 3, game: "0555e2ada9a92c64"}
  - {title: "Ada Example - ?, round 7", code: "missing-move", ply: 4, game: "0555e2ada9a92c64"}
  - {title: "Ada Example - Bo Sample", code: "syntax", ply: 0, game: "9ad76519ba254d5e"}
  - {title: "Ada Example - Bo Sample", code: "illegal-move", ply: 3, game: "9ad76519ba254d5e"}
  - {title: "Ada Example - Bo Sample", code: "syntax", ply: 4, game: "9ad76519ba254d5e"}
  - {title: "Ada Example - Bo Sample", code: "syntax", ply: 5, game: "9ad76519ba254d5e"}
  - {title: "Bo Sample - ?", code: "unread-moves", ply: 0, game: "d892b61790ee6b56"}
  - {title: "Cy Placeholder - ?", code: "duplicate-tag", ply: 0, game: "cb65ab8ffd6d4a68"}
  - {title: "Cy Placeholder - ?", code: "syntax", ply: 0, game: "cb65ab8ffd6d4a68"}
  - {title: "Cy Placeholder - ?", code: "false-mate", ply: 5, game: "cb65ab8ffd6d4a68"}
