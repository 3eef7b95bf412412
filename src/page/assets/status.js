// Says in words where the game stands, what the hint is, and what went wrong.

/** @import { Game } from "./types.js" */

import { setText } from "./dom.js";
import { words } from "./language.js";
import { ifCurrent, isOnTurn, isPlayer, observe, shownMoves, state } from "./state.js";

export function mountStatus() {
  observe(() => {
    const { game, error, disconnected } = state;
    const hint = ifCurrent(state.hint);
    setText("headline", game ? headline(game) : "");
    setText("subline", game ? subline(game) : "");
    setText("advice", hint?.moves[0] ? words.advice(hint.moves[0], hint.explanation) : "");
    const explained = error && (words.errors[error] ?? words.unknownError(error));
    setText("notice", disconnected ? words.reconnecting : (explained ?? ""));
  });
}

/** @param {Game} game */
function headline({ turn, winner, moves }) {
  const seat = state.table?.seat;
  if (state.cursor !== null) return words.moveOf(state.cursor, moves.length);
  if (turn && state.gone) return words.gameGone;
  if (turn && !seat) return words.turnOf(turn);
  if (turn) return turn === seat ? words.yourTurn(turn) : words.waitingFor(turn);
  if (!winner) return words.itIsADraw;
  return winner === seat ? words.youWin : words.wins(winner);
}

/** @param {Game} game */
function subline(game) {
  const moves = shownMoves();
  const last = moves.at(-1);
  const graded = state.cursor !== null && state.review?.moves[moves.length - 1];
  if (graded) return words.playedAndGraded(graded, words.grade(graded));
  if (state.cursor === null && game.status === "resigned") {
    return words.resigned(game.winner === "X" ? "O" : "X");
  }
  if (last) return words.played(last);
  if (state.gone) return "";
  if (state.table?.invitation) return words.sendTheLink;
  if (isOnTurn()) return state.table?.mode === "ai" ? words.pickAgainstAi : words.pickACell;
  return isPlayer() ? "" : words.watching;
}
