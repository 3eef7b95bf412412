// The calls to the HTTP API.

/** @import { Analysis, Game, GameTree, Line, Position, Review, Table } from "../types.js" */
/** @typedef {{url: URL, method: string, body?: string, token?: string, reply: unknown}} Call */

/**
 * @typedef {object} Problem
 * @property {string} [detail]
 * @property {string} [field]
 * @property {number} [index] That of a bad move in a list.
 * @property {string} [cause] Why that move is bad.
 * @property {string} [rule] What an illegal move breaks.
 * @property {Game} [game] A conflict has the game as it stands.
 */

import { noteServerTime } from "./clock.js";

const READ_LIMIT_MS = 7000;
/** For whatever may take a search, and wait for a thread before it. */
const SEARCH_LIMIT_MS = 45_000;
const FIRST_PAUSE_MS = 300;
const LONGEST_PAUSE_MS = 4000;
/** After so long without an answer, a visitor wants to hear why. */
const PATIENCE_MS = 2000;

export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {boolean} mayPass Trying again may help.
   * @param {Problem} [problem]
   */
  constructor(code, mayPass, problem = {}) {
    super(code);
    this.code = code;
    this.mayPass = mayPass;
    this.problem = problem;
  }
}

/**
 * Narrows what a call threw. Anything else is a bug in the page, and is thrown on.
 * @param {unknown} thrown
 */
export function apiError(thrown) {
  if (thrown instanceof ApiError) return thrown;
  throw thrown;
}

/** It has a `call` event for each reply, and an `event` event for each from a stream. */
export const traffic = new EventTarget();

/**
 * @template T
 * @param {string} path
 * @param {{json?: object, token?: string, method?: string, signal?: AbortSignal}} [request]
 * @returns {Promise<T>}
 */
async function call(path, { json, token, method = json ? "POST" : "GET", signal } = {}) {
  const url = new URL(path, location.href);
  const body = json && JSON.stringify(json);
  const maySearch = body || /\/(best-move|review)$/.test(url.pathname);
  const limit = AbortSignal.timeout(maySearch ? SEARCH_LIMIT_MS : READ_LIMIT_MS);
  const sent = Date.now();
  let response;
  let reply;
  try {
    response = await fetch(url, {
      method,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body,
      signal: signal ? AbortSignal.any([signal, limit]) : limit,
    });
    reply = response.status === 204 ? null : await response.json();
  } catch {
    throw new ApiError("unreachable", true);
  }
  noteServerTime(response.headers, sent);
  traffic.dispatchEvent(new CustomEvent("call", { detail: { url, method, body, token, reply } }));
  if (response.ok) return reply;
  const mayPass = response.status === 429 || response.status >= 500;
  throw new ApiError(reply?.code ?? "internal_error", mayPass, reply ?? {});
}

/**
 * Sends a request that is safe to repeat, until it has an answer or is no longer wanted.
 * @template T
 * @param {() => Promise<T>} send
 * @param {() => boolean} isWanted
 * @param {(code: string) => void} onTrouble
 * @returns {Promise<T | ApiError>}
 */
export async function insist(send, isWanted, onTrouble) {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const slow = setTimeout(() => isWanted() && onTrouble("slow"), PATIENCE_MS);
    const outcome = await send().catch(apiError);
    clearTimeout(slow);
    if (!(outcome instanceof ApiError && outcome.mayPass && isWanted())) return outcome;
    onTrouble(outcome.code);
    // The jitter keeps a restarted server's visitors from all coming back at once.
    await new Promise((wake) => setTimeout(wake, pause * (0.5 + Math.random() / 2)));
    if (!isWanted()) return outcome;
  }
}

/** @param {string} id */
export const gamePath = (id) => `games/${encodeURIComponent(id)}`;

/** @param {object} fields */
const query = (fields) =>
  new URLSearchParams(Object.entries(fields).filter(([, value]) => (value ?? null) !== null));

/** @type {(setup: object) => Promise<Game>} */
export const createGame = (json) => call("games", { json });

/** @type {(request: {invite: string, name: string, token: string}) => Promise<Game>} */
export const joinGame = (json) => call("join", { json });

/** @type {(id: string) => Promise<Game>} */
export const readGame = (id) => call(gamePath(id));

/** @type {(table: Table, action: string, body: object) => Promise<Game>} */
export const changeGame = ({ id, token }, action, json) =>
  call(`${gamePath(id)}/${action}`, { json, token });

/** @type {(table: Table) => Promise<null>} */
export const deleteGame = ({ id, token }) => call(gamePath(id), { token, method: "DELETE" });

/** @type {(id: string, signal: AbortSignal) => Promise<Review>} */
export const reviewGame = (id, signal) => call(`${gamePath(id)}/review`, { signal });

/** @type {(line: Line, signal: AbortSignal) => Promise<Review>} */
export const reviewLine = (line, signal) => call(`review?${query(line)}`, { signal });

/**
 * @param {Line & {effort?: string, level?: string, seed?: number | null, strength?: number | null}} question
 * @param {AbortSignal} [signal]
 * @returns {Promise<Analysis>}
 */
export const analyse = (question, signal) => call(`best-move?${query(question)}`, { signal });

/**
 * What the rules say of a position, which takes no search.
 * @type {(line: Line, signal?: AbortSignal) => Promise<Analysis>}
 */
export const judge = (line, signal) =>
  analyse({ ...line, level: "random", effort: "none" }, signal);

/** @type {(position: Position, signal: AbortSignal) => Promise<GameTree>} */
export const traceSearch = (position, signal) =>
  call(`game-tree?${query({ ...position, depth: 4 })}`, { signal });

/** @type {(variant: string) => Promise<string[]>} */
export async function listLevels(variant) {
  /** @type {{levels: {name: string}[]}} */
  const { levels } = await call(`levels?${query({ variant })}`);
  return levels.map(({ name }) => name);
}
