// The form that describes the next game.

/** @import { Choice, Mark } from "../types.js" */

import { seating, storedGame } from "../model/new-game.js";
import { variantOfFile } from "../model/saved-game.js";
import { observe, other, side, state, update } from "../model/state.js";
import { load, save } from "../model/storage.js";
import { studyOfPaste } from "../model/study.js";
import { track } from "../model/track.js";
import { gameOfAis } from "../model/watch.js";
import { judge, listLevels } from "../net/api.js";
import { all, byId, element, setChildren, setText } from "./dom.js";
import { goToBoard } from "./focus.js";
import { words } from "./language.js";

export const FULL_STRENGTH = 10;
/** They are about one paste, and are not kept for the next visit. */
const PASTE_FIELDS = ["paste", "turn", "next_board", ""];
const form = byId("setup", HTMLFormElement);
const LEVEL_FIELDS = ["level", "x", "o"];

/** The form's values. A choice stays as it was made, also while the game has no use for it. */
const wishes = {
  ...{ level: "medium", x: "expert", o: "medium", first: "you" },
  .../** @type {Record<string, string> | null} */ (load("localStorage", "setup")),
};
/** What the server has last said of the chosen variant. */
let offered = { levels: /** @type {string[]} */ ([]), hasStones: false, isSearched: false };

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {string} variant */
async function factsOf(variant) {
  const [levels, { black, rules }] = await Promise.all([listLevels(variant), judge({ variant })]);
  return { levels, hasStones: black !== undefined, isSearched: !rules.solved };
}

/** @param {() => Promise<boolean>} start */
export function mountSetup(start) {
  for (const [name, value] of Object.entries(wishes)) {
    if (field(name)) field(name).value = value;
  }
  form.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (!PASTE_FIELDS.includes(name)) {
      save("localStorage", "setup", Object.assign(wishes, { [name]: value }));
    }
    update({ pasteFault: null });
  });
  field("strength").addEventListener("input", draw);
  field("paste").addEventListener("input", () =>
    chooseVariant(variantOfFile(field("paste").value, variant())),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!(await start())) return;
    goToBoard();
    byId("share").scrollIntoView({ block: "nearest" });
  });
  observe(draw);
  track(
    () => (form.checkValidity() ? variant() : ""),
    () => factsOf(variant()),
    (facts) => {
      offered = facts ?? offered;
      draw();
    },
  );
}

function variant() {
  if (!form.checkValidity()) return "classic";
  const size = ["rows", "cols", "k"].map((name) => field(name).valueAsNumber).join("x");
  const named = field("variant").value === "custom" ? size : field("variant").value;
  return { "3x3x3": "classic", "15x15x5": "gomoku" }[named] ?? named;
}

/** @param {string} name */
const optionFor = (name) =>
  all("[name=variant] option").find((it) => it.getAttribute("value") === name);

/** @param {string} name */
function chooseVariant(name) {
  if (name === variant()) return;
  field("variant").value = optionFor(name) ? name : "custom";
  if (!optionFor(name)) {
    [field("rows").value = "", field("cols").value = "", field("k").value = ""] = name.split("x");
  }
  update({});
}

/**
 * Studies the pasted text as this variant.
 * @param {string} name
 */
export function openAs(name) {
  field("mode").value = "study";
  chooseVariant(name);
  update({ pasteFault: null });
  form.requestSubmit();
}

/**
 * Studies the text of a file, with the size and the rules that it states.
 * @param {string} text
 */
export function openText(text) {
  field("paste").value = text;
  field("turn").value = "";
  openAs(variantOfFile(text, variant()));
}

export const pastedText = () =>
  field("mode").value === "study" ? field("paste").value : undefined;

/**
 * The level to ask for. Every board takes `expert` to mean its strongest.
 * @param {string} name
 */
function level(name, board = variant()) {
  const wish = Reflect.get(wishes, name);
  return wish === "perfect" || (wish === "corner" && board !== "classic") ? "expert" : wish;
}

const strength = () => field("strength").valueAsNumber;

const isAgainstTheScript = () => field("mode").value === "ai" && level("level") === "corner";

