// The two players, the server's tally, and the clock.

/** @import { Game, Mark } from "../types.js" */

import { isStudy, observe, side, state } from "../model/state.js";
import { colourOf } from "../model/stones.js";
import { timeLeft } from "../net/clock.js";
import { byId, setText } from "./dom.js";
import { words } from "./language.js";
import { FULL_STRENGTH } from "./setup.js";

const TICK_MS = 200;
/** @type {Mark[]} */
const MARKS = ["X", "O"];

export function mountScore() {
  observe(draw);
  setInterval(drawClocks, TICK_MS);
}

function draw() {
  const { game } = state;
  byId("score").hidden = isStudy();
  for (const mark of MARKS) {
    const colour = colourOf(mark);
    byId(`sign-${mark}`).className = colour ? `stone ${colour}` : mark;
    setText(`sign-${mark}`, words.who(mark));
    setText(`name-${mark}`, game ? nameOf(game, mark) : "");
    setText(`wins-${mark}`, String(game?.tally[side(mark)] ?? 0));
  }
  setText("draws", String(game?.tally.draws ?? 0));
  drawClocks();
}

function drawClocks() {
  const { game, deadEnd } = state;
  for (const mark of MARKS) {
    const deadline = !deadEnd && game?.turn === mark && game.deadline;
    setText(`clock-${mark}`, deadline ? timeLeft(deadline) : "");
    byId(`clock-${mark}`).hidden = !deadline;
  }
}

/**
 * @param {Game} game
 * @param {Mark} mark
 */
function nameOf(game, mark) {
  const { seat, levels } = state.table ?? {};
  const [player, name] = [levels?.[mark] ?? game[side(mark)], game.names[side(mark)]];
  if (player === "open") return words.openSeat;
  if (player !== "human") {
    const level = words.levels[player === "expert" && game.rules.solved ? "perfect" : player];
    const isTurnedDown = player === "expert" && game.strength && game.strength < FULL_STRENGTH;
    return words.ai(isTurnedDown ? `${game.strength}/${FULL_STRENGTH}` : (level ?? player));
  }
  if (mark === seat) return name ? words.youAs(name) : words.you;
  return name ?? (seat ? words.opponent : words.player);
}
