// The two players, the server's tally, and the clock.

/** @import { Mark, Round, Rules } from "../types.js" */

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
  const { game, table } = state;
  const tally = table?.match?.tally ?? game?.tally;
  byId("score").hidden = isStudy();
  for (const mark of MARKS) {
    const colour = colourOf(mark);
    byId(`sign-${mark}`).className = colour ? `stone ${colour}` : mark;
    setText(`sign-${mark}`, words.who(mark));
    setText(`name-${mark}`, game ? nameOf(game, mark) : "");
    setText(`wins-${mark}`, String(tally?.[side(mark)] ?? 0));
  }
  setText("draws", String(tally?.draws ?? 0));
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

/** @type {(game: Round, mark: Mark) => string} */
function nameOf(game, mark) {
  const { seat, match } = state.table ?? {};
  const [player = "human", name] = [
    match?.levels[mark] ?? game[side(mark)],
    game.names?.[side(mark)],
  ];
  if (player === "open") return words.openSeat;
  if (player !== "human") return aiName(player, match?.strength ?? game.strength, game.rules);
  if (mark === seat) return name ? words.youAs(name) : words.you;
  return name ?? (seat ? words.opponent : words.player);
}

/** @type {(level: string, strength?: number | null, rules?: Rules) => string} */
export function aiName(level, strength, rules) {
  const name = words.levels[level === "expert" && rules?.solved ? "perfect" : level] ?? level;
  const isTurnedDown = level === "expert" && strength && strength < FULL_STRENGTH;
  return words.ai(isTurnedDown ? `${strength}/${FULL_STRENGTH}` : name);
}
