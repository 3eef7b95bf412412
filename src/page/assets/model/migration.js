// Takes the seats and the latest games into the list, as release 1.2.0 has stored them.

/** @import { Match, Round, Table } from "../types.js" */
/** @typedef {Table & {levels?: Match["levels"], game?: Round}} EarlierTable */

import { keyOf, remember } from "./list.js";
import { lineOf } from "./position.js";
import { load, save } from "./storage.js";

export function adoptEarlierTables() {
  const seats = /** @type {Table[]} */ (load("localStorage", "hosted") ?? []);
  for (const seat of seats.toReversed()) remember({ ...seat, isByLink: true });
  save("localStorage", "hosted", null);
  for (const shelf of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    const earlier = /** @type {EarlierTable | null} */ (load(shelf, "table"));
    if (!earlier) continue;
    const table = converted(earlier);
    remember(table);
    if (shelf === "sessionStorage") save(shelf, "tab", keyOf(table));
    save(shelf, "table", null);
  }
}

/** @type {(earlier: EarlierTable) => Table} A study was a stored game with both seats. */
function converted({ id, mode, seat, levels, game }) {
  if (!levels || !game?.tally) return { id, mode: mode === "ai" ? mode : "local", seat };
  const [seed, strength] = [game.seed ?? 0, game.strength ?? undefined];
  return {
    id: `${seed}`,
    mode,
    line: lineOf(game),
    match: { levels, seed, strength, tally: game.tally },
  };
}
