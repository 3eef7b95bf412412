// What is said of a search, held to the server's exact analysis.

import assert from "node:assert/strict";
import { test } from "node:test";
import { api, model } from "./tab.mjs";

const { PLIES, relation, stepsOf } = await model("search-steps");

const POSITIONS = [
  ".........",
  "X...O....",
  "XOX.O..XO",
  "XO..X....",
  "X.O.X.O..",
  "XX.OO....",
  "XO.X....O",
];

async function walk(variant, board, pruning) {
  const depth = pruning ? PLIES + 1 : PLIES;
  const tree = await api(
    `/game-tree?variant=${variant}&board=${board}&depth=${depth}&pruning=${pruning}`,
  );
  const turn = board.replaceAll(".", "").length % 2 ? "O" : "X";
  const steps = stepsOf(tree.search, board, turn);
  const left = steps.filter(({ kind }) => kind === "leave").map(({ path }) => path.at(-1));
  return { tree, steps, left };
}

test("the steps count what the server counts, and a bound holds the exact score", async () => {
  for (const variant of ["classic", "misere"]) {
    for (const board of POSITIONS) {
      const [pruned, plain] = [await walk(variant, board, true), await walk(variant, board, false)];
      assert.equal(pruned.steps.at(-1).visited, pruned.tree.alpha_beta_nodes);
      assert.equal(plain.steps.at(-1).visited, plain.tree.minimax_nodes);
      assert.ok(plain.left.every((node) => !node.cutOff && !relation(node)));
      for (const node of pruned.left) {
        const exact = plain.left.find((it) => it.board === node.board);
        const gap = Math.sign(exact.trace.score - node.trace.score);
        assert.ok({ "": [0], "≤": [-1, 0], "≥": [0, 1] }[relation(node)].includes(gap), node.board);
        assert.equal(node.isFinished, exact.isFinished);
        assert.ok(!node.isFinished || relation(node) === "");
      }
    }
  }
});

test("each cut-off names the moves that cause it", async () => {
  const kinds = new Set();
  for (const board of POSITIONS) {
    const { steps } = await walk("classic", board, true);
    for (const { path } of steps.filter(({ kind }) => kind === "cut")) {
      const { turn, isMax, children, cutOff } = path.at(-1);
      const { kind, cause, rival } = cutOff;
      kinds.add(kind);
      if (kind === "quickest") assert.ok(children.find((it) => it.cell === cause.cell).isFinished);
      if (kind === "too_slow") assert.ok(rival.mark === turn && rival.score > 0 === isMax);
      if (kind !== "refuted") continue;
      assert.ok(rival.mark !== turn && cause.mark === turn);
      assert.ok(isMax ? cause.score >= rival.score : cause.score <= rival.score);
    }
  }
  assert.equal(kinds.size, 3);
});
