'use strict';

const js = require('@eslint/js');
const globals = require('globals');

module.exports = [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error', 'no-nested-ternary': 'error' } },
  { files: ['cli/web/**/*.js'], languageOptions: { sourceType: 'module', globals: globals.browser } },
  { files: ['cli/web/page/build.js'], languageOptions: { globals: globals.node } },
  { files: ['tests/browser/*.js'], languageOptions: { sourceType: 'commonjs', globals: { ...globals.node, ...globals.browser } } },
];
