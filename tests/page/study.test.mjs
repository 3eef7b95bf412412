// Studies, lines and lessons.

import assert from "node:assert/strict";
import { test } from "node:test";
import { model, until } from "./tab.mjs";

const { act } = await model("actions");
const { arrive } = await model("arrival");
const lesson = await model("lesson");
const { remember } = await model("list");
const { playableCells, shownBoard } = await model("position");
const { pick, previewedMoves, stepPreview } = await model("preview");
const { variantOfFile } = await model("saved-game");
const { state, update } = await model("state");
const { returnToFirstLine, studyOf } = await model("study");
const { readAgain, startGame } = await model("table");
(await model("start")).startModel();

test("a variation stores no game, and outlasts a reload", async () => {
  const [{ fetch }, paths] = [globalThis, new Set()];
  globalThis.fetch = (url, request) => paths.add(url.pathname) && fetch(url, request);
  await startGame(studyOf({ variant: "classic", moves: "1 2 3" }));
  update({ cursor: 1 });
  await act({ kind: "moves", cell: 5 });
  await arrive({});
  assert.equal(shownBoard(), "X...O....");
  await returnToFirstLine();
  assert.deepEqual([state.game.board, state.cursor], ["XOX......", 1]);
  assert.ok(paths.has("/board.json") && !paths.has("/games"));
});

test("moves that are entered by hand become the first line", async () => {
  await startGame(studyOf({ variant: "classic" }));
  for (const cell of [1, 2, 3]) await act({ kind: "moves", cell });
  update({ cursor: 1 });
  await act({ kind: "moves", cell: 5 });
  assert.deepEqual([state.table.line.moves, state.table.variation], ["a3b3c3", "a3b2"]);
});

test("a tab takes over what another has done to its study, and never overwrites that", async () => {
  await startGame(studyOf({ variant: "classic", moves: "5 1" }));
  remember({ ...state.table, variation: "b2c1" });
  update({ cursor: 0 });
  await readAgain();
  assert.equal(state.game.board, "....X...O");
});

test("at an earlier move the server says which cells may be played", async () => {
  await startGame(studyOf({ variant: "ultimate", moves: "e5d6a9" }));
  update({ cursor: 2 });
  assert.deepEqual(playableCells(), []);
  await until(() => playableCells().length);
  assert.deepEqual(playableCells(), [1, 2, 3, 10, 11, 12, 19, 20, 21]);
});

test("a line is stepped through, and goes with its position", async () => {
  await startGame(studyOf({ variant: "19x19x5", moves: "j10" }));
  pick("a19s1k10");
  stepPreview(-1);
  const line = [
    { cell: 1, mark: "O" },
    { cell: 361, mark: "X" },
  ];
  assert.deepEqual(previewedMoves(), line);
  update({ cursor: 0 });
  assert.deepEqual(previewedMoves(), []);
});

test("a try is good if it keeps the result, even where another move is quicker", async () => {
  // X could win at once on 7, and can still win by 5. It plays 8, and lets O off.
  await startGame(studyOf({ variant: "classic", moves: "1 2 4 9 8" }));
  await until(() => state.review);
  assert.deepEqual(lesson.mistakes(), [1, 4]);
  lesson.startLesson();
  lesson.nextPuzzle();
  const verdicts = [];
  for (const cell of [7, 5, 8, 3]) {
    lesson.tryAnswer(cell);
    await until(() => state.lesson.verdict);
    verdicts.push(state.lesson.verdict);
  }
  assert.deepEqual(verdicts, ["good", "good", "bad", "bad"]);
  lesson.nextPuzzle();
  assert.deepEqual([state.lesson, state.cursor], [null, null]);
});

test("a file's size and rules choose its variant", () => {
  for (const [text, chosen, variant] of [
    ["(;FF[4]GM[4]SZ[15]RU[Renju];B[hh])", "classic", "renju"],
    ["\ufeff(;SZ[15]RU[1];B[hh])", "renju", "gomoku-exact"],
    ["(;SZ[15]RU[Freestyle])", "renju", "gomoku"],
    ["(;GM[4];B[hh])", "renju", "renju"],
    ["(;GM[4];B[hh])", "misere", "gomoku"],
    ["(;SZ[19:17]RU[4])", "renju", "17x19x5"],
    ["Piskvorky 20x20, 11:11, 0\r\n10,10,0\r\n", "classic", "20x20x5"],
    ["h8 i9", "renju", "renju"],
  ]) {
    assert.equal(variantOfFile(text, chosen), variant, text);
  }
});
