- id: alicepgn
  name: Check Alice Chess records
  description: Runs `alicepgn check` on changed PGN files. alicepgn must be on the PATH.
  entry: alicepgn check --ignore no-games
  language: system
  files: (?i)\.pgn(\.(gz|bz2|zst))?$
  require_serial: true
