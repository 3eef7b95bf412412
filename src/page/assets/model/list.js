// The list of the visitor's games and studies, which all tabs share.
//
// Each entry is stored by itself, so that two tabs that write at once cannot lose each other's.

/** @import { Bookmark, Entry, Round, Summary, Table } from "../types.js" */

import { isOver } from "./state.js";
import { load, loadAll, save } from "./storage.js";

const SHELF = "tables.";
/** Beyond so many, those that were used longest ago go. A live game with others never does. */
const REMEMBERED = 100;

/** @type {Entry[] | undefined} */
let known;

/** @param {Pick<Table, "id" | "seat">} table */
export const keyOf = ({ id, seat }) => `${id}${seat ?? ""}`;

/** The latest is first. */
export function entries() {
  known ??= /** @type {Entry[]} */ (loadAll(SHELF)).sort((a, b) => usedAt(b) - usedAt(a));
  return known;
}

/** @param {Entry} entry */
const usedAt = (entry) => entry.usedAt ?? 0;

/** Another tab has changed the list. */
export function reloadList() {
  known = undefined;
}

/** @param {Pick<Table, "id" | "seat">} table */
export const entryOf = (table) =>
  /** @type {Entry | null} */ (load("localStorage", SHELF + keyOf(table)));

/**
 * Adds a table, or changes what is known of it.
 * @param {Table} table
 * @param {Bookmark} [notes]
 */
export function remember(table, notes = {}) {
  const old = entryOf(table);
  const { summary, seen, dismissed, usedAt = Date.now(), cursor } = { ...old, ...notes };
  save("localStorage", SHELF + keyOf(table), {
    ...table,
    summary,
    seen,
    dismissed,
    usedAt,
    cursor,
  });
  reloadList();
  if (old) return;
  const spare = entries().filter((entry) => !isLive(entry));
  const byWorth = [...spare.filter(isWorthListing), ...spare.filter((it) => !isWorthListing(it))];
  for (const entry of byWorth.slice(REMEMBERED)) if (keyOf(entry) !== keyOf(table)) forget(entry);
}

/** @param {Table} table */
export function forget(table) {
  save("localStorage", SHELF + keyOf(table), null);
  reloadList();
}

/** @type {(game: Round) => Summary} */
export function summaryOf({ start, moves, legal_moves, winning_lines, ...rest }) {
  return { ...rest, sends_to: undefined, tokens: undefined, played: moves.length };
}

/**
 * Whether the visitor has a seat in a game that others can change.
 * @param {Table} table
 */
export const isShared = ({ seat, isByLink }) => Boolean(seat && isByLink);

/**
 * Whether somebody may be waiting for the visitor there, now or soon.
 * @param {Entry} entry
 */
export const isLive = ({ summary, ...table }) =>
  isShared(table) && (!summary || !isOver(summary) || Boolean(summary.rematch));

/**
 * A board on which the visitor has done nothing is not worth going back to.
 * @param {Entry} entry
 */
export function isWorthListing({ summary, ...table }) {
  if (!summary || isShared(table) || isOver(summary) || (summary.round ?? 1) > 1) return true;
  const isSetUp = summary.played > (summary.opening_moves ?? 0) + (summary.ai_move ? 1 : 0);
  return isSetUp || (table.mode === "study" && /[XO]/.test(summary.board));
}
