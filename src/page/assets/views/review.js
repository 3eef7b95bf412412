// The list of graded moves after a game, and the sentence that says where it was decided.

/** @import { ReviewedMove } from "../types.js" */

import { turningPoint, wantsReview } from "../model/coach.js";
import { pick } from "../model/preview.js";
import { isStudy, observe, other, rules, state } from "../model/state.js";
import { studyThisGame } from "../model/study.js";
import { all, byId, element, onPress, setChildren, setEnabled, setText } from "./dom.js";
import { goToBoard, showBoard } from "./focus.js";
import { words } from "./language.js";
import { review } from "./playback.js";
import { playOnFrom } from "./study.js";

/** The move on screen, or at the end of the game the one that decided it. */
const here = () => state.cursor ?? turningPoint();

export function mountReview() {
  onPress(byId("show-slip"), () => show(turningPoint()));
  onPress(byId("show-better"), () => {
    const index = here();
    review(index);
    pick(state.review?.moves[index]?.best_line ?? "");
    showBoard(byId("line"));
  });
  onPress(byId("play-on"), () => playOnFrom(here()));
  onPress(byId("study-game"), async () => (await studyThisGame()) && goToBoard());
  observe(draw);
}

/** @param {number} index */
function show(index) {
  review(index);
  byId("status").scrollIntoView({ block: "nearest" });
}

function draw() {
  const moves = state.review?.moves ?? [];
  byId("review").hidden = !wantsReview() || state.lesson !== null;
  setText("verdict", state.review ? verdict() : words.reviewing);
  byId("show-slip").hidden = turningPoint() < 0;
  byId("show-better").hidden = rules().solved || moves.length === 0;
  setEnabled(byId("show-better"), here() >= 0);
  // A study has the same button on its own card.
  byId("play-on").hidden = byId("study-game").hidden = isStudy();
  setEnabled(byId("play-on"), here() >= 0);

  setChildren(byId("grades"), words.tag + JSON.stringify(moves), () => moves.map(row));
  for (const [index, button] of all("#grades button").entries()) {
    button.ariaCurrent = index === state.cursor ? "step" : null;
  }
}

function verdict() {
  const index = turningPoint();
  const slip = state.review?.moves[index];
  if (!rules().solved) return slip ? words.turnedAt(index + 1, slip) : words.noBlunder;
  if (!slip) return words.noSlip;
  const lostIt = slip.grade === "blunder" && state.game?.winner === other(slip.mark);
  return (lostIt ? words.lostAt : words.slippedAt)(index + 1, slip);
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
