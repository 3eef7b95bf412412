// What outlives a reload. Where the browser forbids storage, the page works without it.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @returns {unknown}
 */
export function load(shelf, name) {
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
  } catch {
    // Only the next reload is affected.
  }
}
