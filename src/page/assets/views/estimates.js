// The card that says who is ahead on a large board, with the best few moves.

/** @import { Evaluation } from "../types.js" */

import { label } from "../model/cells.js";
import { hintsAreOn, lookDeeper, wantsDepth, wantsHint } from "../model/coach.js";
import { positionKey } from "../model/position.js";
import { observe, rules, state } from "../model/state.js";
import { blackMark, hasStones } from "../model/stones.js";
import { byId, element, onPress, setChildren, setEnabled, setText } from "./dom.js";
import { words } from "./language.js";

const MOVES_SHOWN = 5;

/** The side whose estimate a bar or a graph shows. */
export const firstSide = () => (hasStones() ? blackMark() : "X");

/** @param {Evaluation} move */
export const shareOfFirstSide = ({ mark, estimate = 0.5 }) =>
  mark === firstSide() ? estimate : 1 - estimate;

export function mountEstimates() {
  onPress(byId("deeper"), lookDeeper);
  observe(draw);
}

function draw() {
  const card = byId("estimates");
  card.hidden = rules().solved || !positionKey() || !(hintsAreOn() || wantsHint());
  card.classList.toggle("stones", hasStones());
  const moves = card.hidden ? [] : (state.analysis?.moves.slice(0, MOVES_SHOWN) ?? []);
  const [best] = moves;
  setText("standing", best ? words.standing(best) : words.thinking);
  // While the next answer is awaited, the bar stays where it was.
  if (best) byId("balance").style.setProperty("--share", String(shareOfFirstSide(best)));
  setChildren(byId("candidates"), words.tag + JSON.stringify(moves), () => moves.map(row));
  setEnabled(byId("deeper"), best !== undefined && !wantsDepth());
  setText("deeper", best && wantsDepth() ? words.lookedDeeper : words.lookDeeper);
}

/**
 * @param {Evaluation} move
 * @param {number} index
 */
function row(move, index) {
  const name = element("span", `${index + 1}. ${label(move.cell)}`);
  return element("li", [name, element("span", words.prospect(move), move.outcome ?? "")]);
}
