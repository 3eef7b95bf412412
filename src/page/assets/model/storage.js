// What outlives a reload. Where the browser forbids storage, it lasts until the reload.

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

const PREFIX = "tictactoe.";

/** @type {Record<Shelf, Map<string, unknown>>} What the browser has refused to store. */
const unsaved = { localStorage: new Map(), sessionStorage: new Map() };

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @returns {unknown}
 */
export function load(shelf, name) {
  if (unsaved[shelf].has(name)) return unsaved[shelf].get(name);
  try {
    return JSON.parse(globalThis[shelf].getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @param {unknown} value Null removes it.
 */
export function save(shelf, name, value) {
  try {
    if (value === null) globalThis[shelf].removeItem(PREFIX + name);
    else globalThis[shelf].setItem(PREFIX + name, JSON.stringify(value));
    unsaved[shelf].delete(name);
  } catch {
    unsaved[shelf].set(name, value);
  }
}

/**
 * All that the local shelf holds under names with this beginning.
 * @param {string} beginning
 */
export function loadAll(beginning) {
  const names = new Set(unsaved.localStorage.keys());
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of own) names.add(key.slice(PREFIX.length));
  } catch {
    // Then all is among the unsaved.
  }
  const wanted = [...names].filter((name) => name.startsWith(beginning));
  return wanted.map((name) => load("localStorage", name)).filter((value) => value !== null);
}
