// All that the page shows, and what follows from it.

/** @import { Analysis, Game, Position, Review, Table } from "./types.js" */

export const state = {
  /** @type {Table | null} */
  table: null,
  /** @type {Game | null} */
  game: null,
  /** The game has expired or been deleted. */
  gone: false,
  /** @type {{cell?: number} | null} The change that awaits its reply. */
  pending: null,
  /** @type {number | null} How many moves are shown, or null for all. */
  cursor: null,
  replaying: false,
  showValues: false,
  /** @type {Analysis | null} */
  analysis: null,
  /** @type {Analysis | null} */
  hint: null,
  /** @type {Review | null} */
  review: null,
  /** @type {string | null} The code of the error to explain. */
  error: null,
  disconnected: false,
};

/** @type {(() => void)[]} */
const listeners = [];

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

export function shownMoves() {
  return state.game?.moves.slice(0, state.cursor ?? undefined) ?? [];
}

/** @returns {Position} */
export function shownPosition() {
  const { game } = state;
  const cells = [...(game?.start.board ?? "")];
  const moves = shownMoves();
  for (const { cell, mark } of moves) cells[cell - 1] = mark;
  return { board: cells.join(""), turn: game?.moves[moves.length]?.mark ?? game?.turn ?? null };
}

/**
 * `analysis`, unless the board has moved on since it was asked for.
 * @param {Analysis | null} analysis
 */
export function ifCurrent(analysis) {
  const { board, turn } = shownPosition();
  return analysis?.board === board && analysis.turn === turn ? analysis : null;
}

export function isOver() {
  return state.game !== null && state.game.turn === null;
}

/** Whether the visitor plays in this game, and it can still change. */
export function isPlayer() {
  return !state.gone && (state.table?.mode === "local" || state.table?.seat !== undefined);
}

export function isOnTurn() {
  const turn = state.game?.turn;
  return Boolean(turn) && isPlayer() && (state.table?.seat ?? turn) === turn;
}
