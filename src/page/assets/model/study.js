// Studying a position. A study is a list of moves that the page keeps, and the server only judges.

/** @import { Action, Choice, Entry, Line, Position, Table } from "../types.js" */

import { ApiError, apiError, judge, judgeText } from "../net/api.js";
import { linkToPosition, showAddress } from "./links.js";
import { entries } from "./list.js";
import { lineOf, reviewedMove, shownLine } from "./position.js";
import { announce, FOR_ONE_COURSE, persist, state, update } from "./state.js";
import { newId, startGame } from "./table.js";

/**
 * The study that begins with this position's moves. Opening the same twice gives one entry in the list.
 * @param {Position} game
 */
function tableFor(game) {
  const line = lineOf(game);
  const isSame = (/** @type {Entry} */ it) =>
    it.mode === "study" &&
    it.variation === undefined &&
    linkToPosition(it.line ?? {}) === linkToPosition(line);
  /** @type {Table} */
  const table = {
    id: entries().find(isSame)?.id ?? newId(),
    mode: "study",
    line,
    isEntered: !line.moves,
  };
  return { table, game };
}

/** @type {(line: Line) => Choice} */
export const studyOf = (line) => async () => tableFor(await judgeText(line));

/**
 * The text is a list of moves or else a board, and only the server can tell which.
 * @param {string} text
 * @param {Line} facts What a board does not show.
 * @returns {Choice}
 */
export const studyOfPaste =
  (text, { next_board, ...facts }) =>
  async () => {
    const asMoves = await judgeText({ ...facts, moves: text }).catch(apiError);
    if (!(asMoves instanceof ApiError)) return tableFor(asMoves);
    if (asMoves.problem.field !== "moves") throw asMoves;
    const asBoard = await judgeText({ ...facts, next_board, board: text }).catch(apiError);
    if (!(asBoard instanceof ApiError)) return tableFor(asBoard);
    // Text was meant as moves unless it fails at its very first one.
    const { index, cause } = asMoves.problem;
    const isMeantAsMoves = index !== 0 || (cause === "invalid_cell" && /^\W*[a-t]\d/i.test(text));
    throw isMeantAsMoves && asBoard.code === "invalid_board" ? asMoves : asBoard;
  };

/**
 * Points that lie off a small board are most likely gomoku's.
 * @type {(text: string, fault: ApiError) => Promise<string | undefined>}
 */
export async function variantThatFits(text, { problem }) {
  if (problem.cause !== "invalid_cell" || !/[a-t]\d/i.test(text)) return undefined;
  const game = await judgeText({ variant: "gomoku", moves: text }).catch(apiError);
  return game instanceof ApiError ? undefined : game.variant;
}

/**
 * Plays a move, or takes one back, in the position on screen.
 * @param {Action} action
 */
export async function changeStudy({ cell }) {
  const { game, cursor } = state;
  if (!game) return;
  if (!cell) return showVariation(lineOf(game, game.moves.slice(0, cursor ?? -1)));
  if (cursor === null || cell !== reviewedMove()?.cell) return showVariation(shownLine(cell));
  update({ cursor: cursor + 1 < game.moves.length ? cursor + 1 : null });
}

/** @param {Line} line */
async function showVariation(line) {
  const { table, stay } = state;
  const game = await persist(() => judge(line, stay), stay);
  if (stay.aborted || !table) return;
  if (game instanceof ApiError) return announce(game.problem.rule ?? game.code);
  const isOnFirstLine = table.variation === undefined && state.cursor === null;
  const first = table.isEntered && isOnFirstLine ? line : table.line;
  const variation = line.moves === (first?.moves ?? "") ? undefined : line.moves;
  showAddress({ ...table, line: first, variation }, "replaceState");
  update({ ...FOR_ONE_COURSE, table: { ...table, line: first, variation }, game });
}

/** Goes back to the moves that the study began with, at the point where they were left. */
export async function returnToFirstLine() {
  const { game: strayed, table, stay } = state;
  await showVariation({ moves: "", ...table?.line });
  if (stay.aborted || !state.game) return;
  const left = state.game.moves.findIndex(
    ({ cell }, index) => cell !== strayed?.moves[index]?.cell,
  );
  if (left >= 0) update({ cursor: left });
}

/** Studies the game on the table, from the position on screen. */
export async function studyThisGame() {
  const { game, cursor } = state;
  const hasStarted = game !== null && (await startGame(studyOf(lineOf(game))));
  if (hasStarted) update({ cursor });
  return hasStarted;
}
