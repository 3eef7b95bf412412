// Sending the visitor's wish, until it is known what came of it.
//
// There is one at a time, since only the server's reply tells what may follow.

/** @import { Action, Round, Table } from "../types.js" */

import { ApiError, changeGame, deleteGame } from "../net/api.js";
import { announce, isPlayer, isStudy, persist, state, update } from "./state.js";
import { changeStudy } from "./study.js";
import { accept, loseGame } from "./table.js";

/** @param {Action} action */
export async function act(action) {
  const { table, stay } = state;
  if (!table || state.pending) return;
  update({ pending: action, aim: null, notice: null });
  if (isStudy()) await changeStudy(action);
  else {
    let goesOn = true;
    while (goesOn && state.game) {
      const isDone = await perform(table, state.game, action);
      goesOn = isDone && state.game.moves.length > (action.keep ?? Infinity);
    }
  }
  if (!stay.aborted) update({ pending: null });
}

/**
 * The version makes it safe to send again while the outcome is unknown.
 * @param {Table} table
 * @param {Round} game
 * @param {Action} action
 */
async function perform(table, game, { kind, cell, mark }) {
  const { stay } = state;
  let wasInDoubt = false;
  const send = () => changeGame(table, kind, { cell, mark, version: game.version });
  const outcome = await persist(send, stay, () => {
    wasInDoubt = true;
    return "unconfirmed";
  });
  if (stay.aborted) return false;

  const latest = outcome instanceof ApiError ? outcome.problem.game : outcome;
  const isOvertaken = state.game !== game && (latest?.version ?? 0) < (state.game?.version ?? 0);
  if (latest && !isOvertaken) accept(latest);
  // A move that was sent twice is stale once the opponent has answered it.
  const played = latest && latest.round === game.round && latest.moves[game.moves.length];
  if (outcome instanceof ApiError && !(played && played.cell === cell)) {
    if (outcome.code === "game_not_found") loseGame();
    else announce(outcome.code);
    return false;
  }
  if (wasInDoubt) announce("counted");
  return true;
}

/** Whether there is a move of the visitor's own to take back, at or before the one on screen. */
export function mayUndo() {
  const { game, table, cursor, pending } = state;
  if (!game || !table || !isPlayer() || game.refereed || pending) return false;
  if (game.status === "resigned" || game.status === "timeout") return false;
  const end = cursor === null ? game.moves.length : cursor + 1;
  const moves = game.moves.slice(game.opening_moves, end);
  if (table.mode === "friend") {
    return !game.protected && end === game.moves.length && moves.at(-1)?.mark === table.seat;
  }
  return moves.some(({ mark }) => mark === (table.seat ?? mark));
}

/** Only a host can, and only until somebody has joined. */
export const mayWithdraw = () =>
  isPlayer() && state.game?.status === "waiting" && state.game.version === 0;

export async function withdraw() {
  const { table, stay } = state;
  if (!table) return;
  const fault = await persist(() => deleteGame(table), stay);
  if (stay.aborted) return;
  if (fault && fault.code !== "game_not_found") return announce(fault.code);
  loseGame();
  update({ deadEnd: "withdrawn" });
}
