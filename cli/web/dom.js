// Small helpers for the document, shared by the viewer and the browser page.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * Whether keys and pastes there are not the page's: it takes text, or it holds up the page.
 * @param {EventTarget | null} target
 */
export const takesKeys = (target) => target instanceof Element && target.closest('input:not([type=checkbox]), textarea, [contenteditable], dialog') !== null;

/**
 * Users' text enters the page through here, as text.
 * @param {Element} parent
 * @param {string} name
 * @param {string} className
 * @param {string} [text]
 */
export function addText(parent, name, className, text = '') {
  const element = document.createElement(name);
  element.className = className;
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * @param {Element} parent
 * @param {string} className
 * @param {string} text
 * @param {() => unknown} onClick
 */
export function addButton(parent, className, text, onClick) {
  const button = addText(parent, 'button', className, text);
  button.addEventListener('click', onClick);
  return button;
}

/**
 * Marks one element of a list as the current one, and scrolls the list, not the page, to it.
 * @param {HTMLElement} list
 * @param {Element | null | undefined} element
 */
export function markCurrent(list, element) {
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  if (!element) return;
  element.setAttribute('aria-current', 'true');
  const [frame, box] = [list.getBoundingClientRect(), element.getBoundingClientRect()];
  if (box.top < frame.top) list.scrollTop -= frame.top - box.top;
  else if (box.bottom > frame.bottom) list.scrollTop += Math.min(box.bottom - frame.bottom, box.top - frame.top);
}

/**
 * A phone draws no scroll bars. So each box that the selector names is kept marked with the sides on
 * which it hides something, as in data-more="up down", and the style shows that.
 * @param {string} selector
 */
export function markOverflow(selector) {
  let frame = 0;
  function mark() {
    frame = 0;
    for (const box of document.querySelectorAll(selector)) {
      const { scrollTop: up, scrollLeft: left } = box;
      const hidden = { up, down: box.scrollHeight - box.clientHeight - up, left, right: box.scrollWidth - box.clientWidth - left };
      const scrolls = getComputedStyle(box).overflow.includes('auto');
      const sides = Object.entries(hidden).filter(([, pixels]) => scrolls && pixels > 4).map(([side]) => side).join(' ');
      if (sides !== box.getAttribute('data-more')) box.setAttribute('data-more', sides);
    }
  }
  const markSoon = () => (frame ||= requestAnimationFrame(mark));
  for (const type of ['scroll', 'resize']) addEventListener(type, markSoon, { capture: true });
  new MutationObserver(markSoon).observe(document.documentElement, { subtree: true, childList: true, attributes: true });
  markSoon();
}

/**
 * "1 game", "5,000 games"
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
