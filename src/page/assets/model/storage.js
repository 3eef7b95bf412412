// What outlives a reload. Where the browser forbids storage, it lasts until the reload.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/** @type {Map<string, unknown>} What the browser has refused to store. */
const unsaved = new Map();

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @returns {unknown}
 */
export function load(shelf, name) {
  if (unsaved.has(shelf + name)) return unsaved.get(shelf + name);
  try {
    return JSON.parse(window[shelf].getItem(`tictactoe.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @param {unknown} value
 */
export function save(shelf, name, value) {
  try {
    window[shelf].setItem(`tictactoe.${name}`, JSON.stringify(value));
    unsaved.delete(shelf + name);
  } catch {
    unsaved.set(shelf + name, value);
  }
}
