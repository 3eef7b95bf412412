// Sending the visitor's wishes one after another, until it is known what came of each.

/** @import { Action, Game, Table } from "../types.js" */

import { ApiError, changeGame, insist, readGame } from "../net/api.js";
import { announce, state, update } from "./state.js";

/** @param {Action} action */
export function enqueue(action) {
  const { table, queue } = state;
  if (!table) return;
  update({ queue: [...queue, action], aim: null, notice: queue.length ? state.notice : null });
  if (!queue.length) work(table);
}

/**
 * Shows what the server says of the game, and points out what somebody else has done to it.
 * @param {Game} game
 */
export function accept(game) {
  const before = state.game;
  if (!before || JSON.stringify(game) === JSON.stringify(before)) return;
  const course = (/** @type {Game} */ { round, moves }) => JSON.stringify([round, moves]);
  update(
    course(game) === course(before) ? { game } : { game, cursor: null, hintFor: "", deepFor: "" },
  );
  if (game.version !== before.version) update({ aim: null });
  if (state.queue.length) return;
  if (before.status === "waiting" && game.status !== "waiting") {
    announce("joined");
    // On a phone the host is still looking at the invitation, far below the board.
    scrollTo({ top: 0 });
  }
  if (game.round === before.round && game.moves.length < before.moves.length) announce("undone");
}

/** @param {Table} table */
async function work(table) {
  while (state.table === table && state.queue[0] && state.game) {
    const action = state.queue[0];
    const isDone = await perform(table, state.game, action);
    if (state.table !== table) return;
    // What was lined up behind a failure was meant for a game that never came about.
    if (!isDone) update({ queue: [] });
    else if (state.game.moves.length <= (action.keep ?? Infinity)) {
      update({ queue: state.queue.slice(1) });
    }
  }
}

/**
 * The version makes it safe to send again while the outcome is unknown.
 * @param {Table} table
 * @param {Game} game
 * @param {Action} action
 */
async function perform(table, game, { kind, cell, mark }) {
  const body = { cell, mark, version: game.version };
  const send = () => (kind === "read" ? readGame(table.id) : changeGame(table, kind, body));
  const isWanted = () => state.table === table;
  let wasInDoubt = false;
  const outcome = await insist(send, isWanted, (code) => {
    wasInDoubt = kind !== "read";
    announce(wasInDoubt ? "unconfirmed" : code);
  });
  if (!isWanted()) return false;

  const latest = outcome instanceof ApiError ? outcome.problem.game : outcome;
  const isOvertaken = state.game !== game && (latest?.version ?? 0) < (state.game?.version ?? 0);
  if (latest && !isOvertaken) accept(latest);
  // A move whose reply was lost is stale once the opponent has answered it.
  const played = latest?.round === game.round && latest.moves[game.moves.length];
  const isOnBoard = wasInDoubt && played && played.cell === cell;
  if (outcome instanceof ApiError && !isOnBoard) {
    if (outcome.code === "game_not_found") update({ deadEnd: outcome.code, notice: null });
    else announce(outcome.code);
    return false;
  }
  if (wasInDoubt) announce("counted");
  return true;
}
