// Following a game as it changes.
//
// A browser holds only six connections to a host, over all its tabs. So only the tab that was used
// last has the event stream. The others, and one whose stream has failed, ask from time to time.

/** @import { Game } from "../types.js" */

import { ApiError, apiError, gamePath, readGame, traffic } from "./api.js";

/** The server pings every 15 s. */
const SILENCE_LIMIT_MS = 20_000;
const POLL_MS = 1000;
const HIDDEN_POLL_MS = 5000;
const STREAM_RETRY_MS = 5000;

/**
 * @param {string} id
 * @param {{game: (game: Game) => void, dropped: () => void, gone: () => void}} on
 * @returns {() => void} Stops following.
 */
export function follow(id, on) {
  const tabs = new BroadcastChannel("tictactoe.stream");
  const ending = new AbortController();
  /** @type {EventSource | undefined} */
  let source;
  let [timer, nextTry, claimedAt] = [0, 0, 0];

  function hangUp() {
    source?.close();
    source = undefined;
    clearTimeout(timer);
  }

  function stop() {
    ending.abort();
    tabs.close();
    hangUp();
  }

  function claim() {
    if (source) return;
    claimedAt = Date.now();
    tabs.postMessage(claimedAt);
    connect();
  }

  function connect() {
    hangUp();
    nextTry = Date.now() + STREAM_RETRY_MS;
    timer = setTimeout(poll, STREAM_RETRY_MS);
    source = new EventSource(`${gamePath(id)}/events`);
    // EventSource gives up for good on any error status, and does not tell which it was.
    source.addEventListener("error", poll);
    for (const name of ["game", "ping", "gone"]) {
      source.addEventListener(name, ({ data }) => {
        traffic.dispatchEvent(new CustomEvent("event", { detail: { name, data } }));
        clearTimeout(timer);
        timer = setTimeout(poll, SILENCE_LIMIT_MS);
        if (name === "game") on.game(JSON.parse(data));
        if (name === "gone") poll();
      });
    }
  }

  async function poll() {
    hangUp();
    const outcome = await readGame(id).catch(apiError);
    if (ending.signal.aborted || source) return;
    const hasFailed = outcome instanceof ApiError;
    if (hasFailed && outcome.code === "game_not_found") {
      stop();
      return on.gone();
    }
    if (hasFailed) on.dropped();
    else on.game(outcome);
    if (claimedAt && !hasFailed && Date.now() >= nextTry) return connect();
    clearTimeout(timer);
    timer = setTimeout(poll, document.hidden ? HIDDEN_POLL_MS : POLL_MS);
  }

  tabs.addEventListener("message", ({ data }) => {
    if (data < claimedAt) return;
    claimedAt = 0;
    if (source) poll();
  });
  addEventListener("focus", claim, { signal: ending.signal });
  claim();
  return stop;
}
