// Stepping through a game, or on with that of two AIs, by hand or by the clock.

import { preview } from "../model/preview.js";
import { isOver, isStudy, observe, state, update } from "../model/state.js";
import { aisCanMove, showWatched } from "../model/watch.js";
import { byId, onPress, setEnabled, setText } from "./dom.js";
import { words } from "./language.js";

const PACE_MS = 900;

let timer = 0;
/** Steps that are due, and wait for an AI's move. Pause and Step back call them off. */
let owed = 0;

export function mountPlayback() {
  onPress(byId("back"), () => review((state.cursor ?? state.game?.moves.length ?? 0) - 1));
  onPress(byId("forward"), () => {
    owed = state.playing ? 1 : owed + 1;
    update({ playing: false });
  });
  onPress(byId("play"), () => {
    owed = 0;
    update(canStepOn() ? { playing: !state.playing } : { playing: true, cursor: 0 });
  });
  observe(keepPace);
  observe(draw);
}

/** @param {number} index */
export function review(index) {
  owed = 0;
  update({ cursor: index, playing: false, aim: null });
}

const canStepOn = () => state.cursor !== null || aisCanMove();

function keepPace() {
  const { cursor, game, upcoming, playing } = state;
  if (!canStepOn()) owed = 0;
  if (owed && cursor !== null) {
    owed -= 1;
    return update({
      cursor: cursor + 1 < (game?.moves.length ?? 0) ? cursor + 1 : null,
      aim: null,
    });
  }
  if (owed && upcoming) {
    owed -= 1;
    return showWatched(upcoming);
  }
  if (playing && !canStepOn()) return update({ playing: false });
  if (!playing) {
    clearTimeout(timer);
    timer = 0;
  } else if (!timer && !owed) {
    timer = setTimeout(() => {
      [timer, owed] = [0, 1];
      keepPace();
    }, PACE_MS);
  }
}

function draw() {
  const moves = state.game?.moves.length ?? 0;
  const isWanted = state.table?.match || isStudy() || (isOver() && moves > 0);
  byId("playback").hidden = !isWanted || Boolean(preview()?.isPinned);
  setEnabled(byId("back"), (state.cursor ?? moves) > 0);
  setEnabled(byId("forward"), canStepOn());
  setEnabled(byId("play"), canStepOn() || moves > 0);
  const idle = canStepOn() ? words.play : words.replay;
  setText("play", state.playing ? words.pause : idle);
}