const hasBalancedOpenings = () => optionFor(variant())?.dataset.balanced !== undefined;

/** Between friends it is balanced unless they say otherwise, so they have a field of their own. */
function opening() {
  const chosen = field(field("mode").value === "friend" ? "friends_opening" : "opening").value;
  return hasBalancedOpenings() && chosen ? chosen : undefined;
}

function draw() {
  const mode = field("mode").value;
  for (const option of all("[data-modes]")) {
    option.hidden = !option.dataset.modes?.split(" ").includes(mode);
  }
  const size = byId("size", HTMLFieldSetElement);
  size.hidden = size.disabled = field("variant").value !== "custom";
  field("k").max = String(Math.max(field("rows").valueAsNumber, field("cols").valueAsNumber) || 20);
  // Whoever starts has the black stones.
  byId("own-mark").hidden ||= offered.hasStones;
  byId("next-board").hidden ||= !variant().startsWith("ultimate");
  for (const choice of all(".opening")) choice.hidden ||= !hasBalancedOpenings();
  // The script always starts.
  byId("first", HTMLFieldSetElement).disabled = isAgainstTheScript();
  field("first").value = isAgainstTheScript() ? "opponent" : wishes.first;
  drawLevels(mode);
}

/** @param {string} mode */
function drawLevels(mode) {
  for (const name of LEVEL_FIELDS) {
    const levels = offered.levels.filter((it) => it !== "corner" || name !== "o");
    const option = (/** @type {string} */ value) =>
      Object.assign(element("option", words.levels[value] ?? value), { value });
    setChildren(field(name), words.tag + levels.join(), () => levels.map(option));
    field(name).value = levels.includes(level(name)) ? level(name) : "perfect";
  }
  byId("level").hidden ||= offered.isSearched;
  const hasExpert = mode === "ai" || [level("x"), level("o")].includes("expert");
  byId("strength").hidden ||= !(offered.isSearched && hasExpert);
  setText("strength-name", words.strengthOutOf(strength(), FULL_STRENGTH));

  const { table, game } = state;
  const [present, chosen] = offered.isSearched
    ? [game?.strength, strength()]
    : [game?.[side(other(table?.seat ?? "X"))], field("level").value];
  const isRival = mode === "ai" && table?.mode === "ai" && game?.variant === variant();
  setText("applies-later", isRival && chosen && present !== chosen ? words.appliesLater : "");
}

/**
 * On a large board that is always the expert, turned down to the slider's strength.
 * @param {string} board
 * @returns {Promise<{level: string, strength?: number}>}
 */
export async function chosenAi(board) {
  const wish = { level: level("level", board), strength: strength() };
  const { rules } = await judge({ variant: board });
  return rules.solved ? { level: wish.level } : { ...wish, level: "expert" };
}

/** @returns {Choice} */
export function chosenGame() {
  const [mode, board] = [field("mode").value, variant()];
  if (mode === "study") {
    return studyOfPaste(field("paste").value, {
      variant: board,
      turn: /** @type {Mark | ""} */ (field("turn").value) || null,
      next_board: byId("next-board").hidden ? null : Number(field("next_board").value),
    });
  }
  if (mode === "watch") {
    const levels = { X: level("x"), O: level("o") };
    return async () => gameOfAis(board, levels, (await chosenAi(board)).strength);
  }
  const common = { variant: board, opening: opening() };
  if (mode === "local") return () => storedGame({ mode }, { ...common, o: "human" });

  const [starts, mark] = [field("first").value === "you", field("mark").value];
  const [name, move_seconds] = [field("name").value, Number(field("clock").value) || undefined];
  return async () => {
    const { black } = await judge({ variant: board });
    const seat = (black ? starts : mark === "X") ? "X" : "O";
    const setup = { ...common, turn: starts ? seat : other(seat) };
    if (mode === "friend") {
      const invitation = { ...seating(seat, "open"), [`${side(seat)}_name`]: name, move_seconds };
      return storedGame({ mode, seat }, { ...setup, ...invitation });
    }
    const { level, ...handicap } = await chosenAi(board);
    return storedGame({ mode: "ai", seat }, { ...setup, ...seating(seat, level), ...handicap });
  };
}
