// The row of tabs under the editor. Opening one sends its panel the event "open".
import { byId } from '../dom.js';

const tabs = [...byId('tabs').children].map((tab) => tab.id.replace('tab-', ''));

/** @param {string} name */
export const isTabOpen = (name) => !byId(`panel-${name}`).hidden;

/** @param {string} name */
export function openTab(name) {
  for (const other of tabs) {
    byId(`tab-${other}`).setAttribute('aria-selected', String(other === name));
    byId(`tab-${other}`).tabIndex = other === name ? 0 : -1;
    byId(`panel-${other}`).hidden = other !== name;
  }
  byId('page').dataset.tab = name;
  byId(`panel-${name}`).dispatchEvent(new Event('open'));
}

/**
 * Opens the tab and, in a narrow window, scrolls to it.
 * @param {string} name
 */
export function revealTab(name) {
  openTab(name);
  byId('panel').scrollIntoView({ block: 'nearest' });
}

/**
 * @param {string} name
 * @param {number} count Shown beside the tab's name, unless it is 0.
 */
export function setTabCount(name, count) {
  if (count) byId(`tab-${name}`).dataset.count = count > 99 ? '99+' : String(count);
  else delete byId(`tab-${name}`).dataset.count;
}

export function setUpTabs() {
  tabs.forEach((name, index) => {
    byId(`tab-${name}`).addEventListener('click', () => revealTab(name));
    byId(`tab-${name}`).addEventListener('keydown', (event) => {
      if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
      const next = tabs[(index + (event.key === 'ArrowLeft' ? tabs.length - 1 : 1)) % tabs.length];
      event.preventDefault();
      openTab(next);
      byId(`tab-${next}`).focus();
    });
  });
  openTab(tabs[0]);
}
