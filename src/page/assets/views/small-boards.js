// Shows which of ultimate's small boards are taken, which may be played in, and where a move leads.

import { playableCells, shownTurn } from "../model/position.js";
import { observe, state } from "../model/state.js";
import {
  destination,
  isUltimate,
  openSmallBoards,
  SMALL_BOARDS,
  smallBoards,
} from "../model/ultimate.js";
import { drawMark } from "./board.js";
import { all, byId, element, setChildren } from "./dom.js";
import { cellOf } from "./input.js";

/** The cell under the mouse, or the one that the keyboard is on. */
let pointed = 0;

export function mountSmallBoards() {
  byId("small-boards").append(...SMALL_BOARDS.map(() => element("div", "")));
  /** @param {number} cell */
  function point(cell) {
    pointed = cell;
    draw();
  }
  const board = byId("board");
  board.addEventListener("pointerover", (event) => point(cellOf(event)));
  board.addEventListener("keyup", (event) => point(cellOf(event)));
  for (const name of ["pointerleave", "focusout"]) board.addEventListener(name, () => point(0));
  observe(draw);
}

function draw() {
  byId("small-boards").hidden = !isUltimate();
  if (!isUltimate()) return;
  const position = smallBoards();
  const cell = state.aim ?? pointed;
  const open = shownTurn() ? openSmallBoards(position) : [];
  const next = playableCells().includes(cell) ? openSmallBoards(destination(cell)) : [];
  for (const [index, square] of all("#small-boards > div").entries()) {
    const owner = position?.small_boards?.[index] ?? ".";
    setChildren(square, owner, () => (owner === "X" || owner === "O" ? [drawMark(owner)] : []));
    square.dataset.owner = owner;
    square.classList.toggle("open", open.includes(index + 1));
    square.classList.toggle("next", next.includes(index + 1));
  }
}
