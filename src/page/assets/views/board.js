// Draws the board.

/** @import { Evaluation, Rules } from "../types.js" */

import { isDense, label, letter, place } from "../model/cells.js";
import {
  hint,
  mayPlay,
  observe,
  queuedMoves,
  reviewedMove,
  rules,
  shownMoves,
  shownPosition,
  state,
} from "../model/state.js";
import { all, byId, element, setChildren, setEnabled } from "./dom.js";
import { words } from "./language.js";

/** The side of a cell, in the units of the drawings that lie over the board. */
const UNIT = 100;

export function mountBoard() {
  observe(() => {
    setChildren(byId("board"), `${rules().rows}x${rules().cols}`, () => build(rules()));
    draw();
  });
}

/** @param {Rules} size */
function build({ rows, cols }) {
  const frame = byId("frame");
  frame.classList.toggle("dense", isDense());
  frame.style.setProperty("--rows", String(rows));
  frame.style.setProperty("--cols", String(cols));
  const [width, height] = [cols * UNIT, rows * UNIT];
  for (const drawing of frame.querySelectorAll(":scope > svg")) {
    drawing.setAttribute("viewBox", `0 0 ${width} ${height}`);
  }
  const count = (/** @type {number} */ length) => [...Array(length).keys()];
  const inner = (/** @type {number} */ length) => count(length - 1).map((n) => (n + 1) * UNIT);
  const lines = [
    ...inner(cols).map((x) => `M${x} 8V${height - 8}`),
    ...inner(rows).map((y) => `M8 ${y}H${width - 8}`),
  ];
  byId("lines", SVGSVGElement).replaceChildren(path(lines.join("")));

  // The board is one stop for Tab, and the arrows move within it.
  const first = isDense() ? Math.floor(rows / 2) * cols + Math.ceil(cols / 2) : 1;
  /** @type {(row: number, column: number) => HTMLElement} */
  const square = (row, column) => {
    const cell = row * cols + column + 1;
    const button = Object.assign(element("button", ""), { tabIndex: cell === first ? 0 : -1 });
    button.dataset.cell = String(cell);
    const holder = Object.assign(element("div", [button]), { role: "gridcell" });
    if (row === 0) holder.dataset.column = letter(column);
    if (column === 0) holder.dataset.row = String(row + 1);
    return holder;
  };
  const line = (/** @type {number} */ row) => count(cols).map((column) => square(row, column));
  return count(rows).map((row) => Object.assign(element("div", line(row)), { role: "row" }));
}

function draw() {
  const { game, cursor, aim } = state;
  const { board, turn } = shownPosition();
  const values = (state.showValues && state.analysis?.moves) || [];
  const lines = (cursor === null && game?.winning_lines) || [];
  const [latest, suggested] = [reviewedMove() ?? shownMoves().at(-1), suggestions()];
  const unsettled = cursor === null ? queuedMoves() : [latest];
  if (aim && turn) unsettled.push({ cell: aim, mark: state.table?.seat ?? turn });

  for (const [index, button] of all("[data-cell]").entries()) {
    const cell = index + 1;
    const mark = board[index]?.replace(".", "");
    const faint = unsettled.find((move) => move?.cell === cell)?.mark;
    const value = values.find((move) => move.cell === cell);
    const worth = value && words.value(value, values.indexOf(value) + 1);
    setChildren(button, [mark || faint, worth].join(), () => [
      ...drawMark(mark || faint, cursor === null && game?.ai_move?.cell === cell),
      ...(value && worth ? [drawValue(value, worth, values.indexOf(value) + 1)] : []),
    ]);

    setEnabled(button, mayPlay(cell));
    button.classList.toggle("unsettled", Boolean(faint));
    button.classList.toggle("latest", latest?.cell === cell);
    button.classList.toggle("aimed", aim === cell);
    button.classList.toggle("suggested", suggested.includes(cell));
    const facts = [
      words.cell(cell),
      mark || worth || words.empty,
      latest?.cell === cell && words.lastMove,
      suggested.includes(cell) && words.suggested,
      lines.flat().includes(cell) && words.inWinningLine,
    ];
    button.ariaLabel = facts.filter(Boolean).join(words.comma);
  }
  byId("board").ariaBusy = String(!game || state.queue.length > 0);
  setChildren(byId("strikes", SVGSVGElement), lines.join(" "), () => lines.map(strike));
  byId("confirm").hidden = aim === null;
  byId("confirm").textContent = (aim && words.playAt(label(aim))) || "";
}

/** The hinted cell, or those that were better than the move under review. */
function suggestions() {
  const hinted = hint()?.moves[0];
  if (hinted) return [hinted.cell];
  const shown = state.cursor === null ? undefined : state.review?.moves[state.cursor];
  return shown && !shown.best_cells.includes(shown.cell) ? shown.best_cells : [];
}

/**
 * @param {string | undefined} mark
 * @param {boolean} isAnswer
 */
function drawMark(mark, isAnswer) {
  if (!mark) return [];
  const drawing = document.importNode(byId(`mark-${mark}`, HTMLTemplateElement).content, true);
  drawing.firstElementChild?.classList.toggle("answer", isAnswer);
  return [drawing];
}

/**
 * @param {Evaluation} value
 * @param {string} text
 * @param {number} rank
 */
function drawValue({ outcome }, text, rank) {
  const shown = element("span", [element("span", text)], `value ${outcome ?? "unproved"}`);
  shown.dataset.rank = String(rank);
  return shown;
}

/** @param {number[]} line */
function strike(line) {
  const centre = (/** @type {number} */ index) => (index + 0.5) * UNIT;
  const centres = line.map(place).map(([row, column]) => `${centre(column)} ${centre(row)}`);
  return path(`M${centres.join("L")}`);
}

/** @param {string} outline */
function path(outline) {
  const drawn = document.createElementNS("http://www.w3.org/2000/svg", "path");
  drawn.setAttribute("d", outline);
  drawn.setAttribute("pathLength", "1");
  return drawn;
}
