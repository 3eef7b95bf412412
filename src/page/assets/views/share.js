// The card with a game's invitation, and the link to watch it by.

import { link } from "../model/links.js";
import { observe, state } from "../model/state.js";
import { offerToCopy } from "./clipboard.js";
import { byId, setText } from "./dom.js";

export function mountShare() {
  const showSeatLink = offerToCopy("seat-link", "copy-seat", "copied");
  const showWatchLink = offerToCopy("watch-link", "copy-watch", "copied");
  byId("local-only").hidden = !/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(
    location.hostname,
  );
  observe(() => {
    const { table, game, deadEnd } = state;
    const invite = game?.status === "waiting" ? table?.invite : undefined;
    byId("share").hidden = deadEnd !== null || !table?.isByLink;
    byId("invitation").hidden = !invite;
    setText("invite-code", invite ?? "");
    showSeatLink(invite ? link({ join: invite }) : "");
    showWatchLink(table ? link({ game: table.id }) : "");
  });
}
