// The server's time, which the visitor's own clock may be far from.

/** How far the server is ahead, at least and at most. */
let [least, most] = [0, 0];
let isKnown = false;

/**
 * A reply's date is cut to the second, and was written between sending and now. Each reply narrows
 * the range, and one that contradicts it shows that a clock was set.
 * @param {Headers} headers
 * @param {number} sent
 */
export function noteServerTime(headers, sent) {
  const date = Date.parse(headers.get("date") ?? "");
  if (Number.isNaN(date) || headers.get("cache-control") !== "no-store") return;
  const [low, high] = [date - Date.now(), date + 1000 - sent];
  const agrees = isKnown && low <= most && high >= least;
  [least, most] = agrees ? [Math.max(least, low), Math.min(most, high)] : [low, high];
  isKnown = true;
}

/**
 * As in 1:05.
 * @param {string} deadline
 */
export function timeLeft(deadline) {
  const left = Date.parse(deadline) - (Date.now() + (least + most) / 2);
  const seconds = Math.max(0, Math.round(left / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
