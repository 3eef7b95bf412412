// The list of the visitor's unfinished games with others.

/** @import { Unfinished } from "../model/seats.js" */

import { linkTo } from "../model/links.js";
import { seats, unfinishedGames } from "../model/seats.js";
import { observe, other, side, state } from "../model/state.js";
import { byId, element, setChildren } from "./dom.js";
import { words } from "./language.js";

const REFRESH_MS = 5000;

/** @type {Unfinished[]} */
let offers = [];

async function refresh(tables = seats()) {
  offers = await unfinishedGames(tables);
  draw();
}

export function mountOffers() {
  let { table } = state;
  observe(() => {
    if (table !== state.table && state.table) refresh();
    table = state.table;
    draw();
  });
  addEventListener("focus", () => refresh());
  setInterval(() => {
    if (!document.hidden && !byId("offers").hidden) refresh(offers.map((offer) => offer.table));
  }, REFRESH_MS);
}

function draw() {
  const { table } = state;
  // An invitation that has been withdrawn meanwhile is no longer among the seats.
  const rows = offers
    .filter((offer) => seats().some(({ id }) => id === offer.table.id))
    .filter((offer) => offer.table.id !== table?.id || offer.table.seat !== table.seat)
    .map((offer) => ({ text: describe(offer), href: linkTo(offer.table) }));
  byId("offers").hidden = rows.length === 0;
  setChildren(byId("offer-list"), JSON.stringify(rows), () =>
    rows.map(({ text, href }) => element("li", [Object.assign(element("a", text), { href })])),
  );
}

/** @param {Unfinished} offer */
function describe({ table: { seat = "X", invite }, game }) {
  const friend = game.names[side(other(seat))] ?? words.opponent;
  if (game.status === "waiting") return `${invite}${words.colon}${words.waitingForFriend}`;
  if (game.rematch === seat) return `${friend}${words.colon}${words.youAskedRematch}`;
  if (game.rematch) return `${friend}${words.colon}${words.theyAskedRematch}`;
  const turn = game.turn === seat ? words.yourMove : words.theirMove;
  return `${friend}${words.colon}${turn}`;
}
