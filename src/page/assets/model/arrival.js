// Finding the game that a visitor has come for.

/** @import { Choice, Entry, Game, Mark, Table } from "../types.js" */

import { ApiError, checkToken, readGame } from "../net/api.js";
import { seatByInvite } from "./joining.js";
import { currentLink, showAddress, tableInHistory } from "./links.js";
import { entries, entryOf, forget, isShared, isWorthListing, keyOf } from "./list.js";
import { catchUp, news } from "./news.js";
import { announce, other, persist, side, update } from "./state.js";
import { load } from "./storage.js";
import { studyOf } from "./study.js";
import { leave, reopened, sitDown, startGame } from "./table.js";

const ID_LENGTH = 36;

/**
 * What only the page's forms can do.
 * @typedef {{askToJoin: (invite: string) => void, newGame: () => Choice}} Forms
 */

/**
 * Goes where the address says. Without one it goes to this tab's game, or to the one that most needs
 * the visitor, or to a new one.
 * @param {Forms} forms
 * @returns {Promise<unknown>}
 */
export async function arrive(forms) {
  const wanted = leave();
  const { id, invite, line, saved, variation, watched } = currentLink();
  if (id !== undefined) return openGame(id, forms, wanted);
  if (watched !== undefined) return openOwn(known({ id: watched }), "dead_link");
  if (line && saved) {
    return openOwn(known({ id: saved }) ?? { id: saved, mode: "study", line, variation });
  }
  if (line) return startGame(studyOf(line), () => update({ deadEnd: "bad_position" }));

  const hadGame = entries().some(isWorthListing);
  const table = invite === undefined ? await mostPressing() : seatByInvite(invite);
  if (wanted.aborted) return;
  if (table) {
    showAddress(table, "replaceState");
    return arrive(forms);
  }
  if (invite !== undefined) return forms.askToJoin(invite);
  if ((await startGame(forms.newGame())) && hadGame) announce("replaced");
}

/** @param {Pick<Table, "id" | "seat">} place */
function known(place) {
  const last = tableInHistory();
  return entryOf(place) ?? (last && keyOf(last) === keyOf(place) ? last : null);
}

async function mostPressing() {
  const own = entries().find((entry) => keyOf(entry) === load("sessionStorage", "tab"));
  if (own) return own;
  await catchUp();
  const shared = (/** @type {string} */ status) =>
    entries().find((entry) => isShared(entry) && entry.summary?.status === status);
  return news()[0] ?? shared("in_progress") ?? shared("waiting") ?? entries()[0];
}

/**
 * Opens a study or a game of two AIs, which only this browser keeps.
 * @param {Entry | null} table
 */
function openOwn(table, deadEnd = "bad_position") {
  const giveUp = () => update({ deadEnd });
  return table ? startGame(reopened(table), giveUp) : giveUp();
}

/** @type {(id: string, forms: Forms, wanted: AbortSignal) => Promise<void>} */
async function openGame(id, forms, wanted) {
  if (id.length !== ID_LENGTH) return update({ deadEnd: "cut_link" });
  const { seat, isLocal, token, orNew } = currentLink();
  const own = [known({ id, seat })].find(
    (it) => it && (!token || token === it.token) && (it.mode === "local") === isLocal,
  );
  const game = await persist(() => readGame(id, { signal: wanted }), wanted);
  const table = game instanceof ApiError ? game : (own ?? (await placeAt(game, wanted)));
  if (wanted.aborted) return;
  if (!(table instanceof ApiError || game instanceof ApiError)) {
    // A watcher's address keeps the seat that it asked for, so that a reload says why again.
    if (table.mode !== "spectate" || token) showAddress(table, "replaceState");
    return sitDown(table, game);
  }
  const code = table instanceof ApiError ? table.code : "";
  if (code !== "game_not_found") return update({ deadEnd: code });
  if (own) forget(own);
  if (!orNew) return update({ deadEnd: "dead_link" });
  if (await startGame(forms.newGame())) announce("replaced");
}

/**
 * The seat that the address gives, or else a place to watch from, with the reason.
 * @type {(game: Game, wanted: AbortSignal) => Promise<Table | ApiError>}
 */
async function placeAt(game, wanted) {
  const [{ id }, { seat, isLocal, token }] = [game, currentLink()];
  /** @type {(why: string) => Table} */
  const watching = (why) => ({ id, mode: "spectate", why, isByLink: true });
  const isHuman = (/** @type {Mark} */ mark) => game[side(mark)] === "human";
  if (isLocal && !game.protected && isHuman("X") && isHuman("O")) {
    return { id, mode: "local", isByLink: true };
  }
  if (!seat) return watching("watch_link");
  if (!isHuman(seat)) return watching(game[side(seat)] === "open" ? "seat_open" : "seat_of_ai");
  if (game.protected && !token) return watching("seat_taken");

  const isFriend = isHuman(other(seat)) || game[side(other(seat))] === "open";
  /** @type {Table} */
  const table = { id, seat, token, mode: isFriend ? "friend" : "ai", isByLink: true };
  if (!game.protected) return table;
  const held = await persist(() => checkToken(table), wanted);
  if (held instanceof ApiError) return held.code === "unauthorized" ? watching("bad_token") : held;
  return held.seat === seat ? table : watching("bad_token");
}
