// Says in words where the game stands, what the hint is, and what went wrong.

/** @import { Game } from "../types.js" */

import { label } from "../model/cells.js";
import { hint, wantsHint } from "../model/coach.js";
import { queuedMoves, shownPosition } from "../model/position.js";
import { isPlayer, observe, other, state } from "../model/state.js";
import { after, isUltimate } from "../model/ultimate.js";
import { setText } from "./dom.js";
import { explain, words } from "./language.js";

export function mountStatus() {
  observe(() => {
    const { game, table, notice, deadEnd, disconnected } = state;
    const code = notice ?? (disconnected ? "reconnecting" : null);
    setText("headline", deadEnd ? words.noGame : game ? headline(game) : "");
    setText("subline", deadEnd ? explain(deadEnd) : game ? subline(game) : "");
    setText("role", table?.why ? `${words.watching} ${explain(table.why)}` : "");
    setText("terms", game && table?.isByLink ? terms(game) : "");
    setText("advice", advice());
    setText("notice", code ? explain(code) : "");
  });
}

function advice() {
  const analysis = hint();
  if (analysis?.moves[0]) return words.advice(analysis.moves[0], analysis);
  return wantsHint() ? words.thinking : "";
}

/**
 * Whoever comes by a link has not chosen the game.
 * @param {Game} game
 */
const terms = ({ variant, rules, move_seconds }) =>
  sentences(words.goal(variant, rules), move_seconds && words.timeForAMove(move_seconds));

/** @param {unknown[]} parts Those that are empty or false are left out. */
const sentences = (...parts) => parts.filter(Boolean).join(words.space);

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
function subline(game) {
  const { table, cursor, review, aim } = state;
  if (aim) {
    const leadsTo = isUltimate() && words.leadsTo(after(shownPosition(), aim).next_board);
    return sentences(words.tapAgain(label(aim)), leadsTo);
  }
  const graded = cursor === null ? undefined : review?.moves[cursor];
  if (graded) return words.playedAndGraded(graded, words.grade(graded));
  const last = game.moves.at(cursor ?? -1);
  if (cursor !== null) return last ? words.played(last) : "";
  if (game.status === "waiting") return isPlayer() ? words.sendTheLink : "";
  if (!last && game.turn) return table?.isByLink ? "" : words.goal(game.variant, game.rules);
  const where = isUltimate() && game.turn && words.whereToPlay(shownPosition().next_board);
  return sentences(ending(game) ?? (last && words.played(last)), where, offer(game));
}

/**
 * How the game was won, where a line on the board does not show it.
 * @param {Game} game
 */
function ending({ status, winner, rules, winning_lines }) {
  if (!winner) return undefined;
  if (status === "resigned") return words.resigned(other(winner));
  if (status === "timeout") return words.ranOutOfTime(other(winner));
  if (rules.misere) return words.madeALine(other(winner));
  return winning_lines.length ? undefined : words.tookMore(winner);
}

/** @param {Game} game */
function offer({ rematch }) {
  if (!rematch) return undefined;
  return rematch === state.table?.seat ? words.youAskedRematch : words.rematchAsked(rematch);
}
