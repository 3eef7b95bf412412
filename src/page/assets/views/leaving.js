// Giving a game up: by resigning, by withdrawing its invitation, or for a new one.

/** @import { Table } from "../types.js" */

import { enqueue } from "../model/actions.js";
import { announce, isPlayer, isStudy, state, update } from "../model/state.js";
import { announceFault, startGame } from "../model/table.js";
import { ApiError, apiError, changeGame, deleteGame } from "../net/api.js";
import { byId } from "./dom.js";
import { words } from "./language.js";
import { agrees } from "./question.js";
import { chosenGame } from "./setup.js";

/** While nobody has joined, there is only an invitation to give up. */
export async function resign() {
  const { table, game } = state;
  // Of two people at one device, the one to move gives up.
  const mark = table?.seat ?? game?.turn;
  if (!table || !mark) return;
  if (game?.status !== "waiting") {
    if (await agrees(words.askResign(mark), words.resign)) enqueue({ kind: "resign", mark });
  } else if (await agrees(words.askWithdraw, words.withdraw)) {
    const fault = await deleteGame(table).catch(apiError);
    if (fault) announce(fault.code);
  }
}

/** Says whether it started one. A friend is not left waiting at the old one. */
export async function newGame() {
  if (!byId("setup", HTMLFormElement).reportValidity()) return false;
  const { table, game } = state;
  if (!table || !game?.turn || !isPlayer() || isStudy()) return start();
  if (table.mode === "friend") {
    return (await agrees(words.askLeave, words.resign)) && start(() => resignFrom(table));
  }
  const hasPlayed = game.moves.some(({ mark }) => mark === (table.seat ?? mark));
  return (!hasPlayed || (await agrees(words.askAbandon, words.newGame))) && start();
}

/** @param {() => Promise<boolean>} [giveUp] */
function start(giveUp) {
  const choice = chosenGame();
  /** @param {ApiError} fault */
  function onFault(fault) {
    if (choice.place.mode !== "study" || !fault.problem.field) return announceFault(fault);
    update({ pasteFault: fault });
    byId("paste-fault").scrollIntoView({ block: "nearest" });
  }
  return startGame(choice, { giveUp, onFault });
}

/** @param {Table} table */
async function resignFrom(table) {
  const outcome = await changeGame(table, "resign", { mark: table.seat }).catch(apiError);
  // A refusal means that the game has ended or gone, or that the seat is not the visitor's.
  const hasFailed = outcome instanceof ApiError && outcome.mayPass;
  if (hasFailed) announce(outcome.code);
  return !hasFailed;
}
