// Keeps the keyboard's focus, and the eye, from getting lost.

import { observe, state } from "../model/state.js";
import { all, byId } from "./dom.js";

export function mountFocus() {
  /** @type {Element | undefined} */
  let focused;
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) focused = target;
  });
  let { notice } = state;
  observe(() => {
    const isHeld = document.activeElement !== focused && document.activeElement !== document.body;
    // The status says what has happened, and a second press of Enter does nothing there.
    if (focused && !isHeld && !focused.getClientRects().length) {
      byId("status").focus({ preventScroll: true });
    }
    // On a phone the host is still looking at the invitation, far below the board.
    if (state.notice === "joined" && notice !== "joined") showTable();
    notice = state.notice;
  });
}

/** On a phone, whatever leads to a game is far below its board. */
export const showTable = () => scrollTo({ top: 0 });

export function goToBoard() {
  all("[data-cell][tabindex='0']")[0]?.focus({ preventScroll: true });
  showTable();
}

/**
 * Scrolls no more than it takes to show the board, and what is `below` it.
 * @param {Element} below
 */
export function showBoard(below) {
  byId("frame").scrollIntoView({ block: "nearest" });
  below.scrollIntoView({ block: "nearest" });
}
