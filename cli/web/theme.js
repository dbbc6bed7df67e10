// Follows the system's light or dark setting until the button overrides it, and remembers that
// choice. It runs in the page's head, so that the first paint has the right colours.
'use strict';

{
  const KEY = 'alicepgn-theme';
  const system = matchMedia('(prefers-color-scheme: dark)');
  const root = document.documentElement;
  /** @type {string | null} */
  let chosen = null;

  const apply = () => {
    root.dataset.theme = chosen ?? (system.matches ? 'dark' : 'light');
  };

  try {
    chosen = localStorage.getItem(KEY);
  } catch {
    // The browser allows this page no storage.
  }
  apply();
  system.addEventListener('change', apply);
  document.addEventListener('click', ({ target }) => {
    if (!(target instanceof Element) || target.id !== 'theme') return;
    chosen = root.dataset.theme === 'dark' ? 'light' : 'dark';
    apply();
    try {
      localStorage.setItem(KEY, chosen);
    } catch {
      // Without storage, the choice lasts until the page is closed.
    }
  });
}
