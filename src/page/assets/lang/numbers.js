// The figures that every language quotes, so that all of them count alike.

/** @import { Evaluation } from "../types.js" */

import { other } from "../model/state.js";

/** A lead below this is called even. */
const CLEAR_LEAD = 0.55;

/**
 * The moves that the mover makes in so many plies, which is how the server's sentences count.
 * @param {number | null} plies
 */
export const ownMoves = (plies) => Math.ceil((plies ?? 0) / 2);

export const percent = (estimate = 0) => `${Math.round(100 * estimate)}%`;

/**
 * Who is ahead if this move is the best, and by how much.
 * @param {Evaluation} best
 */
export function lead({ mark, estimate = 0.5 }) {
  const share = Math.max(estimate, 1 - estimate);
  if (share < CLEAR_LEAD) return undefined;
  return { leader: estimate > 0.5 ? mark : other(mark), share: percent(share) };
}

/** @param {number} score */
export const signed = (score) => (score > 0 ? `+${score}` : String(score).replace("-", "−"));

/** @type {(alpha: number | null, beta: number | null) => string} */
export const alphaAndBeta = (alpha, beta) =>
  `α ${alpha === null ? "−∞" : signed(alpha)}  β ${beta === null ? "+∞" : signed(beta)}`;
