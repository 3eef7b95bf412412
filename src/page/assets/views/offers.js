// The list of the visitor's unfinished games with others.

/** @import { Game, Table } from "../types.js" */

import { linkTo } from "../model/links.js";
import { forget, seats } from "../model/seats.js";
import { isOver, observe, other, side, state } from "../model/state.js";
import { ApiError, apiError, readGame } from "../net/api.js";
import { byId, element, setChildren } from "./dom.js";
import { words } from "./language.js";

/** @typedef {{table: Table, game: Game}} Offer */

const REFRESH_MS = 5000;

/** @type {Offer[]} */
let offers = [];

/** @returns {Promise<Offer[]>} Newest first. */
export async function unfinishedGames(tables = seats()) {
  const look = async (/** @type {Table} */ table) => {
    const game = await readGame(table.id).catch(apiError);
    if (!(game instanceof ApiError)) return isOver(game) && !game.rematch ? [] : [{ table, game }];
    if (game.code === "game_not_found") forget(table.id);
    return [];
  };
  return (await Promise.all(tables.map(look))).flat();
}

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
  const rows = offers
    .filter((offer) => offer.table.id !== table?.id || offer.table.seat !== table.seat)
    .map((offer) => ({ text: describe(offer), href: linkTo(offer.table) }));
  byId("offers").hidden = rows.length === 0;
  setChildren(byId("offer-list"), JSON.stringify(rows), () =>
    rows.map(({ text, href }) => element("li", [Object.assign(element("a", text), { href })])),
  );
}

/** @param {Offer} offer */
function describe({ table: { seat = "X", invite }, game }) {
  const friend = game.names[side(other(seat))] ?? words.opponent;
  if (game.status === "waiting") return `${invite}${words.colon}${words.waitingForFriend}`;
  if (game.rematch === seat) return `${friend}${words.colon}${words.youAskedRematch}`;
  if (game.rematch) return `${friend}${words.colon}${words.rematchAsked(game.rematch)}`;
  const turn = game.turn === seat ? words.yourTurn(seat) : words.waitingFor(other(seat));
  return `${friend}${words.colon}${turn}`;
}
