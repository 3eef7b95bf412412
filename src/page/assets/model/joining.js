// Taking a seat by an invitation's code.

/** @import { Table } from "../types.js" */

import { ApiError, joinGame } from "../net/api.js";
import { entries, remember, summaryOf } from "./list.js";
import { persist } from "./state.js";
import { load, save } from "./storage.js";

export const CODE_LENGTH = 8;

/**
 * A code as the server reads it, however it is typed, and also from a whole link.
 * @param {string} text
 */
export const bareCode = (text) =>
  text
    .normalize("NFKC")
    .replace(/^.*join=([\w-]*).*$/s, "$1")
    .toUpperCase()
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1")
    .replace(/[^0-9A-Z]/g, "");

/**
 * The seat that was offered or taken with this code.
 * @param {string} code
 */
export const seatByInvite = (code) =>
  entries().find(({ invite }) => invite && bareCode(invite) === bareCode(code));

/** @param {string} code */
const tokenName = (code) => `joining.${bareCode(code)}`;

/**
 * Whether this browser has sent a join that was never answered.
 * @param {string} code
 */
export const mayHaveJoined = (code) => load("localStorage", tokenName(code)) !== null;

/**
 * It is stored before it is sent, so that a join whose reply is lost gives the same seat again.
 * @param {string} code
 */
function tokenFor(code) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const token = String(load("localStorage", tokenName(code)) ?? fresh);
  save("localStorage", tokenName(code), token);
  return token;
}

/**
 * The seat, or else a place to watch from if the game is full.
 * @type {(code: string, name: string, signal: AbortSignal) => Promise<Table | ApiError>}
 */
export async function join(code, name, signal) {
  const own = seatByInvite(code);
  if (own) return own;
  const [invite, token] = [bareCode(code), tokenFor(code)];
  const game = await persist(() => joinGame({ invite, token, name }), signal);
  if (game instanceof ApiError) {
    // After any other fault, an earlier join with this token may still have counted.
    if (["game_full", "game_not_found"].includes(game.code))
      save("localStorage", tokenName(code), null);
    return game.problem.game
      ? { id: game.problem.game.id, mode: "spectate", why: game.code, isByLink: true }
      : game;
  }
  const isFriend = [game.x, game.o].every((it) => it === "human" || it === "open");
  const [seat, mode] = /** @type {const} */ ([
    game.tokens?.x ? "X" : "O",
    isFriend ? "friend" : "ai",
  ]);
  const table = { id: game.id, mode, seat, token, invite, isByLink: true };
  remember(table, { summary: summaryOf(game), seen: game.version });
  save("localStorage", tokenName(code), null);
  return table;
}
