// Following a game's event stream, through dropped and silently dead connections.

/** @import { Game } from "./types.js" */

import { apiError, gamePath, readGame } from "./api.js";

/** The server pings every 15 s. */
const SILENCE_LIMIT_MS = 20_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 8000;

/**
 * @param {string} id
 * @param {{game: (game: Game) => void, dropped: () => void, gone: () => void}} on
 * @returns {() => void} Stops following.
 */
export function follow(id, on) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let pause = FIRST_PAUSE_MS;
  let stopped = false;

  function hangUp() {
    source?.close();
    clearTimeout(timer);
  }

  function heard() {
    clearTimeout(timer);
    timer = setTimeout(recover, SILENCE_LIMIT_MS);
  }

  function connect() {
    source = new EventSource(`${gamePath(id)}/events`);
    heard();
    source.addEventListener("ping", heard);
    source.addEventListener("error", recover);
    source.addEventListener("game", ({ data }) => {
      heard();
      pause = FIRST_PAUSE_MS;
      on.game(JSON.parse(data));
    });
    source.addEventListener("gone", () => {
      hangUp();
      on.gone();
    });
  }

  // EventSource gives up for good on any error status, and does not tell which it was.
  async function recover() {
    hangUp();
    on.dropped();
    const fault = await readGame(id).then(() => null, apiError);
    if (stopped) return;
    if (fault?.code === "game_not_found") return on.gone();
    // The jitter keeps a restarted server's visitors from all coming back at once.
    timer = setTimeout(connect, pause * (0.5 + Math.random() / 2));
    pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
  }

  connect();
  return () => {
    stopped = true;
    hangUp();
  };
}
