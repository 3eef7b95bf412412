// Keeping an answer of the server's in step with the question that the page has now.

import { ApiError, insist } from "../net/api.js";
import { announce, observe, update } from "./state.js";

const UNTOLD_FAILURES = 2;

/**
 * It asks until it has an answer, and never shows a stale one. A question that is no longer wanted
 * is called off, so that the server stops its search.
 * @template T
 * @param {() => string} key It is empty while nothing is wanted.
 * @param {(signal: AbortSignal) => Promise<T>} ask
 * @param {(answer: T | null) => void} show
 */
export function track(key, ask, show) {
  let asked = "";
  let asking = new AbortController();
  observe(async () => {
    const wanted = key();
    if (wanted === asked) return;
    asked = wanted;
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    show(null);
    if (!wanted || signal.aborted) return;
    let troubles = 0;
    const answer = await insist(
      () => ask(signal),
      () => !signal.aborted,
      // A search is slow by nature, and may find the server busy with the page's own review.
      (code) => code !== "slow" && ++troubles > UNTOLD_FAILURES && announce(code),
    );
    if (signal.aborted) return;
    if (!(answer instanceof ApiError)) return show(answer);
    announce(answer.code);
    update({ hintFor: "", deepFor: "" });
  });
}
