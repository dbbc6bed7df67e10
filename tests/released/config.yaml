strict: true
en-passant: arrival
exclude: [drafts, "*.old.pgn"]
ignore: [move-number]
severity: {false-check: error}
format: jsonl
