// Asks for the analysis and the review whenever the page needs them.

import { analyse, apiError, reviewGame } from "./api.js";
import { isOver, observe, shownPosition, state, update } from "./state.js";

/** @param {unknown} thrown */
const explain = (thrown) => update({ error: apiError(thrown).code });

export function askForHint() {
  analyse(shownPosition()).then((hint) => update({ hint, error: null }), explain);
}

export function startCoach() {
  let analysed = "";
  observe(() => {
    const position = shownPosition();
    const wanted = state.showValues && position.turn ? position.board + position.turn : "";
    if (wanted === analysed) return;
    analysed = wanted;
    if (!wanted) return;
    analyse(position).then((analysis) => wanted === analysed && update({ analysis }), explain);
  });

  let reviewed = state.game;
  observe(() => {
    const { game } = state;
    if (game === reviewed) return;
    reviewed = game;
    if (!game || !isOver()) return;
    reviewGame(game.id).then((review) => game === state.game && update({ review }), explain);
  });
}
