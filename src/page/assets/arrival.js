// Finding the game that a visitor has come for.

/** @import { Game, Mark, Table } from "./types.js" */

import { currentLink, linkTo, seatsInHistory, settleAt } from "./model/links.js";
import { remember, seatByInvite, seats, unfinishedGames } from "./model/seats.js";
import { announce, other, side, update } from "./model/state.js";
import { load } from "./model/storage.js";
import { studyOf } from "./model/study.js";
import { leave, sitDown, startGame } from "./model/table.js";
import { ApiError, changeGame, insist, readGame } from "./net/api.js";
import { showTable } from "./views/focus.js";
import { askToJoin, stopAskingToJoin } from "./views/joining.js";
import { chosenGame } from "./views/setup.js";

const ID_LENGTH = 36;
/** No game ever has this version, so a move for it tests a token and changes nothing. */
const NO_VERSION = 2 ** 32;

/** @typedef {<T>(send: () => Promise<T>) => Promise<T | ApiError>} Ask */

/** Goes where the address says, or else to this tab's game, a waiting friend, or the latest game. */
export async function arrive() {
  const isWanted = leave();
  stopAskingToJoin();
  /** @type {Ask} */
  const ask = (send) => insist(send, isWanted, announce);
  const { id, seat, token, invite, line } = currentLink();
  if (line) return startGame(studyOf(line), { onFault: () => update({ deadEnd: "bad_position" }) });
  const own = invite === undefined ? undefined : seatByInvite(invite);
  if (own) return location.replace(linkTo(own));
  if (invite !== undefined) return askToJoin(invite);
  if (id === undefined) return resume(ask, isWanted);
  if (id.length !== ID_LENGTH) return update({ deadEnd: "cut_link" });

  const game = await ask(() => readGame(id));
  const table = game instanceof ApiError ? game : await placeAt(game, seat, token, ask);
  if (!isWanted()) return;
  if (game instanceof ApiError || table instanceof ApiError) {
    const code = table instanceof ApiError ? table.code : "";
    return update({ deadEnd: code === "game_not_found" ? "dead_link" : code });
  }
  if (table.token || table.mode === "friend") remember(table);
  settleAt(table);
  sitDown({ ...table, isByLink: true }, game);
  showTable();
}

/**
 * @param {Ask} ask
 * @param {() => boolean} isWanted
 */
async function resume(ask, isWanted) {
  const own = /** @type {Table | null} */ (load("sessionStorage", "table"));
  const offers = own ? [] : await unfinishedGames();
  const waiting = offers.find(({ game }) => game.turn) ?? offers.find(({ game }) => !game.rematch);
  if (!isWanted()) return;
  if (waiting) return location.replace(linkTo(waiting.table));

  const table = own ?? /** @type {Table | null} */ (load("localStorage", "table"));
  const game = table && (table.game ?? (await ask(() => readGame(table.id))));
  if (!isWanted()) return;
  if (table && game && !(game instanceof ApiError)) return sitDown(table, game);
  if (game instanceof ApiError && game.code !== "game_not_found") {
    return update({ deadEnd: game.code });
  }
  if ((await startGame(chosenGame())) && table) announce("replaced");
}

/**
 * The seat that a link gives, or else a place to watch from, with the reason.
 * @param {Game} game
 * @param {Mark | undefined} seat
 * @param {string | undefined} token
 * @param {Ask} ask
 * @returns {Promise<Table | ApiError>}
 */
async function placeAt(game, seat, token, ask) {
  const { id } = game;
  /** @type {(why: string) => Table} */
  const watching = (why) => ({ id, mode: "spectate", why });
  const held = [...seats(), ...seatsInHistory()].filter((table) => table.id === id);
  const own = held.find((table) => table.seat === seat && (!token || token === table.token));
  if (own) return own;
  if (!seat) return watching(load("sessionStorage", "late") === id ? "game_full" : "watch_link");
  if (game[side(seat)] === "open") return watching("seat_open");
  if (game[side(seat)] !== "human") return watching("seat_of_ai");
  if (game.protected && !token) return watching("seat_taken");

  const isFriend = ["human", "open"].includes(game[side(other(seat))]);
  /** @type {Table} */
  const table = { id, seat, token, mode: isFriend ? "friend" : "ai" };
  if (!game.protected) return table;
  const probe = { cell: 1, mark: seat, version: NO_VERSION };
  const answer = await ask(() => changeGame(table, "moves", probe));
  if (!(answer instanceof ApiError) || answer.code === "stale_version") return table;
  return ["unauthorized", "forbidden"].includes(answer.code) ? watching("bad_token") : answer;
}
