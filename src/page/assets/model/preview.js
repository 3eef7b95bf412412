// A move's line, shown as numbered stones on the position that it starts from.

/** @import { Evaluation, Move } from "../types.js" */

import { cellsIn } from "./cells.js";
import { positionKey, shownTurn } from "./position.js";
import { other, state, update } from "./state.js";

export const preview = () => (state.preview?.key === positionKey() ? state.preview : null);

/** @type {(line: string, isPinned: boolean) => void} */
function show(line, isPinned) {
  const cells = cellsIn(line);
  update({ preview: { key: positionKey(), cells, shown: cells.length, isPinned }, aim: null });
}

/**
 * Shows a line for as long as its move is pointed at, unless another has been picked.
 * @param {Pick<Evaluation, "line">} [move]
 */
export function pointAt(move) {
  if (preview()?.isPinned) return;
  if (move?.line) show(move.line, false);
  else if (state.preview) closePreview();
}

/**
 * Shows a line until it is picked again.
 * @param {string} line
 */
export function pick(line) {
  const now = preview();
  if (now?.isPinned && now.cells[0] === cellsIn(line)[0]) closePreview();
  else show(line, true);
}

export const closePreview = () => update({ preview: null });

/** @param {number} moves */
export function stepPreview(moves) {
  const now = preview();
  if (!now) return;
  const shown = Math.max(1, Math.min(now.cells.length, now.shown + moves));
  update({ preview: { ...now, shown } });
}

/** @returns {Move[]} */
export function previewedMoves() {
  const [now, turn] = [preview(), shownTurn()];
  if (!now || !turn) return [];
  const mover = (/** @type {number} */ index) => (index % 2 === 0 ? turn : other(turn));
  return now.cells.slice(0, now.shown).map((cell, index) => ({ cell, mark: mover(index) }));
}
