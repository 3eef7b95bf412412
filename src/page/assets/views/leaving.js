// Giving a game up, by resigning or by withdrawing its invitation, and leaving it for a new one.

import { act, withdraw } from "../model/actions.js";
import { isShared } from "../model/list.js";
import { isPlayer, state, update } from "../model/state.js";
import { variantThatFits } from "../model/study.js";
import { announceFault, startGame } from "../model/table.js";
import { byId } from "./dom.js";
import { words } from "./language.js";
import { agrees } from "./question.js";
import { chosenGame, pastedText } from "./setup.js";

/** While nobody has joined, there is only an invitation to give up. */
export async function resign() {
  const { table, game } = state;
  // Of two people at one device, the one to move gives up.
  const mark = table?.seat ?? game?.turn;
  if (!mark) return;
  if (game?.status !== "waiting") {
    if (await agrees(words.askResign(mark), words.resign)) act({ kind: "resign", mark });
  } else if (await agrees(words.askWithdraw, words.withdraw)) withdraw();
}

/** Says whether it started one. The old game stays in the list, but its clock would not wait. */
export async function newGame() {
  if (!byId("setup", HTMLFormElement).reportValidity()) return false;
  const { table, game } = state;
  const isTimed = table && isShared(table) && isPlayer() && game?.turn && game.move_seconds;
  if (isTimed && !(await agrees(words.askLeave, words.newGame))) return false;
  const text = pastedText();
  return startGame(chosenGame(), async (error) => {
    if (text === undefined || error.mayPass) return announceFault(error);
    update({ pasteFault: { error, fits: await variantThatFits(text, error) } });
    byId("paste-fault").scrollIntoView({ block: "nearest" });
  });
}
