// The calls to the HTTP API.

/** @import { Analysis, Game, GameTree, Line, Mark, NewGame } from "../types.js" */
/** @import { Position, Problem, Review, Table } from "../types.js" */
/** @typedef {{url: URL, method: string, body?: string, token?: string, reply: unknown}} Call */

import { noteServerTime } from "./clock.js";
import { deliver, mayPass, pause } from "./delivery.js";

/** What the server may well need for each kind of call. */
const PATIENCE_MS = { lookup: 200, search: 2000, review: 4000 };
const FIRST_PAUSE_MS = 300;
const LONGEST_PAUSE_MS = 2000;
/** After so long without an answer, a visitor wants to hear why. */
const SLOW_MS = 2500;

export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {boolean} mayPass Trying again may help.
   * @param {Partial<Problem>} [problem]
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

/** @type {(kind: "call" | "event", detail: object) => void} */
export const report = (kind, detail) =>
  traffic.dispatchEvent(Object.assign(new Event(kind), { detail }));

/**
 * @typedef {object} Request
 * @property {object} [json]
 * @property {string} [token]
 * @property {string} [method]
 * @property {AbortSignal} [signal]
 * @property {keyof typeof PATIENCE_MS} [work]
 * @property {boolean} [isRoutine] It is not worth showing to the curious.
 */

/**
 * @template T
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<T>}
 */
async function call(path, { json, token, signal, work = "lookup", ...request } = {}) {
  const { method = json ? "POST" : "GET", isRoutine } = request;
  const [url, body] = [new URL(path, location.href), json && JSON.stringify(json)];
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  let answer;
  let reply;
  try {
    answer = await deliver(url, { method, headers, body }, PATIENCE_MS[work], signal);
    reply = answer.status === 204 ? null : JSON.parse(answer.text);
  } catch {
    throw new ApiError("unreachable", true);
  }
  noteServerTime(answer.headers, answer.sent);
  if (!isRoutine) report("call", { url, method, body, token, reply });
  if (answer.status < 400) return reply;
  throw new ApiError(reply?.code ?? "internal_error", mayPass(answer.status), reply ?? {});
}

/**
 * Sends a request until it has an answer, or the signal is aborted.
 * @template T
 * @param {() => Promise<T>} send
 * @param {AbortSignal} signal
 * @param {(code: string) => void} onTrouble
 * @returns {Promise<T | ApiError>}
 */
export async function insist(send, signal, onTrouble) {
  for (let wait = FIRST_PAUSE_MS; ; wait = Math.min(2 * wait, LONGEST_PAUSE_MS)) {
    const slow = setTimeout(() => signal.aborted || onTrouble("slow"), SLOW_MS);
    const outcome = await send().catch(apiError);
    clearTimeout(slow);
    if (!(outcome instanceof ApiError && outcome.mayPass) || signal.aborted) return outcome;
    onTrouble(outcome.code);
    // The jitter keeps a restarted server's visitors from all coming back at once.
    await pause(wait * (0.5 + Math.random() / 2), signal);
    if (signal.aborted) return outcome;
  }
}

/** @param {string} id */
export const gamePath = (id) => `games/${encodeURIComponent(id)}`;

/** @param {object} fields */
export const query = (fields) =>
  new URLSearchParams(Object.entries(fields).filter(([, value]) => (value ?? null) !== null));

/** @type {(setup: NewGame) => Promise<Game>} */
export const createGame = (json) => call("games", { json, work: "search" });

/** @type {(invite: string, signal: AbortSignal) => Promise<Game>} */
export const previewInvite = (invite, signal) => call("join/preview", { json: { invite }, signal });

/** @type {(request: {invite: string, name: string, token: string}) => Promise<Game>} */
export const joinGame = (json) => call("join", { json });

/** @type {(id: string, request?: Pick<Request, "signal" | "isRoutine">) => Promise<Game>} */
export const readGame = (id, request) => call(gamePath(id), request);

/** @type {(table: Table) => Promise<{seat: Mark | null}>} */
export const checkToken = ({ id, token }) => call(`${gamePath(id)}/seat`, { token });

/** @type {(table: Table, action: string, body: object) => Promise<Game>} */
export const changeGame = ({ id, token, mode }, action, json) =>
  call(`${gamePath(id)}/${action}`, { json, token, work: mode === "ai" ? "search" : "lookup" });

/** @type {(table: Table) => Promise<null>} */
export const deleteGame = ({ id, token }) => call(gamePath(id), { token, method: "DELETE" });

/** @type {(id: string, signal: AbortSignal) => Promise<Review>} */
export const reviewGame = (id, signal) =>
  call(`${gamePath(id)}/review`, { signal, work: "review" });

/** @type {(line: Line, signal: AbortSignal) => Promise<Review>} */
export const reviewLine = (line, signal) =>
  call(`review?${query(line)}`, { signal, work: "review" });

/**
 * @param {Line & {effort?: string, level?: string, seed?: number, strength?: number}} question
 * @param {AbortSignal} signal
 * @returns {Promise<Analysis>}
 */
export const analyse = (question, signal) =>
  call(`best-move?${query(question)}`, { signal, work: "search" });

/**
 * What the rules say of a position.
 * @type {(line: Line, signal?: AbortSignal) => Promise<Position>}
 */
export const judge = (line, signal) => call(`board.json?${query(line)}`, { signal });

/**
 * The same for text that may be a whole file.
 * @type {(line: Line) => Promise<Position>}
 */
export const judgeText = (json) => call("board.json", { json });

/** @type {(line: Line & {depth: number, pruning: boolean}, signal: AbortSignal) => Promise<GameTree>} */
export const traceSearch = (line, signal) => call(`game-tree?${query(line)}`, { signal });

/** @type {(variant: string) => Promise<string[]>} */
export async function listLevels(variant) {
  /** @type {import("openapi").Levels} */
  const { levels } = await call(`levels?${query({ variant })}`);
  return levels.map(({ name }) => name);
}
