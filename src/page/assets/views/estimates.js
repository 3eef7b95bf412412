// The card that says who is ahead on a large board, with the best few moves.

/** @import { Evaluation } from "../types.js" */

import { cellsIn, label } from "../model/cells.js";
import {
  bestAnalysis,
  deeperLook,
  hintsAreOn,
  toggleDeeperLook,
  wantsHint,
} from "../model/coach.js";
import { positionKey } from "../model/position.js";
import { pick, pointAt, preview } from "../model/preview.js";
import { observe, rules, state } from "../model/state.js";
import { hasStones } from "../model/stones.js";
import { all, byId, element, onPress, setChildren, setEnabled, setText } from "./dom.js";
import { showBoard } from "./focus.js";
import { words } from "./language.js";

const MOVES_SHOWN = 5;

/** The side whose estimate a bar or a graph shows. */
export const firstSide = () => state.game?.black ?? "X";

/** @param {Evaluation} move */
export const shareOfFirstSide = ({ mark, estimate = 0.5 }) =>
  mark === firstSide() ? estimate : 1 - estimate;

const candidates = () => bestAnalysis()?.moves.slice(0, MOVES_SHOWN) ?? [];

export function mountEstimates() {
  onPress(byId("deeper"), toggleDeeperLook);
  byId("candidates").addEventListener("pointerleave", () => pointAt());
  observe(draw);
}

function draw() {
  const card = byId("estimates");
  card.hidden = rules().solved || !positionKey() || !(hintsAreOn() || wantsHint());
  card.classList.toggle("stones", hasStones());
  const moves = card.hidden ? [] : candidates();
  const [best] = moves;
  setText("standing", best ? words.standing(best) : words.thinking);
  // While the next answer is awaited, the bar stays where it was.
  if (best) byId("balance").style.setProperty("--share", String(shareOfFirstSide(best)));

  // The buttons outlast a deeper analysis, and so keep the focus.
  setChildren(byId("candidates"), String(moves.length), () => moves.map((_, index) => row(index)));
  for (const [index, button] of all("#candidates button").entries()) {
    const move = /** @type {Evaluation} */ (moves[index]);
    setChildren(button, words.tag + JSON.stringify(move), () => describe(move, index));
    button.ariaPressed = String(Boolean(preview()?.isPinned) && preview()?.cells[0] === move.cell);
  }

  const [status, depth] = [deeperLook()?.status, bestAnalysis()?.depth];
  setEnabled(byId("deeper"), best !== undefined && status !== "done");
  const idle = status === "done" ? words.lookedDeeper : words.lookDeeper;
  setText("deeper", status === "running" ? words.stop : idle);
  setText("depth", depth === undefined ? "" : words.depth(depth, status === "running"));
}

/** @param {number} index */
function row(index) {
  const button = element("button", "");
  button.addEventListener("pointerenter", ({ pointerType }) => {
    if (pointerType !== "touch") pointAt(candidates()[index]);
  });
  onPress(button, () => {
    pick(candidates()[index]?.line ?? "");
    if (preview()) showBoard(byId("line"));
  });
  return element("li", [button]);
}

/** @type {(move: Evaluation, index: number) => Node[]} */
const describe = (move, index) => [
  element("b", `${index + 1}. ${label(move.cell)}`),
  element(
    "small",
    cellsIn(move.line ?? "")
      .slice(1)
      .map(label)
      .join(" "),
  ),
  element("span", words.prospect(move), move.outcome ?? ""),
];
