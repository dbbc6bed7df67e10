// Small helpers for the document, shared by the viewer and the browser page.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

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
 * "1 game", "5,000 games"
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
