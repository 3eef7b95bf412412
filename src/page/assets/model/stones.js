// The games that are played with black and white stones.

/** @import { Mark } from "../types.js" */

import { state } from "./state.js";

export const hasStones = () => state.game?.black !== undefined;

/** @param {Mark} mark */
export function colourOf(mark) {
  if (!hasStones()) return undefined;
  return mark === state.game?.black ? "black" : "white";
}
