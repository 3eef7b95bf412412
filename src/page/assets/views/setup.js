// The form that describes the next game.

/** @import { Choice, Mark } from "../types.js" */

import { observe, other, side, update } from "../model/state.js";
import { hasStones } from "../model/stones.js";
import { load, save } from "../model/storage.js";
import { studyOfPaste } from "../model/study.js";
import { track } from "../model/track.js";
import { gameOfAis } from "../model/watch.js";
import { createGame, listLevels } from "../net/api.js";
import { all, byId, element, setChildren, setText } from "./dom.js";
import { goToBoard } from "./focus.js";
import { words } from "./language.js";

export const FULL_STRENGTH = 10;
/** A host may still be sending the link when the friend joins. */
const LEAST_FIRST_MOVE_SECONDS = 60;
/** They are about one paste, and are not kept for the next visit. */
const PASTE_FIELDS = ["paste", "turn", "next_board"];
const form = byId("setup", HTMLFormElement);
const LEVEL_FIELDS = ["level", "x", "o"];

/** The form's values. A choice stays as it was made, also while the game has no use for it. */
const wishes = {
  ...{ level: "medium", x: "expert", o: "medium", first: "you" },
  .../** @type {Record<string, string> | null} */ (load("localStorage", "setup")),
};
/** @type {string[]} The levels that the server has last named. */
let offered = [];

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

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
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!(await start())) return;
    goToBoard();
    byId("share").scrollIntoView({ block: "nearest" });
  });
  observe(draw);
  track(
    () => (form.checkValidity() ? variant() : ""),
    () => listLevels(variant()),
    (levels) => {
      offered = levels ?? offered;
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

/**
 * The level to ask for. Every board takes `expert` to mean its strongest.
 * @param {string} name
 */
function level(name, board = variant()) {
  const wish = Reflect.get(wishes, name);
  return wish === "perfect" || (wish === "corner" && board !== "classic") ? "expert" : wish;
}

/**
 * Only the `expert` of a searched board can be turned down.
 * @param {string} board
 * @param {string[]} levels
 */
async function strength(board, levels) {
  const wish = field("strength").valueAsNumber;
  if (wish === FULL_STRENGTH || !levels.includes("expert")) return undefined;
  return (await listLevels(board)).includes("expert") ? wish : undefined;
}

const isAgainstTheScript = () => field("mode").value === "ai" && level("level") === "corner";

function draw() {
  const mode = field("mode").value;
  for (const option of all("[data-modes]")) {
    option.hidden = !option.dataset.modes?.split(" ").includes(mode);
  }
  const size = byId("size", HTMLFieldSetElement);
  size.hidden = size.disabled = field("variant").value !== "custom";
  field("k").max = String(Math.max(field("rows").valueAsNumber, field("cols").valueAsNumber) || 20);
  // Whoever starts has the black stones.
  byId("own-mark").hidden ||= hasStones(variant());
  byId("next-board").hidden ||= !variant().startsWith("ultimate");
  // The script always starts.
  byId("first", HTMLFieldSetElement).disabled = isAgainstTheScript();
  field("first").value = isAgainstTheScript() ? "opponent" : wishes.first;

  for (const name of LEVEL_FIELDS) {
    const levels = offered.filter((it) => it !== "corner" || name !== "o");
    const option = (/** @type {string} */ value) =>
      Object.assign(element("option", words.levels[value] ?? value), { value });
    setChildren(field(name), words.tag + levels.join(), () => levels.map(option));
    field(name).value = levels.includes(level(name)) ? level(name) : "perfect";
  }
  const inUse = mode === "watch" ? ["x", "o"] : ["level"];
  byId("strength").hidden ||= inUse.every((name) => field(name).value !== "expert");
  setText("strength-name", words.strengthOutOf(field("strength").valueAsNumber, FULL_STRENGTH));
}

/** @param {string} board */
export async function chosenAi(board) {
  const chosen = level("level", board);
  return { level: chosen, strength: await strength(board, [chosen]) };
}

/** @returns {Choice} */
export function chosenGame() {
  const [mode, board, starts] = [field("mode").value, variant(), field("first").value === "you"];
  const isX = hasStones(board) ? starts : field("mark").value === "X";
  /** @type {Mark} */
  const seat = isX ? "X" : "O";
  const humans = { variant: board, x: "human", o: "human" };
  /** @type {(player: string, extras: object) => ReturnType<typeof createGame>} */
  const createAgainst = (player, extras) =>
    createGame({
      ...humans,
      [side(other(seat))]: player,
      turn: starts ? seat : other(seat),
      ...extras,
    });
  switch (mode) {
    case "local":
      return { place: { mode }, create: () => createGame(humans) };
    case "watch": {
      const levels = { X: level("x"), O: level("o") };
      const create = async () =>
        gameOfAis(board, levels, await strength(board, [levels.X, levels.O]));
      return { place: { mode, levels }, create };
    }
    case "study":
      return studyOfPaste(field("paste").value, {
        variant: board,
        turn: /** @type {Mark | ""} */ (field("turn").value) || null,
        next_board: byId("next-board").hidden ? null : Number(field("next_board").value),
      });
    case "friend": {
      const extras = { [`${side(seat)}_name`]: field("name").value, ...clock() };
      return { place: { mode, seat }, create: () => createAgainst("open", extras) };
    }
    default: {
      const create = async () => {
        const { level, strength } = await chosenAi(board);
        return createAgainst(level, { strength });
      };
      return { place: { mode: "ai", seat }, create };
    }
  }
}

function clock() {
  const move_seconds = Number(field("clock").value);
  const first_move_seconds = Math.max(move_seconds, LEAST_FIRST_MOVE_SECONDS);
  return move_seconds ? { move_seconds, first_move_seconds } : {};
}
