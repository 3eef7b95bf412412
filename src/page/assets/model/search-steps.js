// The server's trace of a search, as a tree and as the steps that walk it.

/** @import { Mark, SearchNode } from "../types.js" */

import { other } from "./state.js";

/**
 * The plies that are drawn. The trace of a pruned search goes one further, which tells a finished
 * board from one whose moves were all skipped.
 */
export const PLIES = 3;
/** A win scores this, less the plies to it. */
const WIN = 10;

/**
 * @typedef {object} Branch
 * @property {number | null} cell The move that leads here.
 * @property {string} board
 * @property {Mark} turn
 * @property {boolean} isMax Whether the side to move wants the highest score.
 * @property {SearchNode} trace
 * @property {boolean} isFinished
 * @property {Branch[]} children
 * @property {CutOff} [cutOff]
 * @property {number} enteredAt The index of the step that comes to it, or that skips it.
 * @property {number} leftAt The index of the step that gives its score.
 */

/**
 * Why moves were skipped. `cause` is the last move that was tried. `rival` is an earlier move, higher
 * up, that makes the rest needless.
 * @typedef {{skipped: number[]} & (
 *   | {kind: "refuted", cause: Played, rival: Played}
 *   | {kind: "quickest", cause: Played}
 *   | {kind: "too_slow", rival: Played})} CutOff
 * @typedef {{mark: Mark, cell: number, score: number}} Played
 */

/**
 * @typedef {object} Step
 * @property {"enter" | "cut" | "leave"} kind
 * @property {Branch[]} path From the root to the position that the step is about.
 * @property {number} visited The positions so far.
 */

/** @type {(trace: SearchNode, board: string, turn: Mark) => Step[]} */
export function stepsOf(trace, board, turn) {
  /** @type {Step[]} */
  const steps = [];
  let visited = 0;

  /**
   * @param {Branch[]} path
   * @param {(Played | undefined)[]} sureBy The moves that the maximiser and the minimiser can count on.
   */
  function walk(path, sureBy) {
    const [node, ply] = [/** @type {Branch} */ (path.at(-1)), path.length - 1];
    const step = (/** @type {Step["kind"]} */ kind) => steps.push({ kind, path, visited }) - 1;
    const isDrawnBelow = ply < PLIES && !node.isFinished;
    visited += isDrawnBelow ? 1 : node.trace.nodes;
    node.enteredAt = isDrawnBelow ? step("enter") : steps.length;

    const [own, sign] = node.isMax ? [0, 1] : [1, -1];
    const [bounds, tried] = [[...sureBy], node.trace.children.filter(({ pruned }) => !pruned)];
    if (isDrawnBelow) node.children = node.trace.children.map((it) => below(node, it));
    for (const child of node.children.filter(({ trace }) => !trace.pruned)) {
      walk([...path, child], bounds);
      const played = playedIn(node, child.trace);
      if (sign * played.score > sign * (bounds[own]?.score ?? -sign * WIN)) bounds[own] = played;
    }

    const skipped = node.trace.children.flatMap(({ pruned, cell }) => (pruned && cell ? cell : []));
    if (skipped.length && (isDrawnBelow || !tried.length)) {
      const [last, mine, theirs] = [tried.at(-1), sureBy[own], sureBy[1 - own]];
      const cause = last && playedIn(node, last);
      if (!cause) node.cutOff = mine && { kind: "too_slow", rival: mine, skipped };
      else if (sign * cause.score === WIN - ply - 1)
        node.cutOff = { kind: "quickest", cause, skipped };
      else node.cutOff = theirs && { kind: "refuted", cause, rival: theirs, skipped };
      const cutAt = step("cut");
      for (const child of node.children.filter(({ trace }) => trace.pruned))
        child.enteredAt = cutAt;
    }
    node.leftAt = step("leave");
  }

  walk([branch(trace, board, turn, true)], []);
  return steps;
}

/** @type {(trace: SearchNode, board: string, turn: Mark, isMax: boolean) => Branch} */
const branch = (trace, board, turn, isMax) => ({
  ...{ cell: trace.cell, board, turn, isMax, trace, children: [] },
  ...{ isFinished: trace.nodes === 1 && !trace.children.length },
  ...{ enteredAt: Infinity, leftAt: Infinity },
});

/** @type {(parent: Branch, trace: SearchNode) => Branch} */
function below({ board, turn, isMax }, trace) {
  const after = [...board].with((trace.cell ?? 0) - 1, turn).join("");
  return branch(trace, after, other(turn), !isMax);
}

/** @type {(node: Branch, child: SearchNode) => Played} */
const playedIn = ({ turn }, { cell, score }) => ({
  mark: turn,
  cell: cell ?? 0,
  score: score ?? 0,
});

/**
 * How a position's score stands to its true value. A finished board is scored by the rules, and so is
 * never a bound.
 * @param {Branch} node
 */
export function relation({ isFinished, trace: { score, alpha, beta } }) {
  if (isFinished || score === null) return "";
  if (alpha !== null && score <= alpha) return "≤";
  return beta !== null && score >= beta ? "≥" : "";
}

/**
 * Alpha and beta at a step. They close in as the scores of its moves come back.
 * @type {(node: Branch, index: number) => [number | null, number | null]}
 */
export function windowAt({ trace: { alpha, beta }, isMax, children }, index) {
  const scores = children.flatMap(({ leftAt, trace }) =>
    leftAt <= index ? (trace.score ?? []) : [],
  );
  if (!scores.length) return [alpha, beta];
  if (isMax) return [Math.max(alpha ?? -WIN, ...scores), beta];
  return [alpha, Math.min(beta ?? WIN, ...scores)];
}

/**
 * The move whose score a position passes up.
 * @param {Branch} node
 */
export const chosenBelow = (node) =>
  relation(node) ? undefined : node.children.find(({ trace }) => trace.score === node.trace.score);
