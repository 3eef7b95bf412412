// The card with a game's invitation, and the link to watch it by.

import { link } from "../model/links.js";
import { observe, state } from "../model/state.js";
import { byId, onPress, setText } from "./dom.js";
import { words } from "./language.js";

export function mountShare() {
  const seatLink = byId("seat-link", HTMLInputElement);
  const watchLink = byId("watch-link", HTMLInputElement);
  onPress(byId("copy-seat"), () => copy(seatLink));
  onPress(byId("copy-watch"), () => copy(watchLink));
  byId("local-only").hidden = !/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(
    location.hostname,
  );
  observe(() => {
    const { table, game, deadEnd } = state;
    const invite = game?.status === "waiting" ? table?.invite : undefined;
    const watch = table ? link({ game: table.id }) : "";
    byId("share").hidden = deadEnd !== null || !table?.isByLink;
    byId("invitation").hidden = !invite;
    setText("invite-code", invite ?? "");
    seatLink.value = invite ? link({ join: invite }) : "";
    if (watchLink.value !== watch) setText("copied", "");
    watchLink.value = watch;
  });
}

/** @param {HTMLInputElement} input */
async function copy(input) {
  input.select();
  // Browsers offer the clipboard only on HTTPS and localhost. Elsewhere the old command still works.
  const isCopied = await navigator.clipboard?.writeText(input.value).then(
    () => true,
    () => false,
  );
  setText("copied", isCopied || document.execCommand("copy") ? words.copied : words.copyByHand);
}
