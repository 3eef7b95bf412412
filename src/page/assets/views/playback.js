// Stepping through a game, by hand or by the clock, and making the moves of two AIs.

import { enqueue } from "../model/actions.js";
import { announce, isOver, observe, shownPosition, state, update } from "../model/state.js";
import { ApiError, analyse, apiError } from "../net/api.js";
import { byId, onPress, setEnabled, setText } from "./dom.js";
import { words } from "./language.js";

const PACE_MS = 900;

let timer = 0;
let isAsking = false;
/** Steps that were asked for while an AI was still at the one before. */
let owed = 0;

export function mountPlayback() {
  onPress(byId("back"), () => review((state.cursor ?? state.game?.moves.length ?? 0) - 1));
  onPress(byId("forward"), () => {
    owed += 1;
    update({ playing: false });
  });
  onPress(byId("play"), () => {
    update(canStepOn() ? { playing: !state.playing } : { playing: true, cursor: 0 });
  });
  observe(keepPace);
  observe(draw);
}

/** @param {number} index */
export const review = (index) => update({ cursor: index, playing: false });

/** Two AIs move only when the page asks them to, so a paused game has no result to give away. */
const aisCanMove = () => Boolean(state.table?.levels && state.game?.turn && !state.deadEnd);

const canStepOn = () => state.cursor !== null || aisCanMove();

async function stepOn() {
  const { cursor, game, table } = state;
  if (cursor !== null) {
    return update({ cursor: cursor + 1 < (game?.moves.length ?? 0) ? cursor + 1 : null });
  }
  const level = game?.turn && table?.levels?.[game.turn];
  if (!level || isAsking || state.queue.length) return;
  isAsking = true;
  const advice = await analyse({ ...shownPosition(), level, seed: game.seed ?? 0 }).catch(apiError);
  isAsking = false;
  if (state.game !== game) return update({});
  if (advice instanceof ApiError) {
    owed = 0;
    update({ playing: false });
    return announce(advice.code);
  }
  enqueue({ kind: "moves", cell: advice.ai_move?.cell });
}

function keepPace() {
  if (!canStepOn()) owed = 0;
  if (owed && !isAsking && !state.queue.length) {
    owed -= 1;
    stepOn();
  }
  if (state.playing && !canStepOn()) return update({ playing: false });
  if (!state.playing || state.queue.length) {
    clearTimeout(timer);
    timer = 0;
  } else if (!timer && !isAsking) {
    timer = setTimeout(() => {
      timer = 0;
      stepOn();
    }, PACE_MS);
  }
}

function draw() {
  const moves = state.game?.moves.length ?? 0;
  byId("playback").hidden = !(state.table?.levels || (isOver() && moves > 0));
  setEnabled(byId("back"), (state.cursor ?? moves) > 0);
  setEnabled(byId("forward"), canStepOn());
  const idle = canStepOn() ? words.play : words.replay;
  setText("play", state.playing ? words.pause : idle);
}
