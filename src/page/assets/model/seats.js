// The seats that this browser holds in games with others.

/** @import { Game, Table } from "../types.js" */
/** @typedef {{table: Table, game: Game}} Unfinished */

import { ApiError, apiError, deleteGame, readGame } from "../net/api.js";
import { announce, isOver, update } from "./state.js";
import { load, save } from "./storage.js";

const REMEMBERED = 20;
/** Browsers hold seats under this name, guests' too, so it cannot change. */
const SHELF = "hosted";

/** Newest first. */
export const seats = () => /** @type {Table[]} */ (load("localStorage", SHELF) ?? []);

/** @param {Table} table */
export function remember(table) {
  const others = seats().filter(({ id, seat }) => id !== table.id || seat !== table.seat);
  save("localStorage", SHELF, [table, ...others].slice(0, REMEMBERED));
}

/** @param {string} id */
function forget(id) {
  const others = seats().filter((table) => table.id !== id);
  save("localStorage", SHELF, others);
}

/**
 * The seat that was offered or taken with this code, however it is typed.
 * @param {string} invite
 */
export function seatByInvite(invite) {
  const bare = (code = "") =>
    code
      .normalize("NFKC")
      .toUpperCase()
      .replace(/O/g, "0")
      .replace(/[IL]/g, "1")
      .replace(/\W/g, "");
  return seats().find((table) => table.invite && bare(table.invite) === bare(invite));
}

/** @returns {Promise<Unfinished[]>} Newest first. */
export async function unfinishedGames(tables = seats()) {
  const look = async (/** @type {Table} */ table) => {
    const game = await readGame(table.id).catch(apiError);
    if (!(game instanceof ApiError)) return isOver(game) && !game.rematch ? [] : [{ table, game }];
    if (game.code === "game_not_found") forget(table.id);
    return [];
  };
  return (await Promise.all(tables.map(look))).flat();
}

/**
 * Withdraws older invitations that nobody has taken up, so that no friend joins an absent host.
 * @param {string} newest The id of the game whose invitation stands.
 */
export async function withdrawInvitations(newest) {
  for (const { table, game } of await unfinishedGames(seats().filter(({ id }) => id !== newest))) {
    if (game.status !== "waiting") continue;
    const fault = await deleteGame(table).catch(apiError);
    if (!fault) forget(table.id);
    // Any other refusal means that the game has begun meanwhile, or is somebody else's.
    else if (fault.mayPass) announce("not_withdrawn");
  }
  update({});
}
