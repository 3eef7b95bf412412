// All that the page shows, and what follows from it.

/** @import { Action, Analysis, Game, Mark, Position, Review, Rules, Table } from "../types.js" */

const NOTICE_MS = 8000;
/** @type {Rules} What is drawn before there is a game. */
const CLASSIC = { rows: 3, cols: 3, in_a_row: 3, misere: false, solved: true };

export const state = {
  /** @type {Table | null} */
  table: null,
  /** @type {Game | null} */
  game: null,
  /** @type {string | null} Why there is no game to play, or none any more. */
  deadEnd: null,
  /** @type {Action[]} What the server has yet to confirm, oldest first. */
  queue: [],
  /** @type {number | null} The index of the move under review. The board is as its player saw it. */
  cursor: null,
  /** Moves follow each other by themselves. */
  playing: false,
  /** @type {number | null} The small cell that a finger has picked, and has yet to confirm. */
  aim: null,
  showValues: false,
  /** The key of the position that a hint was asked for. */
  hintFor: "",
  /** @type {Analysis | null} That of the position on screen. */
  analysis: null,
  /** @type {Review | null} */
  review: null,
  /** @type {string | null} The code of what there is to tell. */
  notice: null,
  disconnected: false,
};

/** @type {(() => void)[]} */
const listeners = [];
let noticeTimer = 0;

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

/**
 * Calls `listener` now, and after every update.
 * @param {() => void} listener
 */
export function observe(listener) {
  listeners.push(listener);
  listener();
}

/**
 * A notice goes by itself, so that none outlives its cause. What lasts is announced again.
 * @param {string} notice
 */
export function announce(notice) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => state.queue.length || update({ notice: null }), NOTICE_MS);
  update({ notice });
}

export const rules = () => state.game?.rules ?? CLASSIC;

/** @type {(mark: Mark) => Mark} */
export const other = (mark) => (mark === "X" ? "O" : "X");

/** @type {(mark: Mark) => "x" | "o"} The name of a mark's field. */
export const side = (mark) => (mark === "X" ? "x" : "o");

export const reviewedMove = () =>
  state.cursor === null ? undefined : state.game?.moves[state.cursor];

export const shownMoves = () => state.game?.moves.slice(0, state.cursor ?? undefined) ?? [];

/** @returns {Position} */
export function shownPosition() {
  const { game } = state;
  const cells = [...(game?.start.board ?? "")];
  for (const { cell, mark } of shownMoves()) cells[cell - 1] = mark;
  const turn = reviewedMove()?.mark ?? game?.turn ?? null;
  return { variant: game?.variant ?? "", board: cells.join(""), turn };
}

/** It is empty where nobody is to move. */
export const positionKey = () =>
  shownPosition().turn ? Object.values(shownPosition()).join(" ") : "";

export const hint = () => (state.hintFor === positionKey() ? state.analysis : null);

export const isOver = (game = state.game) =>
  game !== null && game.status !== "waiting" && game.status !== "in_progress";

/** Whether the visitor plays in this game, and it can still change. */
export function isPlayer() {
  return !state.deadEnd && (state.table?.mode === "local" || state.table?.seat !== undefined);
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

/**
 * Moves may be lined up, except against a friend, whose reply could take any time.
 * @param {number} cell
 */
export function mayPlay(cell) {
  const { game, table, queue } = state;
  if (!game || !isPlayer() || state.cursor !== null) return false;
  const sinceUndo = queue.slice(queue.findLastIndex(({ kind }) => kind === "undo") + 1);
  if (sinceUndo.some((action) => action.cell === cell)) return false;
  if (table?.mode === "friend" && (queuedMoves().length || game.turn !== table.seat)) return false;
  return sinceUndo.length < queue.length || game.legal_moves.includes(cell);
}
