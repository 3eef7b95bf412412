// Links to a game. All that they say is in the fragment, which no server or proxy is sent.

/** @import { Game, Mark, Table } from "./types.js" */

import { byId, onPress, setText } from "./dom.js";
import { words } from "./language.js";
import { observe, state } from "./state.js";

/** @param {Record<string, string>} parts */
const link = (parts) => new URL(`#${new URLSearchParams(parts)}`, location.href).href;

/**
 * @param {Game} game
 * @param {Mark} seat
 */
export function invitation({ id, tokens }, seat) {
  return link({ game: id, seat, token: (seat === "X" ? tokens?.x : tokens?.o) ?? "" });
}

/** @returns {Table | null} */
export function linkedTable() {
  const { game: id, seat, token } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!id) return null;
  const seated = token && (seat === "X" || seat === "O");
  return seated ? { id, mode: "friend", seat, token } : { id, mode: "spectate" };
}

export function forgetLink() {
  history.replaceState(null, "", location.pathname + location.search);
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
    setText("copied", "");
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
