// Studying a position, and playing on from it. A study is a game in which the visitor has both
// seats, and another move at an earlier point starts another such game.

/** @import { Choice, Game, Line, Mark } from "../types.js" */

import { ApiError, apiError, createGame } from "../net/api.js";
import { cellsOf, lineOf, reviewedMove, shownMoves } from "./position.js";
import { other, side, state, update } from "./state.js";
import { startGame } from "./table.js";

/** @param {Line} line */
const createStudy = (line) => createGame({ ...line, x: "human", o: "human" });

/** @type {(line: Line, studied?: number[]) => Choice} */
export const studyOf = (line, studied) => ({
  place: { mode: "study", studied },
  create: () => createStudy(line),
});

/**
 * The text is a list of moves or else a board, and only the server can tell which.
 * @param {string} text
 * @param {Line} facts What a board does not show.
 * @returns {Choice}
 */
export function studyOfPaste(text, { next_board, ...facts }) {
  async function create() {
    const asMoves = await createStudy({ ...facts, moves: text }).catch(apiError);
    if (!(asMoves instanceof ApiError)) return asMoves;
    if (asMoves.problem.field !== "moves") throw asMoves;
    const asBoard = await createStudy({ ...facts, next_board, board: text }).catch(apiError);
    if (!(asBoard instanceof ApiError)) return asBoard;
    // Text was meant as moves unless it fails at its very first one.
    throw asMoves.problem.index !== 0 && asBoard.code === "invalid_board" ? asMoves : asBoard;
  }
  return { place: { mode: "study" }, create };
}

/** Whether the moves differ from those that the study began with. */
export const hasStrayed = () =>
  state.game !== null && cellsOf(state.game).join() !== state.table?.studied?.join();

/**
 * Plays a cell in place of the move under review.
 * @param {number} cell
 */
export function tryInstead(cell) {
  const { game, table, cursor } = state;
  if (!game || cursor === null) return;
  if (cell === reviewedMove()?.cell) return showMove(game, cursor + 1);
  const moves = [...shownMoves().map((move) => move.cell), cell];
  startGame(studyOf(lineOf(game, moves), table?.studied));
}

/** Goes back to the moves that the study began with, at the point where they were left. */
export async function returnToStudied() {
  const { game, table } = state;
  if (!game || !table?.studied) return;
  const left = table.studied.findIndex((cell, index) => cell !== game.moves[index]?.cell);
  const hasStarted = await startGame(studyOf(lineOf(game, table.studied)));
  if (hasStarted && state.game && left >= 0) showMove(state.game, left);
}

/** @type {(game: Game, index: number) => void} */
const showMove = ({ moves }, index) =>
  update({ cursor: index < moves.length ? index : null, aim: null });

/** Studies the game on the table, from the position on screen. */
export async function studyThisGame() {
  const { game, cursor } = state;
  const hasStarted = game !== null && (await startGame(studyOf(lineOf(game))));
  if (hasStarted) update({ cursor });
  return hasStarted;
}

/**
 * A game against an AI that starts with the first moves of this one.
 * @param {Game} game
 * @param {number} count
 * @param {() => Promise<{level: string, strength?: number | null}>} chooseAi
 * @returns {Choice}
 */
export function sequelOf(game, count, chooseAi) {
  /** @type {Mark} */
  const seat = state.table?.seat ?? game.moves[count]?.mark ?? game.turn ?? "X";
  const own = { level: game[side(other(seat))], strength: game.strength };
  async function create() {
    const { level, strength } = state.table?.mode === "ai" ? own : await chooseAi();
    // The corner script plays only from the empty board.
    const players = {
      [side(seat)]: "human",
      [side(other(seat))]: level === "corner" ? "perfect" : level,
    };
    return createGame({ ...lineOf(game, cellsOf(game).slice(0, count)), ...players, strength });
  }
  return { place: { mode: "ai", seat }, create };
}
