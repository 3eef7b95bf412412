// The calls to the HTTP API.

/** @import { Analysis, Game, GameTree, Position, Review, Table } from "../types.js" */
/** @typedef {{url: URL, method: string, body?: string, token?: string, reply: unknown}} Call */

import { noteServerTime } from "./clock.js";

const READ_LIMIT_MS = 7000;
/** For whatever may take a search, and wait for a thread before it. */
const SEARCH_LIMIT_MS = 30_000;
const FIRST_PAUSE_MS = 300;
const LONGEST_PAUSE_MS = 4000;
/** After so long without an answer, a visitor wants to hear why. */
const PATIENCE_MS = 2000;

export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {boolean} mayPass Trying again may help.
   * @param {{game?: Game, field?: string} | null} [problem] A conflict has the game as it stands.
   */
  constructor(code, mayPass, problem) {
    super(code);
    this.code = code;
    this.mayPass = mayPass;
    this.game = problem?.game;
    this.field = problem?.field;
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
 * @param {object} [json]
 * @param {string} [token]
 * @returns {Promise<T>}
 */
async function call(path, json, token, method = json ? "POST" : "GET") {
  const url = new URL(path, location.href);
  const body = json && JSON.stringify(json);
  const sent = Date.now();
  let response;
  let reply;
  try {
    response = await fetch(url, {
      method,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body,
      signal: AbortSignal.timeout(
        body || path.startsWith("best-move") ? SEARCH_LIMIT_MS : READ_LIMIT_MS,
      ),
    });
    reply = response.status === 204 ? null : await response.json();
  } catch {
    throw new ApiError("unreachable", true);
  }
  noteServerTime(response.headers, sent);
  traffic.dispatchEvent(new CustomEvent("call", { detail: { url, method, body, token, reply } }));
  if (response.ok) return reply;
  throw new ApiError(reply?.code ?? "internal_error", response.status > 500, reply);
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
const query = (fields) => new URLSearchParams(Object.entries(fields));

/** @type {(setup: object) => Promise<Game>} */
export const createGame = (setup) => call("games", setup);

/** @type {(request: {invite: string, name: string, token: string}) => Promise<Game>} */
export const joinGame = (request) => call("join", request);

/** @type {(id: string) => Promise<Game>} */
export const readGame = (id) => call(gamePath(id));

/** @type {(table: Table, action: string, body: object) => Promise<Game>} */
export const changeGame = ({ id, token }, action, body) =>
  call(`${gamePath(id)}/${action}`, body, token);

/** @type {(table: Table) => Promise<null>} */
export const deleteGame = ({ id, token }) => call(gamePath(id), undefined, token, "DELETE");

/** @type {(id: string) => Promise<Review>} */
export const reviewGame = (id) => call(`${gamePath(id)}/review`);

/** @type {(question: Position & {level?: string, seed?: number}) => Promise<Analysis>} */
export const analyse = (question) => call(`best-move?${query(question)}`);

/** @type {(position: Position) => Promise<GameTree>} */
export const traceSearch = (position) => call(`game-tree?${query({ ...position, depth: 4 })}`);

/** @type {(variant: string) => Promise<{levels: {name: string}[]}>} */
export const listLevels = (variant) => call(`levels?${query({ variant })}`);
