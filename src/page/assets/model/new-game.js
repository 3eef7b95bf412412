// The games that the server stores, as choices.

/** @import { Choice, Mark, NewGame, Round, Table } from "../types.js" */
/** @typedef {{level: string, strength?: number}} Ai */

import { createGame } from "../net/api.js";
import { lineOf } from "./position.js";
import { other, side, state } from "./state.js";

/**
 * @param {Pick<Table, "mode" | "seat">} place
 * @param {Record<string, unknown>} setup
 */
export async function storedGame(place, setup) {
  const { tokens, invite, ...game } = await createGame(/** @type {NewGame} */ (setup));
  const token = place.seat && tokens?.[side(place.seat)];
  return { table: { ...place, id: game.id, token, invite, isByLink: Boolean(invite) }, game };
}

/** @type {(seat: Mark, opponent: string) => object} */
export const seating = (seat, opponent) => ({
  [side(seat)]: "human",
  [side(other(seat))]: opponent,
});

/**
 * A game against an AI that starts with the first moves of this one.
 * @param {Round} game
 * @param {number} count
 * @param {() => Promise<Ai>} chooseAi
 * @returns {Choice}
 */
export function sequelOf(game, count, chooseAi) {
  const { table } = state;
  const seat = table?.seat ?? game.moves[count]?.mark ?? game.turn ?? "X";
  const own = { level: game[side(other(seat))] ?? "expert", strength: game.strength };
  return async () => {
    const { level, strength } = table?.mode === "ai" ? own : await chooseAi();
    // The corner script plays only from the empty board.
    const players = seating(seat, level === "corner" ? "perfect" : level);
    const line = lineOf(game, game.moves.slice(0, count));
    return storedGame({ mode: "ai", seat }, { ...line, ...players, strength });
  };
}
