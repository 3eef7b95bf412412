// The list of games and studies, and finding the right one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { api, model, openTab, until } from "./tab.mjs";

const { act } = await model("actions");
const { arrive } = await model("arrival");
const { bareCode, join } = await model("joining");
const { entries, entryOf, forget, remember } = await model("list");
const { adoptEarlierTables } = await model("migration");
const { storedGame } = await model("new-game");
const { dismiss, news } = await model("news");
const { state } = await model("state");
const { studyOf } = await model("study");
const { startGame } = await model("table");
(await model("start")).startModel();

const againstAi = () => storedGame({ mode: "ai", seat: "X" }, { o: "perfect" });
const invitation = () => storedGame({ mode: "friend", seat: "X" }, { o: "open" });
const forms = { newGame: () => againstAi, askToJoin: assert.fail };

test("a game is kept when a study opens, and Back returns to it", async () => {
  await arrive(forms);
  await act({ kind: "moves", cell: 1 });
  const { id } = state.game;
  assert.equal(location.hash, `#game=${id}&seat=X&else=new`);
  await startGame(studyOf({ variant: "misere", moves: "b2" }));
  assert.equal(state.notice, "game_kept");
  history.back();
  await arrive(forms);
  assert.deepEqual([state.game.id, state.game.board], [id, "X...O...."]);
});

test("a bookmark of a game that has gone leads to a new one", async () => {
  openTab("#game=3f0c5a52-8d1b-4e77-b6a9-51c2d4e8f013&seat=X&else=new");
  await arrive(forms);
  assert.deepEqual([state.game.board, state.notice], [".........", "replaced"]);
});

test("a game that is left while the visitor's clock runs is news until it is dismissed", async () => {
  await startGame(() => storedGame({ mode: "friend", seat: "X" }, { o: "open", move_seconds: 99 }));
  await api("/join", { invite: state.table.invite });
  await until(() => state.game.turn);
  await startGame(againstAi);
  assert.equal(news().length, 1);
  dismiss(news()[0]);
  assert.deepEqual(news(), []);
});

test("there is one unconfirmed action at a time", async () => {
  await startGame(() => storedGame({ mode: "local" }, { o: "human", moves: [1, 4, 2, 5] }));
  await Promise.all([3, 6].map((cell) => act({ kind: "moves", cell })));
  assert.deepEqual([state.game.board, state.notice], ["XXXOO....", null]);
});

test("a game that changes elsewhere is news, and a new tab opens it", async () => {
  await startGame(invitation);
  const { id, invite } = state.table;
  await startGame(invitation);
  assert.equal(state.notice, "invitation_kept");
  const { tokens } = await api("/join", { invite });
  await api(`/games/${id}/resign`, {}, tokens.o);
  await until(() => news()[0]?.summary.status === "resigned");

  openTab();
  await arrive(forms);
  assert.deepEqual([state.game.id, state.game.winner, news()], [id, "X", []]);
});

test("a join whose reply was lost gives the same seat again", async () => {
  const { invite } = await api("/games", { o: "open" });
  const [{ fetch }, closing] = [globalThis, new AbortController()];
  globalThis.fetch = async (url, request) => {
    const reply = await fetch(url, request);
    if (!url.pathname.endsWith("/join")) return reply;
    closing.abort();
    throw new Error("lost");
  };
  assert.equal((await join(invite, "", closing.signal)).code, "unreachable");
  globalThis.fetch = fetch;
  assert.equal(
    (await join(`${invite.toLowerCase()}.`, "", new AbortController().signal)).seat,
    "O",
  );
});

test("a code is read as people type it", () => {
  for (const text of [
    "K0QM-11WD.",
    "koqm liwd",
    "Ｋ０ＱＭ－１１ＷＤ。",
    "http://a/#join=K0QM-11WD).",
  ]) {
    assert.equal(bareCode(text), "K0QM11WD");
  }
});

test("the seats that release 1.2.0 has stored still play", async () => {
  const { id, invite, tokens } = await api("/games", { o: "open" });
  await api("/join", { invite });
  const seat = { id, mode: "friend", seat: "X", token: tokens.x, invite };
  const latest = { id: (await api("/games", { o: "human" })).id, mode: "local" };
  localStorage.setItem("tictactoe.hosted", JSON.stringify([seat]));
  localStorage.setItem("tictactoe.table", JSON.stringify(latest));
  adoptEarlierTables();
  assert.equal(entryOf(latest).mode, "local");
  openTab(`#game=${id}&seat=X`);
  await arrive(forms);
  await act({ kind: "moves", cell: 5 });
  assert.equal(state.game.board, "....X....");
});

test("a full list drops the oldest, but never a live seat", () => {
  entries().forEach(forget);
  const [seat, oldest] = [
    { id: "live", mode: "friend", seat: "X", isByLink: true },
    { id: "0", mode: "local" },
  ];
  remember(seat, { usedAt: 0 });
  for (let nth = 0; nth <= 100; nth++)
    remember({ id: String(nth), mode: "local" }, { usedAt: nth + 1 });
  assert.deepEqual([entries().length, entryOf(seat)?.id, entryOf(oldest)], [101, "live", null]);
});
