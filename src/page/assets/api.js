// The calls to the HTTP API.

/** @import { Analysis, Game, Position, Review, Table } from "./types.js" */
/** @typedef {{url: URL, body?: string, token?: string, reply: unknown}} Call */

const TIME_LIMIT_MS = 8000;
const RETRY_PAUSES_MS = [300, 1000];

class ApiError extends Error {
  /**
   * @param {string} code
   * @param {boolean} outcomeUnknown
   * @param {Game} [game] The game as it stands, on a conflict.
   */
  constructor(code, outcomeUnknown, game) {
    super(code);
    this.code = code;
    this.outcomeUnknown = outcomeUnknown;
    this.game = game;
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

/** @type {(call: Call) => void} */
let report = () => {};

/** @param {typeof report} listener */
export function onCall(listener) {
  report = listener;
}

/**
 * A POST if there is a body, else a GET.
 * @template T
 * @param {string} path
 * @param {object} [json]
 * @param {string} [token]
 * @returns {Promise<T>}
 */
async function call(path, json, token) {
  const url = new URL(path, location.href);
  const body = json && JSON.stringify(json);
  let response;
  let reply;
  try {
    response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body,
      signal: AbortSignal.timeout(TIME_LIMIT_MS),
    });
    reply = await response.json();
  } catch {
    throw new ApiError("unreachable", true);
  }
  report({ url, body, token, reply });
  if (response.ok) return reply;
  throw new ApiError(reply?.code ?? "internal_error", response.status >= 500, reply?.game);
}

/** @param {string} id */
export const gamePath = (id) => `games/${encodeURIComponent(id)}`;

/** @type {(setup: object) => Promise<Game>} */
export const createGame = (setup) => call("games", setup);

/** @type {(id: string) => Promise<Game>} */
export const readGame = (id) => call(gamePath(id));

/** @type {(id: string) => Promise<Review>} */
export const reviewGame = (id) => call(`${gamePath(id)}/review`);

/** @type {(position: Position) => Promise<Analysis>} */
export const analyse = ({ board, turn }) => call(`best-move?board=${board}&turn=${turn}`);

/**
 * The version makes it safe to send again when the outcome is unknown.
 * @param {Table} table
 * @param {"moves" | "undo" | "resign"} action
 * @param {{version: number}} body
 * @returns {Promise<Game>}
 */
export async function changeGame({ id, token }, action, body) {
  /** @type {() => Promise<Game>} */
  const send = () => call(`${gamePath(id)}/${action}`, body, token);
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return await send();
    } catch (thrown) {
      if (!apiError(thrown).outcomeUnknown) throw thrown;
    }
    await new Promise((wake) => setTimeout(wake, pause));
  }
  return send();
}
