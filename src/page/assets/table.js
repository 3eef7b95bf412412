// Starting, resuming and changing the game that this window is at.

/** @import { Game, Link, Table } from "./types.js" */

import { apiError, changeGame, createGame, readGame } from "./api.js";
import { currentLink, forgetLink, invitation, visit } from "./links.js";
import { follow } from "./live.js";
import { replay } from "./replay.js";
import { chosenGame } from "./setup.js";
import { state, update } from "./state.js";
import { load, save } from "./storage.js";

let stopFollowing = () => {};
let starting = false;

/** Goes to the game in the address, or else this tab's, or else this browser's, or else a new one. */
export async function resume() {
  const link = currentLink();
  const saved = /** @type {Table | null} */ (
    load("sessionStorage", "table") ?? load("localStorage", "table")
  );
  const id = link?.id ?? saved?.id;
  if (!id) return startGame();
  try {
    const game = await readGame(id);
    if (link) sitDown(tableAt(link, game), game);
    else if (saved) sitDown(saved, game);
  } catch (thrown) {
    const { code } = apiError(thrown);
    if (code !== "game_not_found") return update({ error: code });
    forgetLink();
    await (link ? resume() : startGame());
    update({ error: state.error ?? (link ? "dead_link" : "replaced") });
  }
}

/**
 * @param {Link} link
 * @param {Game} game
 * @returns {Table}
 */
function tableAt(link, game) {
  const [own, other] = link.seat === "X" ? [game.x, game.o] : [game.o, game.x];
  const seated = link.seat && own === "human" && (link.token || !game.protected);
  if (!seated) return { id: link.id, mode: "spectate" };
  return { ...link, mode: other === "human" ? "friend" : "ai" };
}

export async function startGame() {
  if (starting) return;
  starting = true;
  const { mode, seat, setup } = chosenGame();
  try {
    const game = await createGame(setup);
    /** @type {Table} */
    const table = { id: game.id, mode, seat };
    if (game.tokens) {
      table.token = seat === "X" ? game.tokens.x : game.tokens.o;
      table.invitation = invitation(game, seat === "X" ? "O" : "X");
    }
    save("sessionStorage", "table", table);
    save("localStorage", "table", table);
    visit(table);
    sitDown(table, game);
  } catch (thrown) {
    update({ error: apiError(thrown).code });
  } finally {
    starting = false;
  }
}

/** @param {number} cell */
export const play = (cell) => change("moves", { cell });

export const undo = () => change("undo", {});

/** Of two people at one device, the one to move gives up. */
export const resign = () => change("resign", { mark: state.table?.seat ?? state.game?.turn });

/**
 * @param {Table} table
 * @param {Game} game
 */
function sitDown(table, game) {
  stopFollowing();
  const cursor = table.mode === "watch" ? 0 : null;
  update({ ...showing(game), table, cursor, gone: false, pending: null, disconnected: false });
  if (table.mode === "watch") replay();
  if (table.mode === "friend" || table.mode === "spectate") {
    stopFollowing = follow(table.id, {
      game(latest) {
        // After a drop even an older version is the truth: the store may have been restored.
        if (state.disconnected) update({ ...showing(latest), disconnected: false });
        else accept(latest);
      },
      dropped: () => update({ disconnected: true }),
      gone: () => update({ gone: true, disconnected: false, error: "game_not_found" }),
    });
  }
}

/** @param {Game} game */
function showing(game) {
  return { game, cursor: null, replaying: false, review: null, hint: null, error: null };
}

/**
 * Replies and events may overtake each other.
 * @param {Game} game
 */
function accept(game) {
  if (game.version > (state.game?.version ?? -1)) update(showing(game));
}

/**
 * @param {"moves" | "undo" | "resign"} action
 * @param {{cell?: number, mark?: string | null}} body
 */
async function change(action, body) {
  const { table, game, pending } = state;
  if (!table || !game || pending) return;
  update({ pending: body, error: null });
  const request = changeGame(table, action, { ...body, version: game.version });
  const outcome = await request.catch(apiError);
  if (state.table !== table) return;
  if (outcome instanceof Error) {
    const current = outcome.game ? showing(outcome.game) : {};
    update({ ...current, error: outcome.code, gone: outcome.code === "game_not_found" });
  } else {
    accept(outcome);
  }
  update({ pending: null });
}
