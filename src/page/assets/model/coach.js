// Asks for analyses, reviews and rulings whenever the page needs them.

/** @import { ReviewedMove } from "../types.js" */

import { ApiError, analyse, apiError, judge, reviewGame, reviewLine } from "../net/api.js";
import { lineOf, positionKey, shownPosition } from "./position.js";
import { announce, isOver, isStudy, state, update } from "./state.js";
import { hasStrayed } from "./study.js";
import { track } from "./track.js";

export const askForHint = () => update({ hintFor: positionKey() });

export const lookDeeper = () => update({ deepFor: positionKey() });

/** @param {string} key */
const isShown = (key) => key !== "" && key === positionKey();

export const wantsHint = () => isShown(state.hintFor);

export const wantsDepth = () => isShown(state.deepFor);

export const hintsAreOn = () => state.showValues || isStudy();

export const hint = () => (wantsHint() ? state.analysis : null);

/** A record that is pasted often ends where its loser resigned, and is reviewed as it is. */
export const wantsReview = () =>
  Boolean(state.game?.moves.length) && (isOver() || (isStudy() && !hasStrayed()));

/** @param {ReviewedMove} move */
export const isSlip = ({ grade }) => !["forced", "best", "good"].includes(grade);

/** The index of the move that decided the game, or -1. */
export function turningPoint() {
  const { moves = [], turning_point } = state.review ?? {};
  return (
    turning_point ?? moves.findLastIndex(({ grade }) => ["blunder", "missed_win"].includes(grade))
  );
}

/**
 * Says which rule forbids a free cell.
 * @param {number} cell
 */
export async function explainRefusal(cell) {
  const ruling = await judge({ ...shownPosition(), moves: [cell] }).catch(apiError);
  if (ruling instanceof ApiError) announce(ruling.problem.rule ?? ruling.code);
}

export function startCoach() {
  const effort = () => (wantsDepth() ? "deep" : undefined);
  track(
    () => (hintsAreOn() || wantsHint() ? positionKey() && `${positionKey()} ${effort()}` : ""),
    (signal) => analyse({ ...shownPosition(), effort: effort() }, signal),
    (analysis) => update({ analysis }),
  );
  track(
    () => (state.cursor !== null && state.game?.forbidden ? positionKey() : ""),
    (signal) => judge(shownPosition(), signal),
    (ruling) => update({ forbiddenThen: ruling?.forbidden ?? [] }),
  );
  track(
    () => (wantsReview() ? JSON.stringify([state.game?.id, state.game?.moves]) : ""),
    (signal) => {
      const { game } = state;
      // Only a stored game knows who has resigned, or run out of time.
      return game?.id ? reviewGame(game.id, signal) : reviewLine(game ? lineOf(game) : {}, signal);
    },
    (review) => update({ review }),
  );
}
