// Links to a game. All that they say is in the fragment, which no server or proxy is sent.

/** @import { Line, Mark, Table } from "../types.js" */

/** @param {Record<string, string>} parts */
export const link = (parts) => new URL(`#${new URLSearchParams(parts)}`, location.href).href;

/**
 * It holds no token, since people pass their address on.
 * @param {Table} table
 */
export const linkTo = ({ id, seat }) => link(seat ? { game: id, seat } : { game: id });

/**
 * The board has hyphens for its empty cells, since full stops at the end of a link get cut off.
 * @param {Line} line
 */
export function linkToPosition({ variant = "", board = "", turn, next_board, moves = "" }) {
  const hasMarks = /[XO]/.test(board);
  return link({
    study: variant,
    ...(hasMarks && { board: board.replaceAll(".", "-") }),
    ...(turn && (hasMarks || turn === "O") && { turn }),
    ...(hasMarks && typeof next_board === "number" && { next_board: String(next_board) }),
    ...(moves && { moves: String(moves) }),
  });
}

/** @returns {{id?: string, seat?: Mark, token?: string, invite?: string, line?: Line}} */
export function currentLink() {
  const parts = new URLSearchParams(location.hash.slice(1));
  // A link that was pasted into a sentence may have its punctuation stuck to it.
  const part = (/** @type {string} */ name) => parts.get(name)?.match(/^[\w-]*/)?.[0];
  const mark = (/** @type {string} */ name) =>
    /** @type {Mark[]} */ (["X", "O"]).find((it) => it === part(name)?.toUpperCase());
  const line = {
    variant: part("study"),
    board: parts.get("board") ?? undefined,
    turn: mark("turn"),
    next_board: parts.has("next_board") ? Number(part("next_board")) : undefined,
    moves: parts.get("moves")?.replace(/\W+$/, ""),
  };
  const game = { id: part("game"), seat: mark("seat"), token: part("token"), invite: part("join") };
  return line.variant === undefined ? game : { line };
}

/**
 * Puts a game by link in the address, or takes one out, so that Back returns to it.
 * @param {Table} table
 */
export function visit(table) {
  if (table.isByLink) history.pushState(table, "", linkTo(table));
  // A link to a position starts a new study each time, so Back must not lead to it.
  else if (currentLink().line) history.replaceState(null, "", location.pathname);
  else if (location.hash) history.pushState(null, "", location.pathname);
}

/**
 * Moves a link's token from the address into the tab's history, where a reload finds it even if
 * the browser forbids storage.
 * @param {Table} table
 */
export function settleAt(table) {
  const address = currentLink().token === undefined ? location.href : linkTo(table);
  history.replaceState(table.seat ? table : null, "", address);
}

/** @returns {Table[]} The seat that this address was last used with, if any. */
export const seatsInHistory = () => (history.state ? [history.state] : []);
