// The list of the visitor's games and studies, and the call to one that needs them.

/** @import { Entry, Summary } from "../types.js" */

import { linkTo } from "../model/links.js";
import { entries, forget, isLive, isShared, isWorthListing, keyOf } from "../model/list.js";
import { dismiss, news } from "../model/news.js";
import { isOver, observe, other, side, state, update } from "../model/state.js";
import { byId, element, onPress, setChildren, setText } from "./dom.js";
import { words } from "./language.js";
import { aiName } from "./score.js";

export function mountGames() {
  onPress(byId("dismiss"), () => news().slice(0, 1).forEach(dismiss));
  observe(drawList);
  observe(drawNews);
}

function drawList() {
  const isElsewhere = (/** @type {Entry} */ it) => !state.table || keyOf(it) !== keyOf(state.table);
  const listed = entries().filter((it) => it.summary && isWorthListing(it) && isElsewhere(it));
  const rows = [...listed.filter(isLive), ...listed.filter((it) => !isLive(it))];
  byId("games").hidden = rows.length === 0;
  const key = JSON.stringify([words.tag, rows.map((it) => [linkTo(it), title(it), standing(it)])]);
  setChildren(byId("game-list"), key, () => rows.map(row));
}

/** @param {Entry} entry */
function row(entry) {
  const text = [element("bdi", title(entry)), element("small", standing(entry))];
  const link = Object.assign(element("a", text), { href: linkTo(entry) });
  // Who took a live game off the list would lose their seat in it.
  if (isLive(entry)) return element("li", [link], "live");
  const remove = element("button", "×", "quiet");
  remove.ariaLabel = words.remove(title(entry));
  onPress(remove, () => {
    forget(entry);
    update({});
  });
  return element("li", [link, remove]);
}

function drawNews() {
  const [entry] = news();
  byId("news-item").hidden = !entry;
  setText("news-link", entry ? `${opponent(entry)}${words.colon}${standing(entry)}` : "");
  byId("news-link", HTMLAnchorElement).href = entry ? linkTo(entry) : "#";

  const { table, game, deadEnd } = state;
  const isCalled =
    table?.seat && [game?.turn, game?.rematch && other(game.rematch)].includes(table.seat);
  const here =
    table && isShared(table) && isCalled && !deadEnd && game ? situation(table, game) : "";
  const call = entry?.summary ? situation(entry, entry.summary) : here;
  document.title = call ? `● ${call} – ${words.title}` : words.title;
}

/** @param {Entry} entry */
const title = (entry) =>
  entry.summary ? `${opponent(entry)} · ${words.variantName(entry.summary)}` : "";

/** @param {Entry} entry */
function opponent({ mode, seat = "X", summary }) {
  const theirs = side(other(seat));
  if (mode === "ai") return aiName(summary?.[theirs] ?? "", summary?.strength, summary?.rules);
  if (mode === "friend") return summary?.names?.[theirs] ?? words.aFriend;
  return mode === "study" ? words.study : mode === "local" ? words.modeLocal : words.modeWatch;
}

/** @param {Entry} entry */
function standing(entry) {
  const { summary, mode, seat = "X", invite, match } = entry;
  if (!summary) return "";
  if (mode === "study") return words.movesPlayed(summary.played);
  if (summary.status === "waiting")
    return [words.waitingForFriend, invite].filter(Boolean).join(" · ");
  const { x = 0, o = 0, draws = 0 } = match?.tally ?? summary.tally ?? {};
  const score = x + o + draws > 0 && (seat === "X" ? `${x}–${o}` : `${o}–${x}`);
  const now = entry.seat ? situation(entry, summary) : words.movesPlayed(summary.played);
  return [now, score].filter(Boolean).join(" · ");
}

/** @type {(table: Entry, game: Omit<Summary, "played">) => string} */
function situation({ seat }, game) {
  if (game.status === "waiting") return words.waitingForFriend;
  if (game.rematch) return game.rematch === seat ? words.youWantRematch : words.theyWantRematch;
  if (!isOver(game)) return game.turn === seat ? words.yourMove : words.theirMove;
  if (!game.winner) return words.itIsADraw;
  if (game.winner === seat) return words.youWon;
  return game.status === "timeout" ? words.youLostOnTime : words.youLost;
}
