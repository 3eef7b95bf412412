// The addresses of games and studies. All that they say is in the fragment, which no server or proxy
// is sent.

/** @import { Line, Mark, Table } from "../types.js" */

/** @param {Record<string, string>} parts */
export const link = (parts) => new URL(`#${new URLSearchParams(parts)}`, location.href).href;

/**
 * It holds no token, since people pass their address on.
 * @param {Table} table
 */
export function linkTo({ id, mode, seat, line = {}, variation, isByLink }) {
  if (mode === "watch") return link({ watch: id });
  if (mode === "study") {
    return link({ ...partsOf(line), ...(variation !== undefined && { variation }), saved: id });
  }
  const taken = mode === "local" ? "both" : seat;
  // People bookmark the first screen, and its address must lead to a board for ever.
  return link({ game: id, ...(taken && { seat: taken }), ...(!isByLink && { else: "new" }) });
}

/** @param {Line} line */
export const linkToPosition = (line) => link(partsOf(line));

/**
 * The board has hyphens for its empty cells, since full stops at the end of a link get cut off.
 * @param {Line} line
 */
function partsOf({ variant = "", board = "", turn, next_board, moves }) {
  const hasMarks = /[XO]/.test(board);
  return {
    study: variant,
    ...(hasMarks && { board: board.replaceAll(".", "-") }),
    ...(turn && (hasMarks || turn === "O") && { turn }),
    ...(hasMarks && typeof next_board === "number" && { next_board: String(next_board) }),
    ...(moves && { moves }),
  };
}

export function currentLink() {
  const parts = new URLSearchParams(location.hash.slice(1));
  // A link that was pasted into a sentence may have its punctuation stuck to it.
  const part = (/** @type {string} */ name) => parts.get(name)?.match(/^[\w-]*/)?.[0];
  const mark = (/** @type {string} */ name) =>
    /** @type {Mark[]} */ (["X", "O"]).find((it) => it === part(name)?.toUpperCase());
  /** @type {Line} */
  const line = {
    variant: part("study"),
    board: parts.get("board") ?? undefined,
    turn: mark("turn"),
    next_board: parts.has("next_board") ? Number(part("next_board")) : undefined,
    moves: parts.get("moves")?.replace(/\W+$/, ""),
  };
  return {
    ...{ id: part("game"), seat: mark("seat"), isLocal: part("seat") === "both" },
    ...{ token: part("token"), invite: part("join"), watched: part("watch") },
    ...{ saved: part("saved"), variation: part("variation"), orNew: part("else") === "new" },
    line: line.variant === undefined ? undefined : line,
  };
}

/**
 * Puts a table in the address. The tab's history keeps its token, where a reload finds it even if
 * the browser forbids storage.
 * @param {Table} table
 * @param {"pushState" | "replaceState"} how
 */
export const showAddress = (table, how) => history[how](table, "", linkTo(table));

/** @returns {Table | null} The table that this address was last used with. */
export const tableInHistory = () => history.state;
