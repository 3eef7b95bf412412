// The dialog in which a guest takes a seat by an invitation's code.

import { currentLink, link, linkTo } from "../model/links.js";
import { remember, seatByInvite } from "../model/seats.js";
import { load, save } from "../model/storage.js";
import { ApiError, apiError, joinGame } from "../net/api.js";
import { byId, onPress, setText } from "./dom.js";
import { goToBoard } from "./focus.js";
import { explain } from "./language.js";

const dialog = byId("joining", HTMLDialogElement);
const code = byId("code", HTMLInputElement);
const name = byId("guest-name", HTMLInputElement);

/** @param {string} invite */
export function askToJoin(invite) {
  code.value = invite;
  setText("join-fault", "");
  dialog.showModal();
  if (invite) name.focus();
}

export const stopAskingToJoin = () => dialog.close();

export function mountJoining() {
  onPress(byId("have-code"), () => askToJoin(""));
  onPress(byId("join-cancel"), () => dialog.close());
  dialog.addEventListener(
    "close",
    () => !dialog.open && currentLink().invite !== undefined && location.replace("#"),
  );
  byId("join-form").addEventListener("submit", (event) => {
    event.preventDefault();
    // The whole link may have been pasted.
    join(code.value.replace(/^.*join=([\w-]*).*$/, "$1"));
  });
}

/** It stays the same until a join succeeds, so that one whose reply was lost can be tried again. */
function nextToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const token = String(load("sessionStorage", "token") ?? fresh);
  save("sessionStorage", "token", token);
  return token;
}

/** @param {string} invite */
async function join(invite) {
  const own = seatByInvite(invite);
  if (own) return goTo(linkTo(own));
  const token = nextToken();
  const game = await joinGame({ invite, token, name: name.value }).catch(apiError);
  if (!(game instanceof ApiError)) {
    const seat = game.tokens?.x ? "X" : "O";
    const mode = [game.x, game.o].every((it) => it === "human" || it === "open") ? "friend" : "ai";
    remember({ id: game.id, mode, seat, token, invite });
    save("sessionStorage", "token", null);
    goTo(link({ game: game.id, seat }));
  } else if (game.problem.game) {
    const { id } = game.problem.game;
    save("sessionStorage", "late", id);
    goTo(link({ game: id }));
  } else {
    const codes = { game_not_found: "dead_invite", invalid_field: "bad_name" };
    setText("join-fault", explain(Reflect.get(codes, game.code) ?? game.code));
  }
}

/** @param {string} address */
function goTo(address) {
  // Back must not lead to an invitation that has been used.
  if (currentLink().invite === undefined) location.assign(address);
  else location.replace(address);
  dialog.close();
  goToBoard();
}
