// The card of a study, with its record, its link and its files.

import { is3x3, label } from "../model/cells.js";
import { linkToPosition } from "../model/links.js";
import { sequelOf } from "../model/new-game.js";
import { lineOf, positionKey, shownLine, shownMoves } from "../model/position.js";
import { isStudy, observe, state } from "../model/state.js";
import { returnToFirstLine } from "../model/study.js";
import { startGame } from "../model/table.js";
import { query } from "../net/api.js";
import { offerToCopy } from "./clipboard.js";
import { byId, onPress, setEnabled } from "./dom.js";
import { goToBoard } from "./focus.js";
import { chosenAi } from "./setup.js";

const PICTURE_PIXELS = 1024;

export function mountStudy() {
  const showRecord = offerToCopy("record", "copy-record", "study-copied");
  const showLink = offerToCopy("position-link", "copy-position", "study-copied");
  onPress(byId("return"), returnToFirstLine);
  onPress(byId("study-play-on"), () => playOnFrom(shownMoves().length));
  observe(() => {
    const { game, table, showNumbers, lesson } = state;
    byId("study").hidden = !isStudy() || lesson !== null;
    if (!game || !isStudy()) return;
    showRecord(game.moves.map(({ cell }) => label(cell)).join(is3x3() ? "," : ""));
    showLink(linkToPosition(shownLine()));
    byId("return").hidden = !table?.line?.moves || table.variation === undefined;
    setEnabled(byId("study-play-on"), positionKey() !== "");

    const picture = { ...shownLine(), numbers: showNumbers, size: PICTURE_PIXELS };
    offerFile("save-picture", `board.png?${query(picture)}`, `${game.variant}.png`);
    offerFile("save-sgf", `board.sgf?${query(lineOf(game))}`, `${game.variant}.sgf`);
    byId("save-sgf").hidden = game.rules.in_a_row !== 5;
  });
}

/** @type {(id: string, href: string, download: string) => void} */
const offerFile = (id, href, download) => Object.assign(byId(id), { href, download });

/** @param {number} count The moves to keep. */
export async function playOnFrom(count) {
  const { game } = state;
  if (game && (await startGame(sequelOf(game, count, () => chosenAi(game.variant))))) goToBoard();
}
