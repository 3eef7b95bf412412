// Asks for the analysis and the review whenever the page needs them.

import { analyse, apiError, reviewGame } from "../net/api.js";
import { announce, isOver, observe, positionKey, shownPosition, state, update } from "./state.js";

export const askForHint = () => update({ hintFor: positionKey() });

/**
 * Keeps one part of the state in step with what it depends on, and never shows a stale answer.
 * @template T
 * @param {() => string} key It is empty while nothing is wanted.
 * @param {() => Promise<T>} ask
 * @param {(answer: T | null) => void} show
 */
export function track(key, ask, show) {
  let asked = "";
  observe(async () => {
    const wanted = key();
    if (wanted === asked) return;
    asked = wanted;
    show(null);
    if (!wanted) return;
    try {
      const answer = await ask();
      if (wanted === asked) show(answer);
    } catch (thrown) {
      if (wanted !== asked) return;
      announce(apiError(thrown).code);
      // So that another press of Hint asks again.
      update({ hintFor: "" });
    }
  });
}

export function startCoach() {
  track(
    () => (state.showValues || state.hintFor === positionKey() ? positionKey() : ""),
    () => analyse(shownPosition()),
    (analysis) => update({ analysis }),
  );
  track(
    () => {
      const { game } = state;
      return game?.rules.solved && isOver()
        ? JSON.stringify([game.id, game.round, game.moves])
        : "";
    },
    () => reviewGame(state.game?.id ?? ""),
    (review) => update({ review }),
  );
}
