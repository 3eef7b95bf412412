// What is said about the drawing of the search, in English.

/** @import { CutOff } from "../model/search-steps.js" */
/** @import { Mark } from "../types.js" */

import { signed } from "./numbers.js";

/** @param {number} count */
const grouped = (count) => count.toLocaleString("en");
/** @param {number} count */
const positions = (count) => (count === 1 ? "1 position" : `${grouped(count)} positions`);
/** @param {boolean} isMax */
const extreme = (isMax) => (isMax ? "highest" : "lowest");

export const tree = {
  /** @param {number} count */
  positions: (count) => `${grouped(count)} seen`,
  skipped: "skipped",
  /** @type {(max: Mark, min: Mark, prunes: boolean) => string} */
  key: (max, min, prunes) =>
    `A win for ${max} scores 10, less the moves that it takes. A win for ${min} scores the negative, ` +
    "and a draw 0." +
    (prunes
      ? ` α is the score that ${max} is already sure of, and β the score that ${min} is. Once they meet, ` +
        "the other moves cannot matter, so they are skipped and the score is only a bound. Until a " +
        "move is known, they are the quickest loss and the quickest win that are possible."
      : ""),
  /** @type {(pruned: number, plain: number) => string} */
  counts: (pruned, plain) =>
    `With pruning the search visits ${positions(pruned)}, and without it ${grouped(plain)}.`,
  /** @type {(step: number, steps: number, visited: number) => string} */
  stepOf: (step, steps, visited) => `Step ${step} of ${steps}, with ${positions(visited)} so far`,
  /** @type {(mark: Mark, cell: number) => string} */
  move: (mark, cell) => `${mark} on ${cell}`,
  /** @param {Mark} [winner] */
  result: (winner) => (winner ? `${winner} has won` : "A draw"),
  /** @type {(mark: Mark, isMax: boolean) => string} */
  wants: (mark, isMax) => `${isMax ? "Max" : "Min"}: ${mark} takes the ${extreme(isMax)}`,

  /** @type {(mark: Mark, cell: number) => string} */
  tries: (mark, cell) => `${mark} tries ${cell}. `,
  /** @type {(mark: Mark, isMax: boolean) => string} */
  looksAt: (mark, isMax) => `Now ${mark} looks for the move with the ${extreme(isMax)} score.`,
  /** @type {(winner: Mark | undefined, score: string) => string} */
  isOver: (winner, score) =>
    `${winner ? `${winner} has won` : "The game is a draw"}, which scores ${score}.`,
  /** @type {(count: number, score: string) => string} */
  goesOn: (count, score) =>
    `The search goes on through ${positions(count)} below it, and comes back with ${score}.`,
  /** @type {(mark: Mark, isMax: boolean, cell: number, score: string, isRoot: boolean) => string} */
  takes: (mark, isMax, cell, score, isRoot) =>
    `The ${extreme(isMax)} score is ${score}, by ${mark} on ${cell}. ` +
    (isRoot ? "So that is a best move." : "It is passed up."),
  /** @param {string} score */
  isBound: (score) =>
    `This board scores ${score}. Its exact score cannot matter, so the bound is passed up.`,
  /** @param {CutOff} cut */
  cutOff(cut) {
    const skipped = `${new Intl.ListFormat("en-GB").format(cut.skipped.map(String))} ${cut.skipped.length > 1 ? "are" : "is"} skipped.`;
    if (cut.kind === "quickest") {
      return `${cut.cause.mark} wins at once on ${cut.cause.cell}. No quicker win is possible, so ${skipped}`;
    }
    const { mark, cell, score } = cut.rival;
    const sure = `${mark} is already sure of ${signed(score)} by the earlier move on ${cell}`;
    if (cut.kind === "too_slow") return `${sure}. No quicker win is possible here, so ${skipped}`;
    return `${sure}, and ${cut.cause.mark} on ${cut.cause.cell} allows no better. So ${skipped}`;
  },
};
