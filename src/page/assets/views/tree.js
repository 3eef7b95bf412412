// The search of the position on screen, as a tree of small boards that can be stepped through.
//
// It has a row for each ply. A row holds the moves of one board in the row above: the one that the
// search is in.

/** @import { Branch, Step } from "../model/search-steps.js" */
/** @import { GameTree, Mark } from "../types.js" */

import { alphaAndBeta, signed } from "../lang/numbers.js";
import { is3x3 } from "../model/cells.js";
import { positionKey, shownBoard, shownTurn } from "../model/position.js";
import { chosenBelow, PLIES, relation, stepsOf, windowAt } from "../model/search-steps.js";
import { observe, other, state, update } from "../model/state.js";
import { track } from "../model/track.js";
import { traceSearch } from "../net/api.js";
import { all, byId, element, onPress, setEnabled, setText } from "./dom.js";
import { words } from "./language.js";

const card = byId("thinking", HTMLDetailsElement);
const pruning = byId("pruning", HTMLInputElement);

/** @type {Step[]} */
let steps = [];
let index = 0;
/** @type {{key: string, board: string, turn: Mark} | undefined} A board of the tree, as a new root. */
let descent;

function root() {
  const { board, turn } =
    descent?.key === positionKey() ? descent : { board: shownBoard(), turn: shownTurn() };
  return { variant: state.game?.variant, board, turn };
}

export function mountTree() {
  card.addEventListener("toggle", () => update({}));
  pruning.addEventListener("change", () => update({}));
  onPress(byId("tree-start"), () => goTo(0));
  onPress(byId("tree-back"), () => goTo(index - 1));
  onPress(byId("tree-forward"), () => goTo(index + 1));
  onPress(byId("tree-end"), () => goTo(steps.length - 1));
  onPress(byId("tree-descend"), () => descend(steps[index]?.path.at(-1)));
  onPress(byId("tree-return"), () => descend(undefined));
  observe(() => {
    card.hidden = !is3x3() || state.lesson !== null;
    byId("no-trace").hidden = positionKey() !== "";
    byId("search").hidden = positionKey() === "";
  });
  const isWanted = () => card.open && !card.hidden && positionKey();
  track(
    () => (isWanted() ? JSON.stringify([words.tag, root(), pruning.checked]) : ""),
    (signal) => {
      const depth = pruning.checked ? PLIES + 1 : PLIES;
      return traceSearch({ ...root(), depth, pruning: pruning.checked }, signal);
    },
    show,
  );
}

/** @param {Branch} [node] */
function descend(node) {
  descent = node && { key: positionKey(), board: node.board, turn: node.turn };
  update({});
}

/** @param {GameTree | null} tree */
function show(tree) {
  // The last tree stays until the next has come, so that the page keeps its height.
  byId("tree").ariaBusy = String(!tree);
  const { board, turn } = root();
  if (!tree?.search || !turn) return;
  steps = stepsOf(tree.search, board, turn);
  setText("saving", words.tree.counts(tree.alpha_beta_nodes, tree.minimax_nodes));
  setText("tree-key", words.tree.key(turn, other(turn), pruning.checked));
  byId("tree-return").hidden = descent?.key !== positionKey();
  goTo(steps.length - 1);
}

/** @param {number} wanted */
function goTo(wanted) {
  const step = steps[wanted];
  const node = step?.path.at(-1);
  if (!step || !node) return;
  index = wanted;
  for (const id of ["tree-start", "tree-back"]) setEnabled(byId(id), index > 0);
  for (const id of ["tree-forward", "tree-end"]) setEnabled(byId(id), index < steps.length - 1);
  setEnabled(byId("tree-descend"), step.path.length > 1 && !node.isFinished);
  setText("tree-count", words.tree.stepOf(index + 1, steps.length, step.visited));
  setText("narration", narrate(step, node));

  const hadFocus = byId("tree").contains(document.activeElement);
  const rows = step.path.filter(({ children }) => children.length).map((it) => row(it, step));
  const top = element(
    "div",
    step.path.slice(0, 1).map((it) => board(it, step)),
    "ply top",
  );
  byId("tree").replaceChildren(top, ...rows);
  const [current] = all("#tree [aria-current]");
  if (hadFocus) current?.focus({ preventScroll: true });
  // On a phone the rows are wider than the window.
  const { offsetLeft = 0, offsetWidth = 0 } = current ?? {};
  byId("tree").scrollLeft = offsetLeft - (byId("tree").clientWidth - offsetWidth) / 2;
}

