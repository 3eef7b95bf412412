// The buttons and the switch under the board.

import { enqueue } from "../model/actions.js";
import { askForHint } from "../model/coach.js";
import {
  announce,
  isOver,
  isPlayer,
  observe,
  shownPosition,
  state,
  update,
} from "../model/state.js";
import { load, save } from "../model/storage.js";
import { startGame } from "../model/table.js";
import { ApiError, apiError, changeGame, deleteGame } from "../net/api.js";
import { byId, onPress, setEnabled, setText } from "./dom.js";
import { words } from "./language.js";
import { chosenGame } from "./setup.js";

const dialog = byId("question", HTMLDialogElement);
const subject = () => [state.table?.id, state.game?.round, state.game?.status].join();
let askedAbout = "";

export function mountControls() {
  onPress(byId("hint"), askForHint);
  onPress(byId("undo"), () => enqueue({ kind: "undo", keep: state.cursor ?? undefined }));
  onPress(byId("resign"), resign);
  onPress(byId("rematch"), rematch);
  // The second half of a double click is not a second wish.
  onPress(byId("again"), ({ detail }) => detail < 2 && newGame());

  const values = byId("values", HTMLInputElement);
  values.checked = load("sessionStorage", "values") === true;
  values.addEventListener("change", () => {
    save("sessionStorage", "values", values.checked);
    update({ showValues: values.checked });
  });
  update({ showValues: values.checked });
  observe(draw);
}

/**
 * The question goes with the game that it is about.
 * @param {string} question
 * @param {string} answer
 * @returns {Promise<boolean>}
 */
function agrees(question, answer) {
  setText("question-text", question);
  setText("agree", answer);
  askedAbout = subject();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/** While nobody has joined, there is only an invitation to give up. */
async function resign() {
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

function rematch() {
  if (!state.queue.length) enqueue({ kind: "rematch" });
  if (state.table?.levels) update({ playing: true });
}

/** Says whether it started one. A friend is not left waiting at the old one. */
export async function newGame() {
  if (!byId("setup", HTMLFormElement).reportValidity()) return false;
  const { table, game } = state;
  if (table?.mode === "friend" && game?.turn && isPlayer()) {
    if (!(await agrees(words.askLeave, words.resign))) return false;
    const outcome = await changeGame(table, "resign", { mark: table.seat }).catch(apiError);
    // A game that has ended or gone meanwhile leaves nobody waiting either.
    if (outcome instanceof ApiError && !["game_over", "game_not_found"].includes(outcome.code)) {
      announce(outcome.code);
      return false;
    }
  }
  return startGame(chosenGame());
}

/** Whether there is a move of the visitor's own to take back, at or before the one on screen. */
function mayUndo() {
  const { game, table, cursor, queue } = state;
  if (!game || !table || !isPlayer() || game.refereed) return false;
  if (game.status === "resigned" || game.status === "timeout") return false;
  const moves = game.moves.slice(0, cursor === null ? undefined : cursor + 1);
  if (table.mode === "friend") {
    const isLatest = moves.length === game.moves.length && !queue.length;
    return !game.protected && isLatest && moves.at(-1)?.mark === table.seat;
  }
  return queue.some(({ cell }) => cell) || moves.some(({ mark }) => mark === (table.seat ?? mark));
}

function draw() {
  const { game, table, deadEnd } = state;
  // The corner script plays only as first mover, and a rematch of two AIs would make it the second.
  const aisGoOn = table?.levels && table.levels.X !== "corner";
  const mayRematch = isOver() && Boolean(isPlayer() || (aisGoOn && !deadEnd));
  const hasAsked = Boolean(game?.rematch) && game?.rematch === table?.seat;
  setEnabled(byId("hint"), shownPosition().turn !== null);
  setEnabled(byId("undo"), mayUndo());
  setEnabled(byId("resign"), isPlayer() && !isOver());
  setText("resign", game?.status === "waiting" ? words.withdraw : words.resign);
  if (askedAbout !== subject()) dialog.close();
  setEnabled(byId("rematch"), !hasAsked);
  byId("resign").hidden = mayRematch;
  byId("rematch").hidden = !mayRematch;
  setText("rematch", game?.rematch && !hasAsked ? words.acceptRematch : words.rematch);
  byId("ranks-key").hidden = game?.rules.solved !== false;
  byId("again").classList.toggle("primary", deadEnd !== null);
}
