// All that the page shows.

/** @import { Action, Analysis, Game, Mark, Review, Rules, Table } from "../types.js" */
/** @import { ApiError } from "../net/api.js" */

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
  /** The same for a deeper look. */
  deepFor: "",
  /** @type {Analysis | null} That of the position on screen. */
  analysis: null,
  /** @type {number[]} The cells that were forbidden at the move under review. */
  forbiddenThen: [],
  /** @type {Game | null} The game of two AIs, one move on. */
  upcoming: null,
  /** @type {ApiError | null} Why what was pasted cannot be studied. */
  pasteFault: null,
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

export const isOver = (game = state.game) =>
  game !== null && game.status !== "waiting" && game.status !== "in_progress";

export const isStudy = () => state.table?.mode === "study";

/** Whether the visitor plays in this game, and it can still change. */
export function isPlayer() {
  const { table, deadEnd } = state;
  return !deadEnd && (table?.mode === "local" || isStudy() || table?.seat !== undefined);
}
