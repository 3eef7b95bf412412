// Draws what is on the board.

/** @import { Evaluation, Mark } from "../types.js" */

import { place } from "../model/cells.js";
import { bestAnalysis, hint, hintsAreOn, isSlip } from "../model/coach.js";
import {
  awaitsRuling,
  pendingMove,
  playableCells,
  reviewedMove,
  ruling,
  shownBoard,
  shownMoves,
  shownTurn,
} from "../model/position.js";
import { previewedMoves } from "../model/preview.js";
import { observe, state } from "../model/state.js";
import { colourOf } from "../model/stones.js";
import { destination } from "../model/ultimate.js";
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
  const { game, cursor, aim, lesson } = state;
  const [board, turn, playable] = [shownBoard(), shownTurn(), playableCells()];
  const line = previewedMoves();
  // A line has the board to itself.
  const advice = line.length ? [] : suggestions();
  const values = (!line.length && hintsAreOn() && bestAnalysis()?.moves) || [];
  const forbidden = (!line.length && ruling()?.forbidden) || [];
  const numbered = line.length ? line : state.showNumbers ? shownMoves() : [];
  const lines = (cursor === null && game?.winning_lines) || [];
  const played = lesson || line.length ? undefined : reviewedMove();
  const latest = line.at(-1) ?? played ?? shownMoves().at(-1);
  const unsettled = [
    ...line,
    played,
    pendingMove(),
    aim && turn ? { cell: aim, mark: turn } : null,
  ];

  for (const [index, button] of all("[data-cell]").entries()) {
    const cell = index + 1;
    const mark = /** @type {Mark | ""} */ (board[index]?.replace(".", "") ?? "");
    const faint = unsettled.find((move) => move?.cell === cell)?.mark;
    const drawn = mark || faint;
    const number = numbered.findIndex((move) => move.cell === cell) + 1;
    const value = values.find((move) => move.cell === cell);
    const worth = value && words.value(value, values.indexOf(value) + 1);
    setChildren(button, [drawn, drawn && colourOf(drawn), worth, number].join(), () => [
      ...(drawn ? [drawMark(drawn, cursor === null && game?.ai_move?.cell === cell)] : []),
      ...(number ? [element("span", String(number), "number")] : []),
      ...(value && worth ? [drawValue(value, worth, values.indexOf(value) + 1)] : []),
    ]);

    setEnabled(button, playable.includes(cell));
    button.classList.toggle("unsettled", Boolean(faint));
    button.classList.toggle("latest", latest?.cell === cell);
    button.classList.toggle("aimed", aim === cell);
    button.classList.toggle("suggested", advice.includes(cell));
    button.classList.toggle("forbidden", forbidden.includes(cell));
    const next = playable.includes(cell) && destination(cell)?.next_board;
    const facts = [
      words.cell(cell),
      (mark && words.who(mark)) || worth || words.empty,
      number && words.moveNumber(number),
      forbidden.includes(cell) && words.forbiddenPoint,
      typeof next === "number" && words.sendsTo(next),
      latest?.cell === cell && words.lastMove,
      advice.includes(cell) && words.suggested,
      lines.flat().includes(cell) && words.inWinningLine,
    ];
    button.ariaLabel = facts.filter(Boolean).join(words.comma);
  }
  byId("board").ariaBusy = String(!game || state.pending !== null || awaitsRuling());
  byId("frame").classList.toggle("previewing", line.length > 0);
  setChildren(byId("strikes", SVGSVGElement), lines.join(" "), () => lines.map(strike));
}

/** The hinted cell, or those that were better than the move under review. */
function suggestions() {
  const hinted = hint()?.moves[0];
  if (hinted) return [hinted.cell];
  if (state.lesson && state.lesson.verdict !== "shown") return [];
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
  const centres = line
    .map((cell) => place(cell))
    .map(([row, column]) => `${centre(column)} ${centre(row)}`);
  const drawn = path(`M${centres.join("L")}`);
  drawn.setAttribute("pathLength", "1");
  return drawn;
}
