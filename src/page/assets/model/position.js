// The position on screen, and the moves that can be made in it.

/** @import { Game, Line, Position } from "../types.js" */

import { isPlayer, isStudy, other, state } from "./state.js";
import { destination, isUltimate, openSmallBoards, smallBoardOf } from "./ultimate.js";

export const reviewedMove = () =>
  state.cursor === null ? undefined : state.game?.moves[state.cursor];

export const shownMoves = () => state.game?.moves.slice(0, state.cursor ?? undefined) ?? [];

/** @returns {Position} */
export function shownPosition() {
  const { game } = state;
  const cells = [...(game?.start.board ?? "")];
  for (const { cell, mark } of shownMoves()) cells[cell - 1] = mark;
  const turn = reviewedMove()?.mark ?? game?.turn ?? null;
  const position = { variant: game?.variant ?? "", board: cells.join(""), turn };
  if (!isUltimate()) return position;
  const last = shownMoves().at(-1);
  const next_board = last ? destination(position.board, last.cell) : game?.start.next_board;
  return { ...position, next_board };
}

/** It is empty where nobody is to move. */
export const positionKey = () =>
  shownPosition().turn ? Object.values(shownPosition()).join(" ") : "";

/** @param {Game} game */
export const cellsOf = ({ moves }) => moves.map(({ cell }) => cell);

/** @type {(game: Game, moves?: number[]) => Line} These moves, from where the game began. */
export const lineOf = (game, moves = cellsOf(game)) => ({
  variant: game.variant,
  ...game.start,
  moves,
});

export const forbiddenCells = () =>
  state.cursor === null ? (state.game?.forbidden ?? []) : state.forbiddenThen;

function legalCells() {
  if (state.cursor === null) return state.game?.legal_moves ?? [];
  const position = shownPosition();
  const open = isUltimate() ? openSmallBoards(position) : undefined;
  return [...position.board]
    .flatMap((mark, index) => (mark === "." ? [index + 1] : []))
    .filter((cell) => open?.includes(smallBoardOf(cell)) ?? !forbiddenCells().includes(cell));
}

/** The moves that are drawn before the server has them. */
export function queuedMoves() {
  const { game, table, queue } = state;
  let mark = game?.turn ?? "X";
  return queue.flatMap(({ cell }) => {
    if (!cell || !game?.legal_moves.includes(cell)) return [];
    const move = { cell, mark: table?.seat ?? mark };
    mark = other(mark);
    return [move];
  });
}

/** The cells that the visitor may take now. None is offered on a board that they have yet to see. */
export function playableCells() {
  const { game, table, queue, cursor } = state;
  if (!game || !isPlayer() || (cursor !== null && !isStudy())) return [];
  if (table?.seat && game.turn !== table.seat) return [];
  const changes = queue.filter(({ kind }) => kind !== "read");
  // Who plays both sides can go on at once, where every free cell is legal.
  const isForeseen = !table?.seat && !isUltimate() && !game.forbidden;
  if (changes.some(({ cell }) => !cell || !isForeseen)) return [];
  return legalCells().filter((cell) => changes.every((change) => change.cell !== cell));
}
