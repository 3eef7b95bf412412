// Says in words where the game stands, what the hint is, and what went wrong.

/** @import { Game } from "../types.js" */

import { label } from "../model/cells.js";
import { hint, isPlayer, observe, other, positionKey, queuedMoves, state } from "../model/state.js";
import { setText } from "./dom.js";
import { explain, words } from "./language.js";

export function mountStatus() {
  observe(() => {
    const { game, table, notice, deadEnd, disconnected } = state;
    const code = notice ?? (disconnected ? "reconnecting" : null);
    setText("headline", deadEnd ? words.noGame : game ? headline(game) : "");
    setText("subline", deadEnd ? explain(deadEnd) : game ? subline(game) : "");
    setText("role", table?.why ? `${words.watching} ${explain(table.why)}` : "");
    setText("advice", advice());
    setText("notice", code ? explain(code) : "");
  });
}

function advice() {
  const analysis = hint();
  if (analysis?.moves[0]) return words.advice(analysis.moves[0], analysis);
  return state.hintFor && state.hintFor === positionKey() ? words.thinking : "";
}

/** @param {Game} game */
function headline({ turn, winner, moves, status }) {
  const { table, cursor, playing, queue } = state;
  if (cursor !== null) return words.moveOf(cursor + 1, moves.length);
  if (status === "waiting") return words.waitingForFriend;
  const aiHasTheTurn = table?.mode === "ai" && queuedMoves().length > 0;
  if (aiHasTheTurn || (turn && playing && !queue.length)) return words.aiThinks;
  if (turn && !table?.seat) return words.turnOf(turn);
  if (turn) return turn === table?.seat ? words.yourTurn(turn) : words.waitingFor(turn);
  if (!winner) return words.itIsADraw;
  return winner === table?.seat ? words.youWin : words.wins(winner);
}

/** @param {Game} game */
function subline({ moves, status, winner, rematch, rules }) {
  const { table, cursor, review, aim } = state;
  if (aim) return words.tapAgain(label(aim));
  const graded = cursor === null ? undefined : review?.moves[cursor];
  if (graded) return words.playedAndGraded(graded, words.grade(graded));
  if (cursor === null) {
    if (rematch)
      return rematch === table?.seat ? words.youAskedRematch : words.rematchAsked(rematch);
    if (winner && status === "resigned") return words.resigned(other(winner));
    if (winner && status === "timeout") return words.ranOutOfTime(other(winner));
    if (winner && rules.misere) return words.madeALine(other(winner));
  }
  const last = moves.at(cursor ?? -1);
  if (last) return words.played(last);
  if (status === "waiting") return isPlayer() ? words.sendTheLink : "";
  return rules.misere ? words.avoidALine : words.goal(rules.in_a_row);
}
