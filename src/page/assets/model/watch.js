// A game of two AIs. The page asks for each move and keeps the game itself, since the server would
// take whoever sends a stored game's moves for a person.

/** @import { Choice, Match, Position, Table } from "../types.js" */

import { ApiError, analyse, judge } from "../net/api.js";
import { showAddress } from "./links.js";
import { lineOf } from "./position.js";
import { announce, FOR_ONE_COURSE, other, persist, side, state, update } from "./state.js";
import { newId } from "./table.js";
import { track } from "./track.js";

const newSeed = () => Math.floor(Math.random() * 2 ** 32);

/** @type {(variant: string, levels: Match["levels"], strength?: number) => ReturnType<Choice>} */
export async function gameOfAis(variant, levels, strength) {
  const game = await judge({ variant });
  const match = { levels, strength, seed: newSeed(), tally: { x: 0, o: 0, draws: 0 } };
  return { table: { id: newId(), mode: "watch", line: lineOf(game), match }, game };
}

/** Two AIs move only when the page lets them, so a paused game has no result to give away. */
export const aisCanMove = () => Boolean(state.table?.match && state.game?.turn);

/** @param {AbortSignal} signal */
async function oneMoveOn(signal) {
  const { game, table } = state;
  if (!game?.turn || !table?.match) return null;
  const { levels, seed, strength } = table.match;
  const level = levels[game.turn];
  const ai = { level, seed, strength: level === "expert" ? strength : undefined };
  const { ai_move } = await analyse({ ...lineOf(game), ...ai, effort: "none" }, signal);
  return ai_move && judge(lineOf(game, [...game.moves, ai_move]), signal);
}

/** The next move is fetched ahead, so that nothing that a button does has a reply to wait for. */
export function startWatching() {
  track(
    () => (aisCanMove() ? [state.table?.match?.seed, state.game?.moves.length].join() : ""),
    oneMoveOn,
    (upcoming) => update({ upcoming }),
  );
}

/** @type {(game: Position, seed?: number) => void} */
export function showWatched(game, seed) {
  if (!state.table?.match) return;
  const { match } = state.table;
  const tally = { ...match.tally };
  if (!game.turn) tally[game.winner ? side(game.winner) : "draws"] += 1;
  /** @type {Table} */
  const table = {
    ...state.table,
    line: lineOf(game),
    match: { ...match, tally, seed: seed ?? match.seed },
  };
  showAddress(table, "replaceState");
  update({ ...FOR_ONE_COURSE, table, game });
}

export async function watchAnotherRound() {
  const { game, table, stay } = state;
  if (!game?.start.turn) return;
  // The corner script plays only as first mover.
  const turn = table?.match?.levels.X === "corner" ? "X" : other(game.start.turn);
  const next = await persist(() => judge({ variant: game.variant, turn }, stay), stay);
  if (stay.aborted || state.game !== game) return;
  if (next instanceof ApiError) return announce(next.code);
  showWatched(next, newSeed());
  update({ playing: true });
}
