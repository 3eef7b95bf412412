// Sitting down at a game, and keeping up with it.

/** @import { Choice, Game, Table } from "../types.js" */

import { ApiError, apiError, deleteGame, insist } from "../net/api.js";
import { follow } from "../net/live.js";
import { accept, enqueue } from "./actions.js";
import { visit } from "./links.js";
import { cellsOf } from "./position.js";
import { remember, withdrawInvitations } from "./seats.js";
import { announce, side, state, update } from "./state.js";
import { save } from "./storage.js";

let stopFollowing = () => {};
/** Counts the visitor's wishes to be at some game, of which only the latest is granted. */
let wishes = 0;

// A game that is not followed may still have been played in another tab.
addEventListener("focus", () => {
  const { table, queue, deadEnd } = state;
  if (!table?.isByLink && !table?.levels && !queue.length && !deadEnd) enqueue({ kind: "read" });
});

function wish() {
  const own = ++wishes;
  return () => own === wishes;
}

/** Clears the table, and returns what tells whether the visitor has wished for nothing else since. */
export function leave() {
  show(null, null);
  return wish();
}

/** @param {ApiError} fault */
export const announceFault = ({ code, problem }) =>
  announce(problem.field?.endsWith("_name") ? "bad_name" : code);

/**
 * Says whether it did. The old game is given up only once the new one exists.
 * @param {Choice} choice
 * @param {{onFault?: (fault: ApiError) => void, giveUp?: () => Promise<boolean>}} [hooks]
 */
export async function startGame({ place, create }, { onFault = announceFault, giveUp } = {}) {
  const isWanted = wish();
  // With a game on the table, a failure is told once. With none, there is nothing to do but try on.
  const game = await insist(create, () => isWanted() && !state.game, announce);
  if (game instanceof ApiError) {
    if (isWanted()) onFault(game);
    return false;
  }
  /** @type {Table} */
  const table = { ...place, id: game.id, token: place.seat && game.tokens?.[side(place.seat)] };
  const isFree = isWanted() && (!giveUp || (await giveUp()));
  if (!isFree || !isWanted()) {
    // Nobody knows of this game, so it may as well expire if this fails.
    if (game.id) await deleteGame(table).catch(apiError);
    return false;
  }
  if (table.levels) table.game = game;
  if (table.mode === "study") table.studied ??= cellsOf(game);
  if (game.invite) remember(Object.assign(table, { invite: game.invite, isByLink: true }));
  else keep(table);
  visit(table);
  sitDown(table, game);
  if (game.invite) await withdrawInvitations(game.id);
  return true;
}

/**
 * Makes it the game that a reload, or a new tab, comes back to.
 * @param {Table} table
 */
export function keep(table) {
  save("sessionStorage", "table", table);
  save("localStorage", "table", table);
}

/**
 * @param {Table} table
 * @param {Game} game
 */
export function sitDown(table, game) {
  show(table, game);
  if (!table.isByLink) return;
  stopFollowing = follow(table.id, {
    game(latest) {
      if (state.disconnected) update({ disconnected: false });
      // An older version has been overtaken by a reply, or else the store has lost a change.
      if (latest.version >= (state.game?.version ?? 0)) accept(latest);
      else if (!state.queue.length) enqueue({ kind: "read" });
    },
    dropped: () => update({ disconnected: true }),
    gone: () => update({ deadEnd: "game_not_found", disconnected: false }),
  });
}

/**
 * @param {Table | null} table
 * @param {Game | null} game
 */
function show(table, game) {
  stopFollowing();
  const fresh = { deadEnd: null, cursor: null, aim: null, notice: null, disconnected: false };
  update({
    ...fresh,
    table,
    game,
    queue: [],
    hintFor: "",
    deepFor: "",
    pasteFault: null,
    upcoming: null,
    playing: Boolean(table?.levels) && !game?.moves.length,
  });
}
