// The form that describes the next game.

/** @import { Mark, Table } from "../types.js" */

import { observe, other, side } from "../model/state.js";
import { load, save } from "../model/storage.js";
import { ApiError, apiError, listLevels } from "../net/api.js";
import { all, byId, element, setChildren } from "./dom.js";
import { words } from "./language.js";

const form = byId("setup", HTMLFormElement);
const LEVEL_FIELDS = ["level", "x", "o"];

/** The form's values. A level stays as it was chosen, also while the board has no such level. */
const wishes = {
  ...{ level: "medium", x: "expert", o: "medium" },
  .../** @type {Record<string, string> | null} */ (load("localStorage", "setup")),
};
/** Those that the server has named for `variant`. */
let offered = { variant: "", levels: /** @type {string[]} */ ([]) };

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {() => Promise<boolean>} start */
export function mountSetup(start) {
  for (const [name, value] of Object.entries(wishes)) {
    if (field(name)) field(name).value = value;
  }
  form.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    save("localStorage", "setup", Object.assign(wishes, { [name]: value }));
    draw();
    askForLevels();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!(await start())) return;
    // On a phone the form is far below the board.
    all("[data-cell][tabindex='0']")[0]?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
    byId("share").scrollIntoView({ block: "nearest" });
  });
  observe(draw);
  askForLevels();
}

function variant() {
  const size = ["rows", "cols", "k"].map((name) => field(name).valueAsNumber).join("x");
  return field("variant").value === "custom" ? size : field("variant").value;
}

async function askForLevels() {
  const asked = variant();
  if (asked === offered.variant || !form.checkValidity()) return;
  const reply = await listLevels(asked).catch(apiError);
  if (reply instanceof ApiError || asked !== variant()) return;
  offered = { variant: asked, levels: reply.levels.map(({ name }) => name) };
  draw();
}

/**
 * The level to ask for. Every board takes `expert` to mean its strongest.
 * @param {string} name
 */
function level(name) {
  const wish = Reflect.get(wishes, name);
  const isScriptless = wish === "corner" && !["classic", "3x3x3"].includes(variant());
  return wish === "perfect" || isScriptless ? "expert" : wish;
}

function draw() {
  const mode = field("mode").value;
  for (const option of all("[data-modes]")) {
    option.hidden = !option.dataset.modes?.split(" ").includes(mode);
  }
  const size = byId("size", HTMLFieldSetElement);
  size.hidden = size.disabled = field("variant").value !== "custom";
  field("k").max = String(Math.max(field("rows").valueAsNumber, field("cols").valueAsNumber) || 15);
  // The script always starts. The choice is only out of use, and comes back as it was.
  byId("first", HTMLFieldSetElement).disabled = mode === "ai" && level("level") === "corner";

  for (const name of LEVEL_FIELDS) {
    const levels = offered.levels.filter((it) => it !== "corner" || name !== "o");
    const option = (/** @type {string} */ value) =>
      Object.assign(element("option", words.levels[value] ?? value), { value });
    setChildren(field(name), words.tag + levels.join(), () => levels.map(option));
    field(name).value = levels.includes(level(name)) ? level(name) : "perfect";
  }
}

/** @returns {{table: Omit<Table, "id">, setup: object}} */
export function chosenGame() {
  const mode = field("mode").value;
  /** @type {Mark} */
  const seat = field("mark").value === "O" ? "O" : "X";
  const starts = field("first").value === "you" && !byId("first", HTMLFieldSetElement).disabled;
  const humans = { variant: form.checkValidity() ? variant() : "classic", x: "human", o: "human" };
  /** @param {string} player */
  const against = (player) => ({
    ...humans,
    [side(other(seat))]: player,
    turn: starts ? seat : other(seat),
  });
  switch (mode) {
    case "local":
      return { table: { mode }, setup: humans };
    case "watch":
      return { table: { mode, levels: { X: level("x"), O: level("o") } }, setup: humans };
    case "friend": {
      const name = { [`${side(seat)}_name`]: field("name").value };
      const clock = { move_seconds: Number(field("clock").value) || null };
      return { table: { mode, seat }, setup: { ...against("open"), ...name, ...clock } };
    }
    default:
      return { table: { mode: "ai", seat }, setup: against(level("level")) };
  }
}
