// Keeping an answer of the server's in step with the question that the page has now.

import { ApiError } from "../net/api.js";
import { hadStalled } from "../net/delivery.js";
import { announce, observe, persist, update } from "./state.js";

/** @type {(code: string) => string | null} A search is slow by nature, unless the line has stalled. */
const reword = (code) => (code === "slow" && !hadStalled ? null : code);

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
    const [earlier, own] = [asking, new AbortController()];
    [asked, asking] = [wanted, own];
    earlier.abort();
    show(null);
    if (!wanted || own.signal.aborted) return;
    const answer = await persist(() => ask(own.signal), own.signal, reword);
    if (own.signal.aborted) return;
    if (!(answer instanceof ApiError)) return show(answer);
    announce(answer.code);
    update({ hintFor: "" });
  });
}
