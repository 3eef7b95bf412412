// Says in words where the game stands, what the hint is, and what went wrong.

/** @import { Round } from "../types.js" */

import { label } from "../model/cells.js";
import { hint, wantsHint } from "../model/coach.js";
import { puzzle } from "../model/lesson.js";
import { isPlayer, isStudy, observe, other, state } from "../model/state.js";
import { destination } from "../model/ultimate.js";
import { byId, setText } from "./dom.js";
import { showBoard } from "./focus.js";
import { explain, words } from "./language.js";

export function mountStatus() {
  observe(() => {
    const { game, table, notice, deadEnd, troubles } = state;
    const code = [...troubles.values()].at(-1) ?? notice;
    setText("headline", deadEnd ? words.noGame : game ? headline(game) : "");
    setText("subline", deadEnd ? explain(deadEnd) : game ? subline(game) : "");
    setText("role", table?.why ? `${words.watching} ${explain(table.why)}` : "");
    setText("terms", game && (table?.isByLink || isStudy()) ? terms(game) : "");
    setText("notice", code ? explain(code) : "");
    drawAdvice();
  });
}

function drawAdvice() {
  const analysis = hint();
  const waiting = wantsHint() ? words.thinking : "";
  const text = analysis?.moves[0] ? words.advice(analysis.moves[0], analysis) : waiting;
  const isAwaited = ["", words.thinking].includes(byId("advice").textContent ?? "");
  const isNew = isAwaited && text !== byId("advice").textContent;
  setText("advice", text);
  if (isNew) showBoard(byId("advice"));
}

/**
 * Whoever comes by a link has not chosen the game.
 * @param {Round} game
 */
export const terms = (game) =>
  sentences(
    words.variantName(game) + words.colon + words.goal(game.variant, game.rules),
    game.opening_moves !== undefined && words.setOpening,
    game.move_seconds && words.timeForAMove(game.move_seconds, game.first_move_seconds),
  );

/** @param {unknown[]} parts Those that are empty or false are left out. */
const sentences = (...parts) => parts.filter(Boolean).join(words.space);

/** @param {Round} game */
function headline({ turn, winner, moves, status }) {
  const { table, cursor, playing, pending, lesson } = state;
  if (lesson) return words.mistakeOf(lesson.nth + 1, lesson.mistakes.length);
  if (cursor !== null) return words.moveOf(cursor + 1, moves.length);
  if (status === "waiting") return words.waitingForFriend;
  const aiHasTheTurn = table?.mode === "ai" && pending?.kind === "moves";
  if (aiHasTheTurn || (turn && playing)) return words.aiThinks;
  if (turn && !table?.seat) return words.turnOf(turn);
  if (turn) return turn === table?.seat ? words.yourTurn(turn) : words.waitingFor(turn);
  if (!winner) return words.itIsADraw;
  return winner === table?.seat ? words.youWin : words.wins(winner);
}

/** @param {Round} game */
function subline(game) {
  const { table, cursor, review, aim, lesson } = state;
  if (aim) {
    const next = destination(aim)?.next_board;
    return sentences(words.tapAgain(label(aim)), typeof next === "number" && words.leadsTo(next));
  }
  const mistake = puzzle();
  if (mistake && lesson)
    return sentences(offer(game), words.puzzle(mistake, lesson.tried, lesson.verdict));
  const graded = cursor === null ? undefined : review?.moves[cursor];
  if (graded) return words.playedAndGraded(graded, words.grade(graded));
  const last = game.moves.at(cursor ?? -1);
  if (cursor !== null) return last ? words.played(last) : "";
  if (game.status === "waiting") return isPlayer() ? words.sendTheLink : "";
  if (!last && game.turn)
    return table?.isByLink || isStudy() ? "" : words.goal(game.variant, game.rules);
  const where = game.small_boards && game.turn && words.whereToPlay(game.next_board);
  return sentences(ending(game) ?? (last && words.played(last)), where, offer(game));
}

/**
 * How the game was won, where a line on the board does not show it.
 * @param {Round} game
 */
function ending({ status, winner, rules, winning_lines }) {
  if (!winner) return undefined;
  if (status === "resigned") return words.resigned(other(winner));
  if (status === "timeout") return words.ranOutOfTime(other(winner));
  if (rules.misere) return words.madeALine(other(winner));
  return winning_lines.length ? undefined : words.tookMore(winner);
}

/** @param {Round} game */
function offer({ rematch }) {
  if (!rematch) return undefined;
  return rematch === state.table?.seat ? words.youAskedRematch : words.rematchAsked(rematch);
}