/** @type {(step: Step, node: Branch) => string} */
function narrate({ kind, path }, node) {
  const { tree } = words;
  const tries = node.cell ? tree.tries(other(node.turn), node.cell) : "";
  if (kind === "enter") return tries + tree.looksAt(node.turn, node.isMax);
  if (kind === "cut") return (node.children.length ? "" : tries) + cutOff(node);
  if (node.isFinished) return tries + tree.isOver(winner(node), score(node));
  if (node.trace.nodes > 1 && !node.children.length) {
    return tries + tree.goesOn(node.trace.nodes - 1, score(node));
  }
  const chosen = chosenBelow(node)?.cell;
  if (!chosen) return tree.isBound(score(node));
  return tree.takes(node.turn, node.isMax, chosen, score(node), path.length === 1);
}

/** @param {Branch} node */
const cutOff = ({ cutOff }) => (cutOff ? words.tree.cutOff(cutOff) : "");

/** @param {Branch} node */
const score = (node) => `${relation(node)} ${signed(node.trace.score ?? 0)}`.trim();

/** @type {(node: Branch) => Mark | undefined} */
function winner({ trace: { score }, isMax, turn }) {
  if (!score) return undefined;
  return score > 0 === isMax ? turn : other(turn);
}

/** @type {(parent: Branch, step: Step) => HTMLElement} */
function row(parent, step) {
  const isCut = parent.children.some(({ trace, enteredAt }) => trace.pruned && enteredAt <= index);
  const chosen = parent.leftAt <= index ? chosenBelow(parent) : undefined;
  const boards = parent.children.map((child) => board(child, step, child === chosen));
  return element("div", [
    element("p", [element("span", words.tree.wants(parent.turn, parent.isMax))], "aim"),
    element("div", boards, "ply"),
    ...(isCut ? [element("p", `✂ ${cutOff(parent)}`, "cut-off")] : []),
  ]);
}

/** @type {(node: Branch, step: Step, isChosen?: boolean) => HTMLElement} */
function board(node, { path }, isChosen = false) {
  const [isReached, isScored] = [node.enteredAt <= index, node.leftAt <= index];
  const isSkipped = node.trace.pruned && isReached;
  const verdict = isSkipped ? words.tree.skipped : isScored ? score(node) : isReached ? "…" : "";
  const facts = [];
  if (isScored && node.isFinished) facts.push(words.tree.result(winner(node)));
  else if (isScored) facts.push(words.tree.positions(node.trace.nodes));
  if (pruning.checked && isReached && !isSkipped && !node.isFinished) {
    // A score that has come back is read against the window that its search began with.
    facts.push(alphaAndBeta(...windowAt(node, isScored ? -1 : index)));
  }
  const name = node.cell ? words.tree.move(other(node.turn), node.cell) : words.turnOf(node.turn);
  const parts = [
    element("small", name),
    miniature(node),
    element("b", isChosen ? `${verdict} ↑` : verdict),
  ];
  const button = element(
    "button",
    [...parts, ...facts.map((fact) => element("small", fact))],
    "node",
  );
  const looks = {
    skipped: isSkipped,
    ahead: !isReached,
    chosen: isChosen,
    open: path.includes(node) && node.children.length > 0,
  };
  for (const [look, applies] of Object.entries(looks)) button.classList.toggle(look, applies);
  if (node === path.at(-1)) button.ariaCurrent = "step";
  onPress(button, () => goTo(node.trace.pruned ? node.enteredAt : node.leftAt));
  return button;
}

/** @param {Branch} node */
function miniature({ board, cell }) {
  const cells = [...board].map((symbol, index) =>
    element("i", symbol.replace(".", ""), `${symbol} ${index + 1 === cell ? "latest" : ""}`),
  );
  return Object.assign(element("span", cells, "miniature"), { ariaHidden: "true" });
}
