// A game of two AIs. The page asks for each move and keeps the game itself, since the server would
// take whoever sends a stored game's moves for a person.

/** @import { Analysis, Game, Mark } from "../types.js" */

import { analyse, judge } from "../net/api.js";
import { cellsOf, lineOf } from "./position.js";
import { other, side, state, update } from "./state.js";
import { keep } from "./table.js";
import { track } from "./track.js";

const newSeed = () => Math.floor(Math.random() * 2 ** 32);

/** @param {Analysis} position */
function standing({ turn, status, winner, winning_lines, forbidden }) {
  return { turn, status, winner, winning_lines, forbidden };
}

/**
 * @param {string} variant
 * @param {Record<Mark, string>} levels
 * @param {number} [strength]
 * @returns {Promise<Game>}
 */
export async function gameOfAis(variant, levels, strength) {
  const empty = await judge({ variant, moves: [] });
  const { board, turn, next_board, rules } = empty;
  return {
    ...{ id: "", version: 0, variant: empty.variant, rules, start: { board, turn, next_board } },
    ...{ x: levels.X, o: levels.O, strength, seed: newSeed(), names: { x: null, o: null } },
    ...{ protected: false, refereed: false, move_seconds: null, deadline: null },
    ...{ round: 1, tally: { x: 0, o: 0, draws: 0 }, rematch: null },
    ...{ ...standing(empty), legal_moves: [], moves: [], ai_move: null },
  };
}

/** Two AIs move only when the page lets them, so a paused game has no result to give away. */
export const aisCanMove = () => Boolean(state.table?.levels && state.game?.turn && !state.deadEnd);

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Game | null>}
 */
async function oneMoveOn(signal) {
  const { game, table } = state;
  if (!game?.turn) return null;
  const level = table?.levels?.[game.turn];
  const ai = { level, seed: game.seed, strength: level === "expert" ? game.strength : null };
  const { ai_move } = await analyse({ ...lineOf(game), ...ai, effort: "none" }, signal);
  if (!ai_move) return null;
  const after = await judge(lineOf(game, [...cellsOf(game), ai_move.cell]), signal);
  const tally = { ...game.tally };
  if (!after.turn) tally[after.winner ? side(after.winner) : "draws"] += 1;
  return { ...game, ...standing(after), tally, moves: [...game.moves, ai_move] };
}

/** The next move is fetched ahead, so that nothing that a button does has a reply to wait for. */
export function startWatching() {
  track(
    () => (aisCanMove() ? [state.game?.seed, state.game?.moves.length].join() : ""),
    oneMoveOn,
    (upcoming) => update({ upcoming }),
  );
}

/** @param {Game} game */
export function showWatched(game) {
  if (state.table) keep(Object.assign(state.table, { game }));
  update({ game, upcoming: null, cursor: null, hintFor: "", deepFor: "" });
}

export function watchAnotherRound() {
  const { game, table } = state;
  if (!game?.start.turn) return;
  // The corner script plays only as first mover.
  const turn = table?.levels?.X === "corner" ? "X" : other(game.start.turn);
  showWatched({
    ...{ ...game, seed: newSeed(), round: game.round + 1, start: { ...game.start, turn } },
    ...{ turn, status: "in_progress", winner: null, winning_lines: [], moves: [] },
  });
  update({ playing: true });
}
