// The graph of a review's estimates. A slider lies over it, which takes taps, drags and keys.

/** @import { ReviewedMove } from "../types.js" */

import { turningPoint, wantsReview } from "../model/coach.js";
import { preview } from "../model/preview.js";
import { observe, other, rules, state } from "../model/state.js";
import { byId, path, setChildren, setText } from "./dom.js";
import { firstSide, shareOfFirstSide } from "./estimates.js";
import { words } from "./language.js";
import { review } from "./playback.js";

const slider = byId("graph-move", HTMLInputElement);

export function mountGraph() {
  // A tap where the slider stands already is no input.
  for (const name of ["input", "click"]) {
    slider.addEventListener(name, () => review(slider.valueAsNumber));
  }
  observe(draw);
}

function draw() {
  const moves = state.review?.moves ?? [];
  // It takes its place before the review has come, so that nothing moves under a finger then.
  const hasGraph = !rules().solved && wantsReview() && (state.game?.moves.length ?? 0) > 1;
  byId("graph").hidden = !hasGraph || state.lesson !== null || Boolean(preview()?.isPinned);
  slider.disabled = moves.length === 0;
  const index = state.cursor ?? moves.length - 1;
  const shown = moves[index];
  if (shown) {
    Object.assign(slider, { max: moves.length - 1, value: index });
    slider.ariaValueText = words.numbered(index + 1, shown) + words.comma + words.prospect(shown);
  }
  setText("graph-top", shown ? words.isAhead(firstSide()) : words.reviewing);
  setText("graph-bottom", shown ? words.isAhead(other(firstSide())) : "");
  setChildren(byId("curve", SVGSVGElement), JSON.stringify([moves, state.cursor]), () =>
    shown ? plot(moves) : [],
  );
}

/**
 * The drawing is 100 units each way.
 * @param {ReviewedMove[]} moves
 */
function plot(moves) {
  const x = (/** @type {number} */ index) => (100 * index) / Math.max(1, moves.length - 1);
  const points = moves.map((move, index) => `${x(index)} ${100 * (1 - shareOfFirstSide(move))}`);
  /** @type {(index: number | null, name: string) => SVGElement[]} */
  const upright = (index, name) =>
    index === null || index < 0 ? [] : [path(`M${x(index)} 0V100`, name)];
  return [
    path(`M0 50L${points.join("L")}L100 50Z`, "lead"),
    path("M0 50H100", "even"),
    ...upright(turningPoint(), "turning"),
    path(`M${points.join("L")}`, "course"),
    ...upright(state.cursor, "cursor"),
  ];
}
