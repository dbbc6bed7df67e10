strict: true
ignore: [bad-date]
severity: {false-check: error}
format: sarif
game: 1-2
tag: {Site: Hall}
pieces: de
