// The dialog in which a guest takes a seat by an invitation's code.

/** @import { Game } from "../types.js" */

import { bareCode, CODE_LENGTH, join, mayHaveJoined } from "../model/joining.js";
import { currentLink, showAddress } from "../model/links.js";
import { update } from "../model/state.js";
import { track } from "../model/track.js";
import { ApiError, apiError, previewInvite } from "../net/api.js";
import { byId, onPress, setEnabled, setText } from "./dom.js";
import { goToBoard } from "./focus.js";
import { explain, words } from "./language.js";
import { terms } from "./status.js";

const dialog = byId("joining", HTMLDialogElement);
const code = byId("code", HTMLInputElement);
const name = byId("guest-name", HTMLInputElement);
/** It is aborted when the dialog closes. */
let asking = new AbortController();

/** @param {string} invite */
export function askToJoin(invite) {
  code.value = invite;
  setText("join-fault", "");
  setEnabled(byId("join"), true);
  asking = new AbortController();
  dialog.showModal();
  if (invite) name.focus();
  update({});
}

export const stopAskingToJoin = () => dialog.close();

/** @param {() => unknown} goToAddress */
export function mountJoining(goToAddress) {
  onPress(byId("have-code"), () => askToJoin(""));
  onPress(byId("join-cancel"), () => dialog.close());
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    asking.abort();
    if (currentLink().invite !== undefined) location.replace("#");
    update({});
  });
  code.addEventListener("input", () => {
    setText("join-fault", "");
    update({});
  });
  byId("join-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (byId("join").ariaDisabled !== "true") takeSeat(goToAddress);
  });
  const typed = () => bareCode(code.value);
  track(
    () => (dialog.open && typed().length === CODE_LENGTH ? typed() : ""),
    // The join itself reports a fault.
    (signal) => previewInvite(typed(), signal).catch((fault) => void apiError(fault)),
    (game) => setText("join-terms", game ? describe(game) : ""),
  );
}

/** @param {Game} game */
function describe(game) {
  const host = [game.names.x, game.names.o].find(Boolean) ?? undefined;
  const isFull = game.status !== "waiting" && !mayHaveJoined(code.value);
  const seat = game.x === "open" ? "X" : "O";
  const company = isFull ? words.seatsAreTaken : words.invitedBy(host);
  const order = game.status === "waiting" && words.youStart(game.start.turn === seat);
  return [company, terms(game), order].filter(Boolean).join(words.space);
}

/** @param {() => unknown} goToAddress */
async function takeSeat(goToAddress) {
  const { signal } = asking;
  setEnabled(byId("join"), false);
  const table = await join(code.value, name.value, signal);
  setEnabled(byId("join"), true);
  if (signal.aborted) return;
  if (table instanceof ApiError) {
    const codes = { game_not_found: "dead_invite", invalid_field: "bad_name" };
    return setText("join-fault", explain(Reflect.get(codes, table.code) ?? table.code));
  }
  // Back must not lead to an invitation that has been used.
  showAddress(table, currentLink().invite === undefined ? "pushState" : "replaceState");
  await goToAddress();
  goToBoard();
}
