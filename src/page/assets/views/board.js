// Draws what is on the board.

/** @import { Evaluation, Mark } from "../types.js" */

import { place } from "../model/cells.js";
import { hint, hintsAreOn, isSlip } from "../model/coach.js";
import {
  forbiddenCells,
  playableCells,
  queuedMoves,
  reviewedMove,
  shownMoves,
  shownPosition,
} from "../model/position.js";
import { observe, state } from "../model/state.js";
import { colourOf } from "../model/stones.js";
import { after, isUltimate } from "../model/ultimate.js";
import { all, byId, element, path, setChildren, setEnabled } from "./dom.js";
import { buildGrid, centre } from "./grid.js";
import { words } from "./language.js";

export function mountBoard() {
  observe(() => {
    setChildren(byId("board"), state.game?.variant ?? "classic", buildGrid);
    draw();
  });
}

function draw() {
  const { game, cursor, aim } = state;
  const position = shownPosition();
  const [playable, forbidden, suggested] = [playableCells(), forbiddenCells(), suggestions()];
  const values = (hintsAreOn() && state.analysis?.moves) || [];
  const lines = (cursor === null && game?.winning_lines) || [];
  const latest = reviewedMove() ?? shownMoves().at(-1);
  const unsettled = cursor === null ? queuedMoves() : [latest];
  if (aim && position.turn) unsettled.push({ cell: aim, mark: position.turn });

  for (const [index, button] of all("[data-cell]").entries()) {
    const cell = index + 1;
    const mark = /** @type {Mark | ""} */ (position.board[index]?.replace(".", "") ?? "");
    const faint = unsettled.find((move) => move?.cell === cell)?.mark;
    const drawn = mark || faint;
    const value = values.find((move) => move.cell === cell);
    const worth = value && words.value(value, values.indexOf(value) + 1);
    setChildren(button, [drawn, drawn && colourOf(drawn), worth].join(), () => [
      ...(drawn ? [drawMark(drawn, cursor === null && game?.ai_move?.cell === cell)] : []),
      ...(value && worth ? [drawValue(value, worth, values.indexOf(value) + 1)] : []),
    ]);

    setEnabled(button, playable.includes(cell));
    button.classList.toggle("unsettled", Boolean(faint));
    button.classList.toggle("latest", latest?.cell === cell);
    button.classList.toggle("aimed", aim === cell);
    button.classList.toggle("suggested", suggested.includes(cell));
    button.classList.toggle("forbidden", forbidden.includes(cell));
    const facts = [
      words.cell(cell),
      (mark && words.who(mark)) || worth || words.empty,
      forbidden.includes(cell) && words.forbiddenPoint,
      isUltimate() && playable.includes(cell) && words.sendsTo(after(position, cell).next_board),
      latest?.cell === cell && words.lastMove,
      suggested.includes(cell) && words.suggested,
      lines.flat().includes(cell) && words.inWinningLine,
    ];
    button.ariaLabel = facts.filter(Boolean).join(words.comma);
  }
  byId("board").ariaBusy = String(!game || state.queue.length > 0);
  setChildren(byId("strikes", SVGSVGElement), lines.join(" "), () => lines.map(strike));
}

/** The hinted cell, or those that were better than the move under review. */
function suggestions() {
  const hinted = hint()?.moves[0];
  if (hinted) return [hinted.cell];
  const shown = state.cursor === null ? undefined : state.review?.moves[state.cursor];
  return shown && isSlip(shown) ? shown.best_cells : [];
}

/**
 * @param {Mark} mark
 * @param {boolean} [isAnswer]
 */
export function drawMark(mark, isAnswer = false) {
  const colour = colourOf(mark);
  if (colour) return element("span", "", `mark ${mark} stone ${colour}`);
  const drawing = document.importNode(byId(`mark-${mark}`, HTMLTemplateElement).content, true);
  drawing.firstElementChild?.classList.toggle("answer", isAnswer);
  return drawing;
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
  const centres = line.map(place).map(([row, column]) => `${centre(column)} ${centre(row)}`);
  const drawn = path(`M${centres.join("L")}`);
  drawn.setAttribute("pathLength", "1");
  return drawn;
}
