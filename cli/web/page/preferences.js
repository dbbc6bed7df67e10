// What the reader has chosen, as opposed to written. Each choice is stored by itself and apart from
// the draft, so that making one in any tab overwrites nothing else.

const PREFIX = 'alicepgn-';

/**
 * @param {string} name
 * @returns {string | undefined} Nothing if it was never chosen, or the browser keeps nothing.
 */
export function recall(name) {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // Without storage, the choice lasts until the page is closed.
  }
}
