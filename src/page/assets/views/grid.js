// Builds the empty board: its lines, and a button for each cell.

import { columnName, is3x3, isDense, rowName } from "../model/cells.js";
import { rules } from "../model/state.js";
import { hasStones } from "../model/stones.js";
import { isUltimate } from "../model/ultimate.js";
import { byId, element, path } from "./dom.js";

/** The side of a cell, in the units of the drawings that lie over the board. */
const UNIT = 100;

/** @param {number} index That of a row or a column. */
export const centre = (index) => (index + 0.5) * UNIT;

/** @param {number} length */
const count = (length) => [...Array(length).keys()];

/** Returns the rows. */
export function buildGrid() {
  const { rows, cols } = rules();
  const frame = byId("frame");
  const looks = {
    lettered: !is3x3(),
    dense: isDense(),
    stones: hasStones(),
    ultimate: isUltimate(),
  };
  for (const [look, applies] of Object.entries(looks)) frame.classList.toggle(look, applies);
  frame.style.setProperty("--rows", String(rows));
  frame.style.setProperty("--cols", String(cols));
  for (const drawing of frame.querySelectorAll(":scope > svg")) {
    drawing.setAttribute("viewBox", `0 0 ${cols * UNIT} ${rows * UNIT}`);
  }
  byId("lines", SVGSVGElement).replaceChildren(...drawLines());

  // The board is one stop for Tab, and the arrows move within it.
  const first = isDense() ? Math.floor(rows / 2) * cols + Math.ceil(cols / 2) : 1;
  /** @type {(row: number, column: number) => HTMLElement} */
  const square = (row, column) => {
    const cell = row * cols + column + 1;
    const button = Object.assign(element("button", ""), { tabIndex: cell === first ? 0 : -1 });
    button.dataset.cell = String(cell);
    const holder = Object.assign(element("div", [button]), { role: "gridcell" });
    if (row === 0) holder.dataset.column = columnName(column);
    if (column === 0) holder.dataset.row = rowName(row);
    return holder;
  };
  const line = (/** @type {number} */ row) => count(cols).map((column) => square(row, column));
  return count(rows).map((row) => Object.assign(element("div", line(row)), { role: "row" }));
}

/** The columns and rows on which a board of stones has its dots. */
function starPoints() {
  const { rows, cols } = rules();
  const corners = [3, cols - 4].flatMap((column) => [3, rows - 4].map((row) => [column, row]));
  const hasMiddle = rows % 2 === 1 && cols % 2 === 1;
  return hasMiddle ? [...corners, [(cols - 1) / 2, (rows - 1) / 2]] : corners;
}

function drawLines() {
  const { rows, cols } = rules();
  if (hasStones()) {
    const stars = starPoints().map((star) => `M${star.map(centre).join(" ")}h0`);
    const lines = ruled(count(cols).map(centre), count(rows).map(centre), UNIT / 2);
    return [path(lines), path(stars.join(""), "stars")];
  }
  const inner = (/** @type {number} */ length) => count(length - 1).map((n) => (n + 1) * UNIT);
  const thirds = [3 * UNIT, 6 * UNIT];
  const borders = isUltimate() ? [path(ruled(thirds, thirds, 4), "borders")] : [];
  return [path(ruled(inner(cols), inner(rows), 8)), ...borders];
}

/**
 * @param {number[]} upright
 * @param {number[]} level
 * @param {number} margin How far short of the board's edge a line ends.
 */
function ruled(upright, level, margin) {
  const { rows, cols } = rules();
  return [
    ...upright.map((x) => `M${x} ${margin}V${rows * UNIT - margin}`),
    ...level.map((y) => `M${margin} ${y}H${cols * UNIT - margin}`),
  ].join("");
}
