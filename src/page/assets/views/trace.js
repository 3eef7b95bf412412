// The alpha-beta search of the position on screen, as a tree of small boards.

/** @import { GameTree, Mark, SearchNode } from "../types.js" */

import { is3x3 } from "../model/cells.js";
import { positionKey, shownPosition } from "../model/position.js";
import { observe, other, update } from "../model/state.js";
import { track } from "../model/track.js";
import { traceSearch } from "../net/api.js";
import { byId, element, setText } from "./dom.js";
import { words } from "./language.js";

export function mountTrace() {
  const card = byId("thinking", HTMLDetailsElement);
  card.addEventListener("toggle", () => update({}));
  observe(() => {
    card.hidden = !is3x3();
    byId("no-trace").hidden = positionKey() !== "";
  });
  const key = () => (card.open && is3x3() && positionKey() ? words.tag + positionKey() : "");
  track(key, (signal) => traceSearch(shownPosition(), signal), draw);
}

/** @param {GameTree | null} tree */
function draw(tree) {
  const { board, turn } = shownPosition();
  setText("saving", tree ? words.saving(tree.alpha_beta_nodes, tree.minimax_nodes) : "");
  const root = tree && turn && branch(tree.search, [...board], other(turn), turn, false);
  root?.toggleAttribute("open", true);
  byId("tree").replaceChildren(...(root ? [root] : []));
}

/**
 * @param {SearchNode} node
 * @param {string[]} before
 * @param {Mark} mover Who made the node's move.
 * @param {Mark} root Whom the values are for.
 * @param {boolean} isPassedUp
 * @returns {HTMLElement}
 */
function branch(node, before, mover, root, isPassedUp) {
  const { cell, score, children } = node;
  const board = cell ? before.with(cell - 1, mover) : before;
  const title = cell ? words.plays(mover, cell) : words.turnOf(root);
  const facts =
    score === null ? [words.skipped] : [value(node, score, root), words.visited(node.nodes)];
  const text = element("span", [
    element("b", isPassedUp ? `${title} ↑ ${words.passedUp}` : title),
    element("small", facts.join(words.comma)),
  ]);
  const row = [miniature(board, cell), text];
  if (!children.length) return element("div", row, score === null ? "node skipped" : "node");

  const chosen = children.find((child) => child.score === score);
  const below = () => children.map((it) => branch(it, board, other(mover), root, it === chosen));
  const opening = element("details", [element("summary", row, "node")]);
  opening.addEventListener("toggle", () => opening.append(element("div", below(), "below")), {
    once: true,
  });
  return opening;
}

/**
 * A score at an end of its window is only a bound.
 * @param {SearchNode} node
 * @param {number} score
 * @param {Mark} root
 */
function value({ alpha, beta }, score, root) {
  const plies = 10 - Math.abs(score);
  const result = score ? words.winsIn(score > 0 ? root : other(root), plies) : words.aDraw;
  if (alpha !== null && score <= alpha) return words.atBest(root, result);
  return beta !== null && score >= beta ? words.atWorst(root, result) : result;
}

/**
 * @param {string[]} board
 * @param {number | null} latest
 */
function miniature(board, latest) {
  const cells = board.map((symbol, index) =>
    element("i", symbol.replace(".", ""), `${symbol} ${index + 1 === latest ? "latest" : ""}`),
  );
  return Object.assign(element("span", cells, "miniature"), { ariaHidden: "true" });
}
