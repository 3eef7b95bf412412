// Where a cell is on the present board, and what it is called.

import { rules } from "./state.js";

/** Beyond this many to a side, cells are too small for words. */
const ROOMY = 5;

export const isDense = ({ rows, cols } = rules()) => Math.max(rows, cols) > ROOMY;

export const is3x3 = ({ rows, cols } = rules()) => rows * cols === 9;

/** @type {(cell: number) => [row: number, column: number]} Both count from 0 at the top left. */
export const place = (cell) => [Math.floor((cell - 1) / rules().cols), (cell - 1) % rules().cols];

/** @param {number} column */
export const columnName = (column) => "abcdefghijklmnopqrst".charAt(column);

/** @param {number} row */
export const rowName = (row) => String(rules().rows - row);

/** @param {number} cell */
export function point(cell) {
  const [row, column] = place(cell);
  return columnName(column) + rowName(row);
}

/**
 * As the API names it: by its number on 3×3, and else by its point, such as h8.
 * @param {number} cell
 */
export const label = (cell) => (is3x3() ? String(cell) : point(cell));
