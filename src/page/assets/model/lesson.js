// Learning from mistakes: each of the visitor's blunders becomes a puzzle.

/** @import { ReviewedMove } from "../types.js" */

import { reviewLine } from "../net/api.js";
import { isMistake } from "./coach.js";
import { ruling, shownBoard, shownLine, shownTurn } from "./position.js";
import { state, update } from "./state.js";
import { track } from "./track.js";

/** A try that falls short of the best move by so much is no answer. */
const NOTABLE_DROP = 0.1;

/** The indices of the visitor's mistakes. Who has no seat of their own gets those of both sides. */
export function mistakes() {
  const isOwn = (/** @type {ReviewedMove} */ { mark }) => mark === (state.table?.seat ?? mark);
  const moves = state.review?.moves ?? [];
  return moves.flatMap((move, index) => (isMistake(move) && isOwn(move) ? [index] : []));
}

/** The mistake that is on the board. */
export const puzzle = () =>
  state.lesson && state.cursor !== null ? state.review?.moves[state.cursor] : undefined;

/** @type {(mistakes: number[], nth: number) => void} After the last, the lesson ends. */
function pose(mistakes, nth) {
  const cursor = mistakes[nth] ?? null;
  const lesson = cursor === null ? null : { mistakes, nth };
  update({ lesson, cursor, aim: null, playing: false, preview: null, hintFor: "" });
}

export const startLesson = () => pose(mistakes(), 0);

export const nextPuzzle = () => state.lesson && pose(state.lesson.mistakes, state.lesson.nth + 1);

export const endLesson = () => pose([], 0);

/** @param {Pick<NonNullable<typeof state.lesson>, "tried" | "verdict">} changes */
const note = (changes) =>
  state.lesson && update({ lesson: { ...state.lesson, ...changes }, aim: null });

export const showAnswer = () => note({ tried: undefined, verdict: "shown" });

/** @param {number} cell */
export function tryAnswer(cell) {
  const { cell: played, best_cells = [] } = puzzle() ?? {};
  const known = best_cells.includes(cell) ? "good" : cell === played ? "bad" : undefined;
  note({ tried: cell, verdict: known });
}

/**
 * The review of the game had hindsight, so a try must stand up to its best move too.
 * @param {ReviewedMove} [tried]
 */
function isGood(tried) {
  const drop = (puzzle()?.best_estimate ?? 0) - (tried?.estimate ?? 0);
  return tried !== undefined && !isMistake(tried) && drop < NOTABLE_DROP;
}

export function startGradingAnswers() {
  const isAwaited = () => state.lesson?.tried && !state.lesson.verdict;
  track(
    () => (isAwaited() ? JSON.stringify(shownLine(state.lesson?.tried ?? 0)) : ""),
    (signal) => {
      const start = {
        board: shownBoard(),
        turn: shownTurn(),
        next_board: ruling()?.next_board,
      };
      const moves = String(state.lesson?.tried);
      return reviewLine({ variant: state.game?.variant, ...start, moves }, signal);
    },
    (review) => review && note({ verdict: isGood(review.moves[0]) ? "good" : "bad" }),
  );
}
