// The page of a published event shows the viewer while the address names a game, and the standings
// otherwise. The viewer knows nothing of this. Its scripts follow this one in the same module, so
// they wait until a game is first wanted, and they hear nothing while the standings show.
import { byId } from './dom.js';

const wantsGame = () => new URLSearchParams(location.hash.slice(1)).has('game');

/** @param {() => void} startViewer */
function followAddress(startViewer) {
  const { classList } = document.documentElement;
  const { title } = document;
  /** @type {HTMLElement | null} The result that was followed, to which the reader returns. */
  let followed = null;

  function show() {
    if (classList.contains('shows-game') === wantsGame()) return;
    if (classList.toggle('shows-game')) {
      if (followed) byId('to-standings').focus();
      startViewer();
    } else {
      document.title = title;
      followed?.focus();
    }
  }

  /** @param {Event} event */
  function keepFromViewer(event) {
    if (!classList.contains('shows-game')) event.stopImmediatePropagation();
  }

  byId('event').addEventListener('click', ({ target }) => {
    if (target instanceof Element) followed = target.closest('a');
  });
  addEventListener('popstate', show);
  addEventListener('popstate', keepFromViewer);
  addEventListener('keydown', keepFromViewer);
  show();
}

if (byId('event')) await new Promise((resolve) => followAddress(() => resolve(undefined)));
