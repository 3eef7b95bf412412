// Following a game as it changes.
//
// The event stream brings a change at once. But it can stall without a sign, and a browser holds only
// six connections to a host, over all its tabs. So every tab also asks from time to time, and only
// the tab that was used last has the stream.

/** @import { Game } from "../types.js" */

import { ApiError, apiError, gamePath, readGame, report } from "./api.js";
import { network, pause } from "./delivery.js";

const POLL_MS = 1000;
/** While the tab is hidden, or nobody is to move. */
const IDLE_POLL_MS = 3000;
/** After so long without an answer to a poll, the visitor is warned. */
const SILENCE_MS = 1500;
const STREAM_RETRY_MS = 3000;

/**
 * @typedef {object} Follower
 * @property {() => {version?: number, turn: string | null} | null} current What it has now.
 * @property {(game: Game) => void} accept
 * @property {(isConnected: boolean) => void} connected
 * @property {() => void} gone
 */

/** @type {(id: string, follower: Follower, signal: AbortSignal) => Promise<void>} */
export async function follow(id, follower, signal) {
  const isNewer = (/** @type {Game} */ game) => game.version >= (follower.current()?.version ?? 0);
  const stream = openStream(id, (game) => isNewer(game) && follower.accept(game), signal);
  for (;;) {
    await pause(follower.current()?.turn && !document.hidden ? POLL_MS : IDLE_POLL_MS, signal);
    if (signal.aborted) return;
    const [before, isBehind] = [follower.current(), stream.isBehind(follower.current()?.version)];
    const silence = setTimeout(() => follower.connected(false), SILENCE_MS);
    const game = await readGame(id, { signal, isRoutine: true }).catch(apiError);
    clearTimeout(silence);
    if (signal.aborted) return;
    if (game instanceof ApiError && game.code === "game_not_found") {
      stream.close();
      return follower.gone();
    }
    follower.connected(!(game instanceof ApiError));
    if (game instanceof ApiError) continue;
    // An older version has been overtaken meanwhile, or else the store has lost a change.
    if (isNewer(game) || follower.current() === before) follower.accept(game);
    if (isBehind && stream.isBehind(before?.version)) stream.close();
    stream.keepOpen();
  }
}

/** @type {(id: string, onGame: (game: Game) => void, signal: AbortSignal) => Stream} */
function openStream(id, onGame, signal) {
  const tabs = new BroadcastChannel("tictactoe.stream");
  /** @type {EventSource | undefined} */
  let source;
  let [nextTry, claimedAt, version] = [0, 0, -1];

  function close() {
    source?.close();
    source = undefined;
  }

  function keepOpen() {
    if (source || !claimedAt || Date.now() < nextTry) return;
    nextTry = Date.now() + STREAM_RETRY_MS;
    source = new EventSource(`${gamePath(id)}/events`);
    source.addEventListener("error", close);
    for (const name of ["game", "ping", "gone"]) {
      source.addEventListener(name, ({ data }) => {
        report("event", { name, data });
        version = JSON.parse(data).version ?? version;
        if (name === "game") onGame(JSON.parse(data));
      });
    }
  }

  function claim() {
    [claimedAt, nextTry] = [Date.now(), 0];
    tabs.postMessage(claimedAt);
    keepOpen();
  }

  tabs.addEventListener("message", ({ data }) => {
    if (data < claimedAt) return;
    claimedAt = 0;
    close();
  });
  addEventListener("focus", claim, { signal });
  network.addEventListener("stall", close, { signal });
  signal.addEventListener("abort", () => [close(), tabs.close()]);
  claim();
  return { close, keepOpen, isBehind: (known = 0) => version < known };
}

/** @typedef {{close(): void, keepOpen(): void, isBehind(version?: number): boolean}} Stream */
