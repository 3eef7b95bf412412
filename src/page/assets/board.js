// Draws the board, and takes moves from the mouse, a finger or the keyboard.

/** @import { Evaluation } from "./types.js" */

import { all, byId, element, onPress, setChildren, setEnabled } from "./dom.js";
import { words } from "./language.js";
import { ifCurrent, isOnTurn, observe, shownMoves, shownPosition, state } from "./state.js";
import { play } from "./table.js";

const SIDE = 3;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const buttons = all("[data-cell]");

/** @type {(cell: number) => [row: number, column: number]} Both count from 0. */
const place = (cell) => [Math.floor((cell - 1) / SIDE), (cell - 1) % SIDE];

export function mountBoard() {
  for (const [index, button] of buttons.entries()) {
    // The board is one stop for Tab, and the arrows move within it.
    button.tabIndex = index === 0 ? 0 : -1;
    button.addEventListener("focus", () => {
      for (const other of buttons) other.tabIndex = other === button ? 0 : -1;
    });
    button.addEventListener("keydown", (event) => moveFocus(event, index + 1));
    onPress(button, () => play(index + 1));
  }
  addEventListener("keydown", playDigit);
  observe(draw);
}

/**
 * @param {KeyboardEvent} event
 * @param {number} cell
 */
function moveFocus(event, cell) {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey) return;
  event.preventDefault();
  const [row, column] = place(cell);
  const wrap = (/** @type {number} */ index) => (index + SIDE) % SIDE;
  buttons[wrap(row + arrow[0]) * SIDE + wrap(column + arrow[1])]?.focus();
}

/** @param {KeyboardEvent} event */
function playDigit({ key, target, ctrlKey, altKey, metaKey }) {
  const typing = target instanceof Element && target.matches("select, input[readonly]");
  if (typing || ctrlKey || altKey || metaKey) return;
  const button = buttons.find(({ dataset }) => dataset.cell === key);
  button?.focus();
  button?.click();
}

function draw() {
  const { game, pending, cursor } = state;
  const { board, turn } = shownPosition();
  const values = state.showValues ? ifCurrent(state.analysis)?.moves : [];
  const lines = shownMoves().length === game?.moves.length ? game.winning_lines : [];
  const suggested = suggestions();

  for (const [index, button] of buttons.entries()) {
    const cell = index + 1;
    const free = cursor === null && Boolean(game?.legal_moves.includes(cell));
    const mark = free && pending?.cell === cell ? turn : board[index]?.replace(".", "");
    const value = values?.find((move) => move.cell === cell);
    if (mark) drawMark(button, mark, cursor === null && game?.ai_move?.cell === cell);
    else drawValue(button, value);

    setEnabled(button, free && isOnTurn());
    button.classList.toggle("latest", shownMoves().at(-1)?.cell === cell);
    button.classList.toggle("suggested", suggested.includes(cell));
    const facts = [
      words.cell(cell),
      mark || (value ? words.value(value) : words.empty),
      suggested.includes(cell) && words.suggested,
      lines.flat().includes(cell) && words.inWinningLine,
    ];
    button.ariaLabel = facts.filter(Boolean).join(words.comma);
  }
  byId("board").ariaBusy = String(!game || pending !== null);
  setChildren(byId("strikes", SVGSVGElement), lines.join(" "), () => lines.map(strike));
}

/** The hinted cell, or those that were better than the move under review. */
function suggestions() {
  const hinted = ifCurrent(state.hint)?.moves[0];
  if (hinted) return [hinted.cell];
  const shown = state.cursor === null ? undefined : state.review?.moves[state.cursor - 1];
  return shown && !shown.best_cells.includes(shown.cell) ? shown.best_cells : [];
}

/**
 * @param {HTMLElement} button
 * @param {string} mark
 * @param {boolean} isAnswer
 */
function drawMark(button, mark, isAnswer) {
  setChildren(button, mark, () => {
    const drawing = document.importNode(byId(`mark-${mark}`, HTMLTemplateElement).content, true);
    drawing.firstElementChild?.classList.toggle("answer", isAnswer);
    return [drawing];
  });
}

/**
 * @param {HTMLElement} button
 * @param {Evaluation | undefined} value
 */
function drawValue(button, value) {
  const text = value ? words.value(value) : "";
  setChildren(button, text, () => (value ? [element("span", text, `value ${value.outcome}`)] : []));
}

/** @param {number[]} line */
function strike(line) {
  const centres = line.map(place).map(([row, column]) => `${column * 100 + 50} ${row * 100 + 50}`);
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.setAttribute("d", `M${centres.join("L")}`);
  path.setAttribute("pathLength", "1");
  return path;
}
