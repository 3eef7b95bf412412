// The card of a study, with its record and its link, and what was wrong with a paste.

import { is3x3, label, point } from "../model/cells.js";
import { linkToPosition } from "../model/links.js";
import { cellsOf, lineOf, positionKey, shownMoves } from "../model/position.js";
import { isStudy, observe, state } from "../model/state.js";
import { hasStrayed, returnToStudied, sequelOf } from "../model/study.js";
import { startGame } from "../model/table.js";
import { offerToCopy } from "./clipboard.js";
import { byId, element, onPress, setChildren, setEnabled } from "./dom.js";
import { goToBoard } from "./focus.js";
import { words } from "./language.js";
import { chosenAi } from "./setup.js";

export function mountStudy() {
  const showRecord = offerToCopy("record", "copy-record", "study-copied");
  const showLink = offerToCopy("position-link", "copy-position", "study-copied");
  onPress(byId("return"), returnToStudied);
  onPress(byId("study-play-on"), () => playOnFrom(shownMoves().length));
  observe(() => {
    const { game, table } = state;
    byId("study").hidden = !isStudy();
    drawFault();
    if (!game || !isStudy()) return;
    const points = shownMoves().map(({ cell }) => point(cell));
    showRecord(
      cellsOf(game)
        .map(label)
        .join(is3x3() ? "," : ""),
    );
    showLink(linkToPosition({ ...lineOf(game), moves: points.join("") }));
    byId("return").hidden = !table?.studied?.length || !hasStrayed();
    setEnabled(byId("study-play-on"), positionKey() !== "");
  });
}

/** @param {number} count The moves to keep. */
export async function playOnFrom(count) {
  const { game } = state;
  if (game && (await startGame(sequelOf(game, count, () => chosenAi(game.variant))))) goToBoard();
}

/** The server's own sentence names the cause most exactly, though only in English. */
function drawFault() {
  const fault = state.pasteFault;
  const detail = fault?.problem.detail ?? "";
  setChildren(byId("paste-fault"), words.tag + detail, () => {
    if (!fault) return [];
    const { index } = fault.problem;
    const summary = index === undefined ? words.badPaste(fault.code) : words.badMove(index + 1);
    return [element("span", summary), Object.assign(element("small", detail), { lang: "en" })];
  });
}
