// Runs every browser test in one process, with one Chromium. `make test-browser` starts it.
'use strict';

const { readdirSync } = require('node:fs');

for (const name of readdirSync(__dirname).sort()) {
  if (name.endsWith('.test.js')) require(`./${name}`);
}
