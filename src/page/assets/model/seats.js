// The seats that this browser holds in games with others. Their tokens are kept nowhere else.

/** @import { Table } from "../types.js" */

import { load, save } from "./storage.js";

const REMEMBERED = 20;
/** Release 1.0.0 kept its hosts' seats under this name. */
const SHELF = "hosted";

/** Newest first. */
export const seats = () => /** @type {Table[]} */ (load("localStorage", SHELF) ?? []);

/** @param {Table} table */
export function remember(table) {
  const others = seats().filter(({ id, seat }) => id !== table.id || seat !== table.seat);
  save("localStorage", SHELF, [table, ...others].slice(0, REMEMBERED));
}

/** @param {string} id */
export function forget(id) {
  const others = seats().filter((table) => table.id !== id);
  save("localStorage", SHELF, others);
}

/**
 * The seat that was offered or taken with this code, however it is typed.
 * @param {string} invite
 */
export function seatByInvite(invite) {
  const bare = (code = "") =>
    code
      .normalize("NFKC")
      .toUpperCase()
      .replace(/O/g, "0")
      .replace(/[IL]/g, "1")
      .replace(/\W/g, "");
  return seats().find((table) => table.invite && bare(table.invite) === bare(invite));
}
