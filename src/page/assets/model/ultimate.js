// Ultimate's small boards, which count from 1 in reading order. The server tells their state only
// for the latest position, and the page shows it for earlier ones and for moves not yet made.

/** @import { Position } from "../types.js" */

import { other, state } from "./state.js";

export const SMALL_BOARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];

export const isUltimate = () => state.game?.start.next_board !== undefined;

/** @param {number} cell */
export const smallBoardOf = (cell) =>
  3 * Math.floor((cell - 1) / 27) + Math.floor(((cell - 1) % 9) / 3) + 1;

/**
 * As in the API's `small_boards`: the mark that has taken it, `-` if it is full, and else `.`.
 * @param {string} board
 * @param {number} smallBoard
 */
export function ownerOf(board, smallBoard) {
  const marks = [...board].filter((_, index) => smallBoardOf(index + 1) === smallBoard);
  const hasLine = (/** @type {string} */ mark) =>
    LINES.some((line) => [...line].every((place) => marks[Number(place)] === mark));
  return ["X", "O"].find(hasLine) ?? (marks.includes(".") ? "." : "-");
}

/**
 * The small board that a move sends the opponent to, or 0 for any open one.
 * @param {string} board With the move on it.
 * @param {number} cell
 */
export function destination(board, cell) {
  const named = 3 * (Math.floor((cell - 1) / 9) % 3) + ((cell - 1) % 3) + 1;
  return ownerOf(board, named) === "." ? named : 0;
}

/**
 * Those that the side to move may play in.
 * @param {Position} position
 */
export function openSmallBoards({ board, turn, next_board }) {
  if (!turn) return [];
  return next_board ? [next_board] : SMALL_BOARDS.filter((it) => ownerOf(board, it) === ".");
}

/**
 * @param {Position} position
 * @param {number} cell
 * @returns {Position}
 */
export function after({ variant, board, turn }, cell) {
  const marked = board.slice(0, cell - 1) + turn + board.slice(cell);
  const next_board = destination(marked, cell);
  return { variant, board: marked, turn: turn && other(turn), next_board };
}
