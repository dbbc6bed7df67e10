// Keeps the reader's place through a reload: the cursor, which the game and the boards follow, and the
// open tab. They belong to one tab of the browser, so they are not part of the draft.
import { byId } from '../dom.js';
import { openTab } from './tabs.js';

const KEY = 'alicepgn-place';

/** @param {import('./session.js').Session} session It has been given the draft. */
export function keepPlace(session) {
  const { editor } = session;
  try {
    const storage = sessionStorage;
    const { cursor, length, tab } = JSON.parse(storage.getItem(KEY) ?? '{}');
    // Not "pagehide": a phone may drop a hidden page without it.
    document.addEventListener('visibilitychange', () => {
      storage.setItem(KEY, JSON.stringify({ cursor: editor.cursor, length: editor.length, tab: byId('page').dataset.tab }));
    });
    if (length !== editor.length) return;
    editor.followWithCursor(cursor);
    if (byId(`tab-${tab}`)) openTab(tab);
  } catch {
    // Without storage, there is no draft to have a place in.
  }
}
