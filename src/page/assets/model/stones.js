// The games that are played with black and white stones.

/** @import { Mark } from "../types.js" */

import { other, state } from "./state.js";

/** Five in a row has them, from 15×15 up. */
export const hasStones = (variant = state.game?.variant ?? "") =>
  /^(gomoku|gomoku-exact|renju|((1[5-9]|20)x){2}5)$/.test(variant);

/**
 * Black moves first. On a pasted board Black is X, as the API reads it, except in renju.
 * @returns {Mark}
 */
export function blackMark() {
  const { board = "", turn } = state.game?.start ?? {};
  const stones = board.replaceAll(".", "").length;
  if (!turn || (stones > 0 && state.game?.variant !== "renju")) return "X";
  return stones % 2 === 0 ? turn : other(turn);
}

/** @param {Mark} mark */
export function colourOf(mark) {
  if (!hasStones()) return undefined;
  return mark === blackMark() ? "black" : "white";
}
