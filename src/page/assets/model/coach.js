// Asks for analyses and reviews whenever the page needs them.

/** @import { ReviewedMove } from "../types.js" */

import { ApiError, analyse, apiError, judge, reviewGame, reviewLine } from "../net/api.js";
import { deepen } from "../net/deepening.js";
import { lineOf, positionKey, shownLine } from "./position.js";
import { announce, isOver, isStudy, observe, state, update, warn } from "./state.js";
import { track } from "./track.js";

/** The event of a stream that goes as deep as a hint does. */
const AS_DEEP_AS_A_HINT = 3;

export const askForHint = () => update({ hintFor: positionKey() });

/** @param {string} [key] */
const isShown = (key) => Boolean(key) && key === positionKey();

export const wantsHint = () => isShown(state.hintFor) && !state.lesson;

export const hintsAreOn = () => (state.showValues || isStudy()) && !state.lesson;

/** The deeper look at the position on screen, if one has been asked for. */
export const deeperLook = () => (isShown(state.deeper?.key) ? state.deeper : null);

export const bestAnalysis = () => deeperLook()?.analysis ?? state.analysis;

export const hint = () => (wantsHint() ? bestAnalysis() : null);

/** Starts to look deeper, or stops. What has been found stays. */
export function toggleDeeperLook() {
  const look = deeperLook();
  const status = look?.status === "running" ? "stopped" : "running";
  update({ deeper: { ...look, key: positionKey(), status } });
}

/** A record that is pasted often ends where its loser resigned, and is reviewed as it is. */
export const wantsReview = () =>
  Boolean(state.game?.moves.length) &&
  (isOver() || (isStudy() && state.table?.variation === undefined));

/** @param {ReviewedMove} move */
export const isSlip = ({ grade }) => !["forced", "best", "good"].includes(grade);

/** @param {ReviewedMove} move */
export const isMistake = ({ grade }) => grade === "blunder" || grade === "missed_win";

/** The index of the move that decided the game, or -1. */
export function turningPoint() {
  const { moves = [], turning_point } = state.review ?? {};
  return turning_point === undefined ? moves.findLastIndex(isMistake) : (turning_point ?? -1);
}

/**
 * Says which rule forbids a free cell.
 * @param {number} cell
 */
export async function explainRefusal(cell) {
  const ruling = await judge(shownLine(cell)).catch(apiError);
  if (ruling instanceof ApiError) announce(ruling.problem.rule ?? ruling.code);
}

export function startCoach() {
  track(
    () => (hintsAreOn() || wantsHint() ? positionKey() : ""),
    (signal) => analyse(shownLine(), signal),
    (analysis) => update({ analysis }),
  );
  track(
    () => (wantsReview() && state.game ? JSON.stringify([state.game.id, lineOf(state.game)]) : ""),
    (signal) => {
      const { game } = state;
      // Only a stored game knows who has resigned, or run out of time.
      return game?.id ? reviewGame(game.id, signal) : reviewLine(game ? lineOf(game) : {}, signal);
    },
    (review) => update({ review }),
  );
  keepLookingDeeper();
}

function keepLookingDeeper() {
  /** @type {AbortController | undefined} */
  let looking;
  observe(() => {
    const isWanted = hintsAreOn() || wantsHint();
    if (state.deeper && !(deeperLook() && isWanted)) return update({ deeper: null });
    if (state.deeper?.status !== "running") {
      looking?.abort();
      looking = undefined;
    } else if (!looking) {
      looking = new AbortController();
      lookDeeper(looking.signal);
    }
  });
}

/** @param {AbortSignal} signal */
function lookDeeper(signal) {
  /** @param {Partial<NonNullable<typeof state.deeper>>} changes */
  const note = (changes) => state.deeper && update({ deeper: { ...state.deeper, ...changes } });
  deepen(
    shownLine(),
    {
      analysis(analysis, nth) {
        const isDeeper = (analysis.depth ?? 0) >= (bestAnalysis()?.depth ?? 0);
        if (analysis.best_move?.outcome === "win" || (nth >= AS_DEEP_AS_A_HINT && isDeeper)) {
          note({ analysis });
        }
      },
      connected: (isConnected) => warn(signal, isConnected ? null : "reconnecting"),
      end(isWhole) {
        note({ status: isWhole ? "done" : "stopped" });
        if (!isWhole) announce("cannot_look_deeper");
      },
    },
    signal,
  );
}
