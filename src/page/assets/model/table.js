// Sitting down at a game, and keeping up with it.

/** @import { Choice, Entry, Game, Round, Table } from "../types.js" */

import { ApiError, apiError, judge, readGame } from "../net/api.js";
import { follow } from "../net/live.js";
import { showAddress } from "./links.js";
import { entryOf, forget, isWorthListing, keyOf, remember, summaryOf } from "./list.js";
import {
  announce,
  FOR_ONE_COURSE,
  isOver,
  observe,
  persist,
  state,
  update,
  warn,
} from "./state.js";
import { save } from "./storage.js";

let staying = new AbortController();
/** Of the visitor's wishes to be at some game, only the latest is granted. */
let wishing = new AbortController();

function wish() {
  wishing.abort();
  wishing = new AbortController();
  return wishing.signal;
}

/** Clears the table. The signal is aborted once the visitor wishes for something else. */
export function leave() {
  show(null, null);
  return wish();
}

/** For a table of which the server stores nothing. */
export const newId = () => Math.random().toString(36).slice(2, 10);

/** @param {ApiError} fault */
export const announceFault = ({ code, problem }) =>
  announce(problem.field?.endsWith("_name") ? "bad_name" : code);

/**
 * Says whether it did. The game before stays in the list, and Back leads to it.
 * @param {Choice} choice
 * @param {(fault: ApiError) => void} [onFault]
 */
export async function startGame(choice, onFault = announceFault) {
  const [wanted, left] = [wish(), state.table && !state.deadEnd && entryOf(state.table)];
  // With a game on the table, a failure is told once. With none, there is nothing to do but try on.
  const once = async () => ({ outcome: await choice().catch(apiError) });
  const untilItWorks = async () => ({ outcome: await choice() });
  const answer = await persist(state.game ? once : untilItWorks, wanted);
  const made = answer instanceof ApiError ? answer : answer.outcome;
  if (wanted.aborted) return false;
  if (made instanceof ApiError) {
    onFault(made);
    return false;
  }
  showAddress(made.table, state.table ? "pushState" : "replaceState");
  sitDown(made.table, made.game);
  if (left && left.summary?.status === "waiting") announce("invitation_kept");
  else if (left && isWorthListing(left) && !isOver(left.summary)) announce("game_kept");
  return true;
}

/**
 * @param {Entry} entry
 * @param {Round} game
 */
export function sitDown({ summary, seen, dismissed, usedAt, cursor = null, ...table }, game) {
  show(table, game, table.mode === "study" && (cursor ?? 0) < game.moves.length ? cursor : null);
  if (!table.isByLink) return;
  const { stay } = state;
  stay.addEventListener("abort", () => warn(stay, null));
  const connected = (/** @type {boolean} */ isConnected) =>
    warn(stay, isConnected || stay.aborted ? null : "reconnecting");
  follow(table.id, { current: () => state.game, accept, connected, gone: loseGame }, stay);
}

/**
 * @param {Table | null} table
 * @param {Round | null} game
 * @param {number | null} [cursor]
 */
function show(table, game, cursor = null) {
  staying.abort();
  staying = new AbortController();
  const fresh = { deadEnd: null, notice: null, pending: null, pasteFault: null };
  const unasked = { deeper: null, preview: null, ruling: null };
  const playing = Boolean(table?.match) && !game?.moves.length;
  update({
    ...FOR_ONE_COURSE,
    ...fresh,
    ...unasked,
    table,
    game,
    cursor,
    playing,
    stay: staying.signal,
  });
}

/** The server no longer has the game on the table. */
export function loseGame() {
  if (state.table) forget(state.table);
  staying.abort();
  update({ deadEnd: "game_not_found", notice: null, pending: null });
}

/**
 * Shows what the server says of the game, and points out what somebody else has done to it.
 * @param {Game} game
 */
export function accept(game) {
  const before = state.game;
  if (!before || JSON.stringify(game) === JSON.stringify(before)) return;
  const course = (/** @type {Round} */ { round, moves }) => JSON.stringify([round, moves]);
  const aim = game.version === before.version ? state.aim : null;
  update(course(game) === course(before) ? { game, aim } : { ...FOR_ONE_COURSE, game });
  if (state.pending) return;
  if (before.status === "waiting" && game.status !== "waiting") announce("joined");
  if (game.round === before.round && game.moves.length < before.moves.length) announce("undone");
}

/** A game that is not followed may still have been played in another tab. */
export async function readAgain() {
  const { table, game, stay, deadEnd } = state;
  if (!table || table.isByLink || deadEnd) return;
  if (table.line) return takeOverChanges(table);
  const latest = await readGame(table.id, { isRoutine: true }).catch(apiError);
  if (stay.aborted || state.game !== game) return;
  if (!(latest instanceof ApiError)) accept(latest);
  else if (latest.code === "game_not_found") loseGame();
}

/**
 * The same for a study or a game of two AIs, whose home is the list.
 * @param {Table} table
 */
async function takeOverChanges(table) {
  const [entry, { stay }] = [entryOf(table), state];
  if (!entry || courseOf(entry) === courseOf(table)) return;
  const made = await persist(reopened(entry), stay);
  if (stay.aborted || made instanceof ApiError) return;
  showAddress(entry, "replaceState");
  sitDown(entry, made.game);
}

/** @param {Table} table */
const courseOf = ({ line, variation, match }) => JSON.stringify([line, variation, match]);

/** @type {(table: Entry) => Choice} A study or a game of two AIs, from its moves. */
export const reopened = (table) => async () => {
  const game = await judge({ ...table.line, moves: table.variation ?? table.line?.moves });
  return { table, game };
};

/** Keeps the list, and what this tab comes back to, in step with the table. */
export function startBookmarking() {
  /** @type {unknown[]} */
  let noted = [];
  observe(() => {
    const { table, game, cursor, deadEnd } = state;
    const now = [table, game, cursor, document.hidden];
    if (now.every((part, index) => part === noted[index])) return;
    const isUnchanged = table === noted[0];
    noted = now;
    if (!table || !game || deadEnd || table.mode === "spectate") return;
    // Another tab has moved on, and this one has yet to follow.
    if (isUnchanged && courseOf(entryOf(table) ?? table) !== courseOf(table)) return;
    const inView = document.hidden ? {} : { seen: game.version, usedAt: Date.now() };
    remember(table, { summary: summaryOf(game), cursor, ...inView });
    save("sessionStorage", "tab", keyOf(table));
  });
}
