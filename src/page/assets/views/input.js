// Takes moves from the mouse, a finger or the keyboard.

import { act } from "../model/actions.js";
import { is3x3, label, place } from "../model/cells.js";
import { bestAnalysis, explainRefusal } from "../model/coach.js";
import { tryAnswer } from "../model/lesson.js";
import { playableCells, ruling, shownBoard } from "../model/position.js";
import { closePreview, pointAt, preview } from "../model/preview.js";
import { isStudy, observe, rules, state, update } from "../model/state.js";
import { isUltimate } from "../model/ultimate.js";
import { all, byId, onPress, setText } from "./dom.js";
import { words } from "./language.js";

/** A finger cannot be sure of a cell narrower than this, so its first tap only aims. */
const FINGER_PX = 40;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {number} cell */
const buttonOf = (cell) => all(`[data-cell="${cell}"]`)[0];

/** @param {Event} event */
export function cellOf({ target }) {
  const holder = target instanceof Element ? target.closest("[role=gridcell]") : null;
  return Number(holder?.querySelector("button")?.dataset.cell ?? 0);
}

/** @param {number} cell */
function play(cell) {
  const playable = playableCells();
  if (playable.includes(cell)) {
    return state.lesson ? tryAnswer(cell) : act({ kind: "moves", cell });
  }
  update({ aim: null });
  const isAstray = isUltimate() && playable.length > 0 && shownBoard()[cell - 1] === ".";
  if (isAstray || ruling()?.forbidden?.includes(cell)) explainRefusal(cell);
}

export function mountInput() {
  const board = byId("board");
  let isFinger = false;
  board.addEventListener("pointerdown", ({ pointerType }) => {
    isFinger = pointerType === "touch";
  });
  board.addEventListener("click", (event) => {
    // The stones of a line are not really there, so a move among them would not be what it seems.
    if (preview()?.isPinned) return closePreview();
    const cell = cellOf(event);
    // In ultimate, aiming is also how a finger sees where a move leads.
    const isUnsure = isFinger && (isUltimate() || board.clientWidth / rules().cols < FINGER_PX);
    if (isUnsure && state.aim !== cell && playableCells().includes(cell)) update({ aim: cell });
    else play(cell);
  });
  board.addEventListener("pointerover", (event) => {
    if (event.pointerType === "touch" || !isStudy()) return;
    pointAt(bestAnalysis()?.moves.find(({ cell }) => cell === cellOf(event)));
  });
  board.addEventListener("pointerleave", () => pointAt());
  board.addEventListener("focusin", ({ target }) => {
    for (const button of all("[data-cell]")) button.tabIndex = button === target ? 0 : -1;
  });
  board.addEventListener("keydown", (event) => {
    isFinger = false;
    moveFocus(event);
  });
  onPress(byId("confirm"), () => state.aim && play(state.aim));
  onPress(byId("cancel-aim"), () => update({ aim: null }));
  addEventListener("keydown", playDigit);
  observe(() => {
    byId("aiming").hidden = state.aim === null;
    if (state.aim) setText("confirm", words.playAt(label(state.aim)));
  });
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
  const field = "dialog *, select, textarea, input:not([type=radio], [type=checkbox])";
  const isTyping = target instanceof Element && target.matches(field);
  if (isTyping || ctrlKey || altKey || metaKey || !is3x3() || !/^[1-9]$/.test(key)) return;
  buttonOf(Number(key))?.focus();
  play(Number(key));
}
