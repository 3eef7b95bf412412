// Keeping an eye on the visitor's games with others, while they are not on the board.

/** @import { Entry } from "../types.js" */

import { ApiError, apiError, readGame } from "../net/api.js";
import { entries, entryOf, forget, isLive, isShared, keyOf, remember, summaryOf } from "./list.js";
import { isOver, state, update } from "./state.js";
import { load, save } from "./storage.js";

const POLL_MS = 2000;
/** For so long after a round, a friend may well ask for another. */
const REMATCH_MS = 3_600_000;

/** @param {Entry} entry */
const isElsewhere = (entry) => !state.table || keyOf(entry) !== keyOf(state.table);

/** @param {Entry} entry */
function needsTheVisitor({ summary, seat, seen = 0, dismissed }) {
  const isOnTheClock = summary?.deadline && summary.turn === seat && summary.version !== dismissed;
  return isOnTheClock || (summary?.version ?? 0) > seen;
}

/** The games that have changed since the visitor saw them, or in which their clock is running. */
export const news = () =>
  entries().filter((entry) => isShared(entry) && isElsewhere(entry) && needsTheVisitor(entry));

/** @param {Entry} entry */
export function dismiss(entry) {
  remember(entry, { seen: entry.summary?.version, dismissed: entry.summary?.version });
  update({});
}

/** @param {Entry} entry */
async function refresh(entry) {
  const game = await readGame(entry.id, { isRoutine: true }).catch(apiError);
  const now = entryOf(entry);
  if (!now || !isElsewhere(now)) return;
  if (!(game instanceof ApiError)) {
    if (game.version === now.summary?.version) return;
    // A seat that was taken over from an earlier release has no news of a game that is done with.
    const isOld = !now.summary && isOver(game) && !game.rematch;
    remember(now, { summary: summaryOf(game), seen: isOld ? game.version : now.seen });
  } else if (game.code === "game_not_found") forget(now);
  update({});
}

/** Reads every game that others may have changed, or that may have expired. */
export async function catchUp() {
  const isDue = (/** @type {Entry} */ { summary }) =>
    !summary || Date.parse(summary.expires_at ?? "") < Date.now();
  const stored = entries().filter(({ line }) => !line);
  await Promise.all(stored.filter((it) => isShared(it) || isDue(it)).map(refresh));
}

export function startWatchingForNews() {
  const mayChange = (/** @type {Entry} */ entry) =>
    isLive(entry) || (isShared(entry) && Date.now() - (entry.usedAt ?? 0) < REMATCH_MS);
  async function poll() {
    const watched = entries().filter((entry) => mayChange(entry) && isElsewhere(entry));
    // One tab asks for all of them.
    const sinceLast = Math.abs(Date.now() - Number(load("localStorage", "polledAt")));
    if (watched.length && sinceLast > POLL_MS * 0.9) {
      save("localStorage", "polledAt", Date.now());
      await Promise.all(watched.map(refresh));
    }
    setTimeout(poll, POLL_MS);
  }
  poll();
}
