// The running score of this tab, kept apart for each mode.

import { byId, element, onPress, setChildren } from "./dom.js";
import { words } from "./language.js";
import { isOver, observe, state } from "./state.js";
import { load, save } from "./storage.js";

/** @typedef {"first" | "draw" | "second" | "uncounted"} Result */

/** Results by mode and game id, so that neither a reload nor an undo counts a game twice. */
const results = /** @type {Record<string, Record<string, Result>>} */ (
  load("sessionStorage", "results") ?? {}
);

export function mountScore() {
  onPress(byId("reset"), () => {
    const { table } = state;
    if (table) results[table.mode] = isOver() ? { [table.id]: "uncounted" } : {};
    draw();
  });
  observe(draw);
}

function draw() {
  const { table, game, cursor } = state;
  if (!table || !game) return;
  const games = results[table.mode] ?? {};
  results[table.mode] = games;
  if (!isOver()) delete games[game.id];
  else if (cursor === null) games[game.id] ??= resultFor(table.seat ?? "X", game.winner);
  save("sessionStorage", "results", results);

  const rival = table.mode === "ai" ? words.ai : words.opponent;
  const [first, second] = table.seat ? [words.you, rival] : [words.wins("X"), words.wins("O")];
  const columns = Object.entries({ first, draw: words.draws, second }).map(([result, name]) => ({
    name,
    count: Object.values(games).filter((other) => other === result).length,
  }));
  setChildren(byId("score"), JSON.stringify(columns), () =>
    columns.flatMap(({ name, count }) => [element("dt", name), element("dd", String(count))]),
  );
}

/** @type {(first: string, winner: string | null) => Result} */
function resultFor(first, winner) {
  if (!winner) return "draw";
  return winner === first ? "first" : "second";
}
