// Takes moves from the mouse, a finger or the keyboard.

import { enqueue } from "../model/actions.js";
import { is3x3, place } from "../model/cells.js";
import { mayPlay, rules, state, update } from "../model/state.js";
import { all, byId, onPress } from "./dom.js";

/** A finger cannot be sure of a cell narrower than this, so its first tap only aims. */
const FINGER_PX = 40;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {number} cell */
const buttonOf = (cell) => all(`[data-cell="${cell}"]`)[0];

/** @param {Event} event */
function cellOf({ target }) {
  const holder = target instanceof Element ? target.closest("[role=gridcell]") : null;
  return Number(holder?.querySelector("button")?.dataset.cell ?? 0);
}

/** @param {number} cell */
const play = (cell) => mayPlay(cell) && enqueue({ kind: "moves", cell });

export function mountInput() {
  const board = byId("board");
  let isFinger = false;
  board.addEventListener("pointerdown", ({ pointerType }) => {
    isFinger = pointerType === "touch";
  });
  board.addEventListener("click", (event) => {
    const cell = cellOf(event);
    const isUnsure = isFinger && board.clientWidth / rules().cols < FINGER_PX;
    if (isUnsure && state.aim !== cell) update({ aim: mayPlay(cell) ? cell : null });
    else play(cell);
  });
  board.addEventListener("focusin", ({ target }) => {
    for (const button of all("[data-cell]")) button.tabIndex = button === target ? 0 : -1;
  });
  board.addEventListener("keydown", (event) => {
    isFinger = false;
    moveFocus(event);
  });
  onPress(byId("confirm"), () => state.aim && play(state.aim));
  addEventListener("keydown", playDigit);
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey) return;
  event.preventDefault();
  const { rows, cols } = rules();
  const [row, column] = place(cellOf(event));
  buttonOf(
    ((row + arrow[0] + rows) % rows) * cols + ((column + arrow[1] + cols) % cols) + 1,
  )?.focus();
}

/** @param {KeyboardEvent} event */
function playDigit({ key, target, ctrlKey, altKey, metaKey }) {
  const field = "dialog *, select, input:not([type=radio], [type=checkbox])";
  const isTyping = target instanceof Element && target.matches(field);
  if (isTyping || ctrlKey || altKey || metaKey || !is3x3() || !/^[1-9]$/.test(key)) return;
  buttonOf(Number(key))?.focus();
  play(Number(key));
}
