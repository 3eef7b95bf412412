// Links to a game. All that they say is in the fragment, which no server or proxy is sent.

/** @import { Mark, Table } from "../types.js" */

/** @param {Record<string, string>} parts */
export const link = (parts) => new URL(`#${new URLSearchParams(parts)}`, location.href).href;

/**
 * It holds no token, since people pass their address on.
 * @param {Table} table
 */
export const linkTo = ({ id, seat }) => link(seat ? { game: id, seat } : { game: id });

/** @returns {{id?: string, seat?: Mark, token?: string, invite?: string}} */
export function currentLink() {
  const parts = new URLSearchParams(location.hash.slice(1));
  // A link that was pasted into a sentence may have its punctuation stuck to it.
  const part = (/** @type {string} */ name) => parts.get(name)?.match(/^[\w-]*/)?.[0];
  const mark = part("seat")?.toUpperCase();
  const seat = mark === "X" || mark === "O" ? mark : undefined;
  return { id: part("game"), seat, token: part("token"), invite: part("join") };
}

/**
 * Puts a game by link in the address, or takes one out, so that Back returns to it.
 * @param {Table} table
 */
export function visit(table) {
  if (table.isByLink) history.pushState(null, "", linkTo(table));
  else if (location.hash) history.pushState(null, "", location.pathname);
}
