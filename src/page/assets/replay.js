// Stepping through a finished game, by hand or by the clock.

import { shownMoves, state, update } from "./state.js";

const PACE_MS = 900;

let timer = 0;

/**
 * Shows the board after so many moves.
 * @param {number} moves
 * @param {boolean} [goOn]
 */
function seek(moves, goOn = false) {
  clearTimeout(timer);
  const atEnd = moves >= (state.game?.moves.length ?? 0);
  update({ cursor: atEnd ? null : Math.max(moves, 0), replaying: goOn && !atEnd });
  if (state.replaying) timer = setTimeout(() => state.replaying && seek(moves + 1, true), PACE_MS);
}

/**
 * Holds that move for review, even the last, where a step would go on to the result.
 * @param {number} moves
 */
export const stopAt = (moves) => update({ cursor: moves, replaying: false });

/** @param {number} moves */
export const step = (moves) => seek(shownMoves().length + moves);

/** Plays on from here, or from the start if the end is shown. */
export const replay = () => seek(state.cursor ?? 0, true);
