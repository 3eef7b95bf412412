// Makes a double click or a double tap count once, whatever its second half lands on.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

export function ignoreSecondTaps() {
  /** @type {{event: MouseEvent, repeats: Element | null} | undefined} */
  let first;
  let isFinger = false;
  addEventListener("pointerdown", ({ pointerType }) => {
    isFinger = pointerType === "touch";
  });

  /** Not every browser counts a finger's taps in `detail`. */
  const follows = (/** @type {MouseEvent} */ { timeStamp, clientX, clientY }) =>
    first !== undefined &&
    timeStamp - first.event.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(clientX - first.event.clientX, clientY - first.event.clientY) < DOUBLE_TAP_PX;

  /** @param {MouseEvent} event */
  function filter(event) {
    // A click that the keyboard has made has no count.
    if (!(event.target instanceof Element) || event.detail === 0) return;
    const isSecond = event.detail > 1 || (isFinger && follows(event));
    const repeats = event.target.closest("[data-repeats]");
    const isMeant = repeats !== null && repeats === first?.repeats;
    if (isSecond && !isMeant && event.target.closest("button, a, [data-repeats]")) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { event, repeats };
    }
  }
  addEventListener("click", filter, true);
}
