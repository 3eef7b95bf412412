// The buttons and the switch under the board.

import { askForHint } from "./coach.js";
import { byId, onPress, setEnabled, setText } from "./dom.js";
import { words } from "./language.js";
import { replay, step } from "./replay.js";
import { isOver, isPlayer, observe, shownPosition, state, update } from "./state.js";
import { load, save } from "./storage.js";
import { resign, startGame, undo } from "./table.js";

export function mountControls() {
  onPress(byId("hint"), askForHint);
  // The second half of a double click is not a second wish.
  for (const [id, action] of Object.entries({ undo, resign, again: startGame })) {
    onPress(byId(id), ({ detail }) => detail < 2 && action());
  }
  onPress(byId("back"), () => step(-1));
  onPress(byId("forward"), () => step(1));
  onPress(byId("play"), () => (state.replaying ? step(0) : replay()));

  const values = byId("values", HTMLInputElement);
  values.checked = load("sessionStorage", "values") === true;
  values.addEventListener("change", () => {
    save("sessionStorage", "values", values.checked);
    update({ showValues: values.checked });
  });
  update({ showValues: values.checked });
  observe(draw);
}

function draw() {
  const { game, table, cursor } = state;
  const humanHasMoved = game?.moves.some(({ mark }) => mark === (table?.seat ?? mark)) ?? false;
  const mayUndo = !(table?.mode === "friend" && game?.protected) && game?.status !== "resigned";
  setEnabled(byId("hint"), shownPosition().turn !== null);
  setEnabled(byId("undo"), isPlayer() && mayUndo && humanHasMoved);
  setEnabled(byId("resign"), isPlayer() && !isOver());
  byId("again").classList.toggle("primary", state.gone || (isOver() && cursor === null));

  byId("playback").hidden = !isOver() || game?.moves.length === 0;
  setEnabled(byId("back"), cursor !== 0);
  setEnabled(byId("forward"), cursor !== null);
  const idle = cursor === null ? words.replay : words.play;
  setText("play", state.replaying ? words.pause : idle);
}
