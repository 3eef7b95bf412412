// All that the page shows.

/** @import { Action, Analysis, Mark, Position, Review, Round, Rules, Table } from "../types.js" */
/** @import { ApiError } from "../net/api.js" */

import { insist } from "../net/api.js";

const NOTICE_MS = 8000;
/** @type {Rules} What is drawn before there is a game. */
const CLASSIC = { rows: 3, cols: 3, in_a_row: 3, misere: false, solved: true };

/** What holds only for one course of a game. */
export const FOR_ONE_COURSE = {
  /** @type {number | null} The index of the move under review. The board is as its player saw it. */
  cursor: null,
  /** @type {number | null} The small cell that a finger has picked, and has yet to confirm. */
  aim: null,
  /** The key of the position that a hint was asked for. */
  hintFor: "",
  /** @type {{mistakes: number[], nth: number, tried?: number, verdict?: Verdict} | null} */
  lesson: null,
  /** @type {Position | null} The game of two AIs, one move on. */
  upcoming: null,
};

/** @typedef {"good" | "bad" | "shown"} Verdict */

export const state = {
  ...FOR_ONE_COURSE,
  /** @type {Table | null} */
  table: null,
  /** It is aborted when the visitor leaves that table. */
  stay: new AbortController().signal,
  /** @type {Round | null} */
  game: null,
  /** @type {string | null} Why there is no game to play, or none any more. */
  deadEnd: null,
  /** @type {Action | null} What the server has yet to confirm. */
  pending: null,
  /** Moves follow each other by themselves. */
  playing: false,
  showValues: false,
  showNumbers: false,
  /** @type {Analysis | null} That of the position on screen. */
  analysis: null,
  /** @type {{key: string, status: "running" | "stopped" | "done", analysis?: Analysis} | null} */
  deeper: null,
  /** @type {{key: string, cells: number[], shown: number, isPinned: boolean} | null} A move's line. */
  preview: null,
  /** @type {{key: string, position: Position} | null} The rules' last word on a position on screen. */
  ruling: null,
  /** @type {{error: ApiError, fits?: string} | null} Why what was pasted cannot be studied. */
  pasteFault: null,
  /** @type {Review | null} */
  review: null,
  /** @type {string | null} The code of what there is to tell. */
  notice: null,
  /** @type {Map<unknown, string>} The code of what holds up each call that is in trouble. */
  troubles: new Map(),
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
 * A notice goes by itself, so that none outlives its cause.
 * @param {string} notice
 */
export function announce(notice) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => update({ notice: null }), NOTICE_MS);
  update({ notice });
}

/**
 * A warning stays until its source takes it back.
 * @param {unknown} source
 * @param {string | null} code
 */
export function warn(source, code) {
  if ((state.troubles.get(source) ?? null) === code) return;
  if (code) state.troubles.set(source, code);
  else state.troubles.delete(source);
  update({});
}

/**
 * Sends a request until it has an answer, with a warning for as long as that is in doubt.
 * @template T
 * @param {() => Promise<T>} send
 * @param {AbortSignal} signal
 * @param {(code: string) => string | null} [reword]
 * @returns {Promise<T | ApiError>}
 */
export async function persist(send, signal, reword = (code) => code) {
  const takeBack = () => warn(send, null);
  signal.addEventListener("abort", takeBack);
  const outcome = await insist(send, signal, (code) => warn(send, reword(code)));
  signal.removeEventListener("abort", takeBack);
  takeBack();
  return outcome;
}

export const rules = () => state.game?.rules ?? CLASSIC;

/** @type {(mark: Mark) => Mark} */
export const other = (mark) => (mark === "X" ? "O" : "X");

/** @type {(mark: Mark) => "x" | "o"} The name of a mark's field. */
export const side = (mark) => (mark === "X" ? "x" : "o");

/** @param {{status: string} | null} [game] */
export const isOver = (game = state.game) =>
  game !== null && game.status !== "waiting" && game.status !== "in_progress";

export const isStudy = () => state.table?.mode === "study";

/** Whether the visitor plays in this game, and it can still change. */
export function isPlayer() {
  const { table, deadEnd } = state;
  return !deadEnd && (table?.mode === "local" || isStudy() || table?.seat !== undefined);
}
