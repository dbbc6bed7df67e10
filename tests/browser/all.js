// Runs every browser test in one process, with one Chromium. `make test-browser` starts it.
'use strict';

require('./entry.test.js');
require('./viewer.test.js');
require('./page.test.js');
require('./corpus.test.js');
