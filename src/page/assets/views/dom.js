// Small helpers over the DOM. Text only ever goes in as text.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page lacks #${id}`);
  return /** @type {T} */ (/** @type {Element} */ (found));
}

/** @param {string} selector */
export function all(selector) {
  return [...document.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * @param {string} tag
 * @param {string | Node[]} content
 * @param {string} [className]
 */
export function element(tag, content, className = "") {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...[content].flat());
  return made;
}

/**
 * @param {string} outline
 * @param {string} [className]
 */
export function path(outline, className = "") {
  const drawn = document.createElementNS("http://www.w3.org/2000/svg", "path");
  drawn.setAttribute("d", outline);
  drawn.setAttribute("class", className);
  return drawn;
}

/**
 * Leaves equal text alone, so that a screen reader does not say it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const target = byId(id);
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Rebuilds the children only when `key` changes, which keeps focus and finished animations.
 * @param {HTMLElement | SVGElement} parent
 * @param {string} key
 * @param {() => Node[]} build
 */
export function setChildren(parent, key, build) {
  if (parent.dataset.key === key) return;
  parent.dataset.key = key;
  parent.replaceChildren(...build());
}

/**
 * Unlike `disabled`, this does not throw the keyboard's focus off the button.
 * @param {HTMLElement} button
 * @param {boolean} enabled
 */
export function setEnabled(button, enabled) {
  button.ariaDisabled = String(!enabled);
}

/**
 * @param {HTMLElement} button
 * @param {(event: MouseEvent) => void} action
 */
export function onPress(button, action) {
  button.addEventListener("click", (event) => {
    if (button.ariaDisabled !== "true") action(event);
  });
}
