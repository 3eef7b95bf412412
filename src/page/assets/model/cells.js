// Where a cell is on the present board, and what it is called.

import { rules } from "./state.js";

/** Beyond this many to a side, cells are too small for words. */
const ROOMY = 5;

export const isDense = ({ rows, cols } = rules()) => Math.max(rows, cols) > ROOMY;

export const is3x3 = ({ rows, cols } = rules()) => rows * cols === 9;

/** @returns {[row: number, column: number]} Both count from 0 at the top left. */
export const place = (/** @type {number} */ cell, { cols } = rules()) => [
  Math.floor((cell - 1) / cols),
  (cell - 1) % cols,
];

const COLUMNS = "abcdefghijklmnopqrst";

/** @param {number} column */
export const columnName = (column) => COLUMNS.charAt(column);

/** @param {number} row */
export const rowName = (row, { rows } = rules()) => String(rows - row);

/** @param {number} cell */
export function point(cell, size = rules()) {
  const [row, column] = place(cell, size);
  return columnName(column) + rowName(row, size);
}

/**
 * The cells of a string of points, such as h8i9.
 * @param {string} line
 */
export const cellsIn = (line, { rows, cols } = rules()) =>
  [...line.matchAll(/([a-t])(\d+)/g)].map(
    ([, column = "", row]) => (rows - Number(row)) * cols + COLUMNS.indexOf(column) + 1,
  );

/**
 * As the API names it: by its number on 3×3, and else by its point, such as h8.
 * @param {number} cell
 */
export const label = (cell) => (is3x3() ? String(cell) : point(cell));
