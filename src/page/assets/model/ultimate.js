// Ultimate's small boards, as the server has told them. They count from 1 in reading order.

/** @import { Position } from "../types.js" */

import { ruling } from "./position.js";
import { state } from "./state.js";

export const SMALL_BOARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const isUltimate = () => state.game?.small_boards !== undefined;

/** Until the server has spoken of the position on screen, the last that it spoke of stays. */
export const smallBoards = () => ruling() ?? state.ruling?.position ?? state.game;

/**
 * The small boards after a legal move.
 * @param {number} cell
 */
export const destination = (cell) => ruling()?.sends_to?.find((it) => it.cell === cell);

/**
 * Those that the side to move may play in.
 * @param {Pick<Position, "small_boards" | "next_board"> | null} [position]
 */
export function openSmallBoards(position) {
  const { small_boards = "", next_board } = position ?? {};
  const isOpen = (/** @type {number} */ number) => small_boards[number - 1] === ".";
  return SMALL_BOARDS.filter((it) => it === next_board || (next_board === 0 && isOpen(it)));
}
