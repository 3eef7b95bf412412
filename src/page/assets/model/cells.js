// Where a cell is on the present board, and what it is called.

import { rules } from "./state.js";

/** Beyond this many to a side, cells are too small for their numbers. */
const ROOMY = 5;

export const isDense = ({ rows, cols } = rules()) => Math.max(rows, cols) > ROOMY;

export const is3x3 = ({ rows, cols } = rules()) => rows * cols === 9;

/** @type {(cell: number) => [row: number, column: number]} Both count from 0. */
export const place = (cell) => [Math.floor((cell - 1) / rules().cols), (cell - 1) % rules().cols];

/** @param {number} column */
export const letter = (column) => "ABCDEFGHIJKLMNO".charAt(column);

/**
 * Its number, or on a dense board its column and row, as in H8.
 * @param {number} cell
 */
export function label(cell) {
  const [row, column] = place(cell);
  return isDense() ? `${letter(column)}${row + 1}` : String(cell);
}
