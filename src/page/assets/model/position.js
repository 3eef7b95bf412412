// The position on screen, and what the server's rules say of it.

/** @import { Line, Mark, Move, Round } from "../types.js" */

import { judge } from "../net/api.js";
import { point } from "./cells.js";
import { isPlayer, isStudy, state, update } from "./state.js";
import { track } from "./track.js";

export const reviewedMove = () =>
  state.cursor === null ? undefined : state.game?.moves[state.cursor];

export const shownMoves = () => state.game?.moves.slice(0, state.cursor ?? undefined) ?? [];

export function shownBoard() {
  const cells = [...(state.game?.start.board ?? "")];
  for (const { cell, mark } of shownMoves()) cells[cell - 1] = mark;
  return cells.join("");
}

/** @returns {Mark | null} */
export const shownTurn = () => reviewedMove()?.mark ?? state.game?.turn ?? null;

/** @type {(game: Round, moves?: Pick<Move, "cell">[]) => Line} These moves, from where the game began. */
export const lineOf = ({ variant, rules, start, moves: all }, moves = all) => ({
  variant,
  ...start,
  moves: moves.map(({ cell }) => point(cell, rules)).join(""),
});

/** @type {(...further: number[]) => Line} The moves on screen, and then these cells. */
export const shownLine = (...further) =>
  state.game ? lineOf(state.game, [...shownMoves(), ...further.map((cell) => ({ cell }))]) : {};

const lineKey = () => JSON.stringify(shownLine());

/** It is empty where nobody is to move. */
export const positionKey = () => (shownTurn() ? lineKey() : "");

/** Whether it takes the server to tell which free cells may be played, and where they lead. */
function needsRuling() {
  const { game, cursor } = state;
  if (cursor !== null) return Boolean(game?.forbidden || game?.small_boards);
  return Boolean(game?.turn && game.small_boards && !game.sends_to);
}

/** What the rules say of the position on screen, as far as the server has told. */
export function ruling() {
  const { game, cursor, ruling } = state;
  if (needsRuling() && ruling?.key === lineKey()) return ruling.position;
  return cursor === null ? game : null;
}

export const awaitsRuling = () => needsRuling() && state.ruling?.key !== lineKey();

export function startAskingForRulings() {
  track(
    () => (needsRuling() ? lineKey() : ""),
    (signal) => judge(shownLine(), signal),
    (position) => position && update({ ruling: { key: lineKey(), position } }),
  );
}

/** The move that is drawn before the server has it. */
export function pendingMove() {
  const [cell, mark] = [state.pending?.cell ?? state.lesson?.tried, shownTurn()];
  return cell && mark && shownBoard()[cell - 1] === "." ? { cell, mark } : undefined;
}

/** The cells that the visitor may take now. */
export function playableCells() {
  const { game, table, pending, cursor, lesson } = state;
  const isInTurn = cursor === null ? !table?.seat || game?.turn === table.seat : isStudy();
  if (!game || pending || !(lesson || (isPlayer() && isInTurn))) return [];
  const free = [...shownBoard()].flatMap((mark, index) => (mark === "." ? [index + 1] : []));
  return ruling()?.legal_moves ?? (needsRuling() ? [] : free);
}
