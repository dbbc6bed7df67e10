// Follows the system's light or dark setting until the button overrides it.
'use strict';

/** @param {boolean} dark */
function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
}

const systemTheme = matchMedia('(prefers-color-scheme: dark)');
setTheme(systemTheme.matches);
systemTheme.addEventListener('change', () => setTheme(systemTheme.matches));
document.addEventListener('click', (event) => {
  if (event.target instanceof Element && event.target.id === 'theme') {
    setTheme(document.documentElement.dataset.theme !== 'dark');
  }
});
