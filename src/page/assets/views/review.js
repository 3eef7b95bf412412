// The list of graded moves after a game, and the sentence that says where it was decided.

/** @import { ReviewedMove } from "../types.js" */

import { observe, state } from "../model/state.js";
import { all, byId, element, onPress, setChildren, setText } from "./dom.js";
import { words } from "./language.js";
import { review } from "./playback.js";

/** The index of the last move that changed the result, or -1. */
function lastSlip() {
  const moves = state.review?.moves ?? [];
  return moves.findLastIndex(({ grade }) => grade === "blunder" || grade === "missed_win");
}

export function mountReview() {
  onPress(byId("show-slip"), () => show(lastSlip()));
  observe(draw);
}

/** @param {number} index */
function show(index) {
  review(index);
  byId("status").scrollIntoView({ block: "nearest" });
}

function draw() {
  const moves = state.review?.moves ?? [];
  byId("review").hidden = moves.length === 0;

  const index = lastSlip();
  const slip = moves[index];
  const lostIt = slip?.grade === "blunder" && slip.mark !== state.game?.winner;
  const verdict = lostIt ? words.lostAt : words.slippedAt;
  setText("verdict", slip ? verdict(index + 1, slip) : words.noSlip);
  byId("show-slip").hidden = !slip;

  setChildren(byId("grades"), words.tag + JSON.stringify(moves), () => moves.map(row));
  for (const [index, button] of all("#grades button").entries()) {
    button.ariaCurrent = index === state.cursor ? "step" : null;
  }
}

/**
 * @param {ReviewedMove} move
 * @param {number} index
 */
function row(move, index) {
  const grade = element("span", words.grade(move), move.grade);
  const button = element("button", [element("span", words.numbered(index + 1, move)), grade]);
  onPress(button, () => show(index));
  return element("li", [button]);
}
