- id: alicepgn
  name: Check Alice Chess records
  description: Runs `alicepgn check` on changed PGN files. alicepgn must be on the PATH.
  # pre-commit puts the file names after the user's options, with no "--" between them, so a name
  # that starts with a dash gets "./" here.
  entry: >-
    sh -c 'for word; do shift; case $word in -*) [ -f "./$word" ] && word=./$word;; esac;
    set -- "$@" "$word"; done; exec alicepgn check --ignore no-games "$@"' alicepgn
  language: system
  files: (?i)\.pgn(\.(gz|bz2|zst|xz|zip))?$
  require_serial: true
