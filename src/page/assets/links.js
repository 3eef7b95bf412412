// Links to a game. All that they say is in the fragment, which no server or proxy is sent.

/** @import { Game, Link, Mark, Table } from "./types.js" */

import { byId, onPress, setText } from "./dom.js";
import { words } from "./language.js";
import { isOver, observe, state } from "./state.js";
import { load, save } from "./storage.js";

const REMEMBERED_SEATS = 20;

/** @param {Record<string, string>} parts */
const link = (parts) => new URL(`#${new URLSearchParams(parts)}`, location.href).href;

/**
 * @param {Game} game
 * @param {Mark} seat
 */
export function invitation({ id, tokens }, seat) {
  return link({ game: id, seat, token: (seat === "X" ? tokens?.x : tokens?.o) ?? "" });
}

/** The seats of the latest games that this browser has hosted. */
const hostedTables = () => /** @type {Table[]} */ (load("localStorage", "hosted") ?? []);

/** @returns {Link | null} */
export function currentLink() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const id = parts.get("game");
  if (!id) return null;
  const mark = parts.get("seat")?.toUpperCase();
  const seat = mark === "X" || mark === "O" ? mark : undefined;
  const hosted = hostedTables().find((table) => table.id === id && table.seat === seat);
  return hosted ?? { id, seat, token: parts.get("token") ?? undefined };
}

/**
 * Puts a new game in the address, so that Back returns to a game by link. A host's token stays out
 * of it, since people pass their address on.
 * @param {Table} table
 */
export function visit(table) {
  const { id, seat, token } = table;
  if (seat && token) {
    save("localStorage", "hosted", [table, ...hostedTables()].slice(0, REMEMBERED_SEATS));
    history.pushState(null, "", link({ game: id, seat }));
  } else if (location.hash) {
    history.pushState(null, "", location.pathname);
  }
}

export function forgetLink() {
  history.replaceState(null, "", location.pathname);
}

export function mountLinks() {
  const seatLink = byId("seat-link", HTMLInputElement);
  const watchLink = byId("watch-link", HTMLInputElement);
  onPress(byId("copy-seat"), () => copy(seatLink));
  onPress(byId("copy-watch"), () => copy(watchLink));
  observe(() => {
    const { table } = state;
    byId("share").hidden = state.gone || !(table?.mode === "friend" || table?.mode === "spectate");
    byId("seat-row").hidden = !table?.invitation;
    seatLink.value = table?.invitation ?? "";
    watchLink.value = table ? link({ game: table.id }) : "";
    setText("copied", table?.mode === "friend" && isOver() ? words.rematch : "");
  });
}

/** @param {HTMLInputElement} input */
async function copy(input) {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    setText("copied", words.copied);
  } catch {
    // Browsers offer the clipboard only on HTTPS and localhost.
    setText("copied", words.copyByHand);
  }
}
