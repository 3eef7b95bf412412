// The buttons and the switch under the board.

import { enqueue } from "../model/actions.js";
import { askForHint } from "../model/coach.js";
import { shownPosition } from "../model/position.js";
import { isOver, isPlayer, isStudy, observe, rules, state, update } from "../model/state.js";
import { load, save } from "../model/storage.js";
import { watchAnotherRound } from "../model/watch.js";
import { byId, onPress, setEnabled, setText } from "./dom.js";
import { words } from "./language.js";
import { newGame, resign } from "./leaving.js";

export function mountControls() {
  onPress(byId("hint"), askForHint);
  onPress(byId("undo"), () => enqueue({ kind: "undo", keep: state.cursor ?? undefined }));
  onPress(byId("resign"), resign);
  onPress(byId("rematch"), rematch);
  onPress(byId("again"), newGame);

  const values = byId("values", HTMLInputElement);
  values.checked = load("sessionStorage", "values") === true;
  values.addEventListener("change", () => {
    save("sessionStorage", "values", values.checked);
    update({ showValues: values.checked });
  });
  update({ showValues: values.checked });
  observe(draw);
}

function rematch() {
  if (state.table?.levels) watchAnotherRound();
  else if (state.queue.every(({ kind }) => kind === "read")) enqueue({ kind: "rematch" });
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
  const mayRematch = isOver() && Boolean(isPlayer() || table?.levels);
  const hasAsked = Boolean(game?.rematch) && game?.rematch === table?.seat;
  setEnabled(byId("hint"), shownPosition().turn !== null);
  setEnabled(byId("undo"), mayUndo());
  setEnabled(byId("resign"), isPlayer() && !isOver());
  setText("resign", game?.status === "waiting" ? words.withdraw : words.resign);
  setEnabled(byId("rematch"), !hasAsked);
  byId("resign").hidden = mayRematch || isStudy();
  byId("rematch").hidden = !mayRematch || isStudy();
  setText("rematch", game?.rematch && !hasAsked ? words.acceptRematch : words.rematch);
  byId("hints-switch").hidden = isStudy();
  setText("values-key", rules().solved ? words.valuesKey : words.ranksKey);
  byId("again").classList.toggle("primary", deadEnd !== null);
}
