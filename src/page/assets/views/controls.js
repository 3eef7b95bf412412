// The buttons and the switches under the board.

import { act, mayUndo, mayWithdraw } from "../model/actions.js";
import { askForHint } from "../model/coach.js";
import { shownTurn } from "../model/position.js";
import { isOver, isPlayer, isStudy, observe, rules, state, update } from "../model/state.js";
import { load, save } from "../model/storage.js";
import { watchAnotherRound } from "../model/watch.js";
import { byId, onPress, setEnabled, setText } from "./dom.js";
import { words } from "./language.js";
import { newGame, resign } from "./leaving.js";

export function mountControls() {
  onPress(byId("hint"), askForHint);
  onPress(byId("undo"), () => act({ kind: "undo", keep: state.cursor ?? undefined }));
  onPress(byId("resign"), resign);
  onPress(byId("rematch"), rematch);
  onPress(byId("again"), newGame);
  mountSwitch("values", (showValues) => update({ showValues }));
  mountSwitch("numbers", (showNumbers) => update({ showNumbers }));
  observe(draw);
}

/** @type {(id: string, apply: (isOn: boolean) => void) => void} A reload leaves it as it is. */
function mountSwitch(id, apply) {
  const input = byId(id, HTMLInputElement);
  input.checked = load("sessionStorage", id) === true;
  input.addEventListener("change", () => {
    save("sessionStorage", id, input.checked);
    apply(input.checked);
  });
  apply(input.checked);
}

const rematch = () => (state.table?.match ? watchAnotherRound() : act({ kind: "rematch" }));

function draw() {
  const { game, table, deadEnd, pending } = state;
  const mayRematch = isOver() && Boolean(isPlayer() || table?.match);
  const hasAsked = Boolean(game?.rematch) && game?.rematch === table?.seat;
  setEnabled(byId("hint"), shownTurn() !== null);
  setEnabled(byId("undo"), mayUndo());
  setEnabled(byId("resign"), isPlayer() && !isOver() && !pending);
  setText("resign", game?.status === "waiting" ? words.withdraw : words.resign);
  setEnabled(byId("rematch"), !hasAsked && !pending);
  const isStuckWaiting = game?.status === "waiting" && !mayWithdraw();
  byId("resign").hidden = mayRematch || isStudy() || isStuckWaiting;
  byId("rematch").hidden = !mayRematch || isStudy();
  setText("rematch", game?.rematch && !hasAsked ? words.acceptRematch : words.rematch);
  byId("hints-switch").hidden = isStudy();
  byId("numbers-switch").hidden = !(isStudy() || isOver() || state.showNumbers);
  setText("values-key", rules().solved ? words.valuesKey : words.ranksKey);
  byId("again").classList.toggle("primary", deadEnd !== null);
}
