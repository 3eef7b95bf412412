// Sitting down at a game, and keeping up with it.

/** @import { Game, Table } from "../types.js" */

import { ApiError, createGame, insist } from "../net/api.js";
import { follow } from "../net/live.js";
import { accept, enqueue } from "./actions.js";
import { visit } from "./links.js";
import { remember } from "./seats.js";
import { announce, side, state, update } from "./state.js";
import { save } from "./storage.js";

let stopFollowing = () => {};
/** Counts the visitor's wishes to be at some game, of which only the latest is granted. */
let wishes = 0;

// A game that is not followed may still have been played in another tab.
addEventListener("focus", () => {
  if (!state.table?.isByLink && !state.queue.length && !state.deadEnd) enqueue({ kind: "read" });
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

/**
 * Says whether it did.
 * @param {{table: Omit<Table, "id">, setup: object}} choice
 */
export async function startGame({ table: place, setup }) {
  const isWanted = wish();
  // With a game on the table, a failure is told once. With none, there is nothing to do but try on.
  const mayTry = () => isWanted() && !state.game;
  const game = await insist(() => createGame(setup), mayTry, announce);
  if (!isWanted()) return false;
  if (game instanceof ApiError) {
    announce(game.field?.endsWith("_name") ? "bad_name" : game.code);
    return false;
  }
  /** @type {Table} */
  const table = { ...place, id: game.id };
  if (game.invite && table.seat) {
    const token = game.tokens?.[side(table.seat)];
    remember(Object.assign(table, { token, invite: game.invite, isByLink: true }));
  } else {
    save("sessionStorage", "table", table);
    save("localStorage", "table", table);
  }
  visit(table);
  sitDown(table, game);
  return true;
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
    playing: Boolean(table?.levels) && !game?.moves.length,
  });
}
