// The form that describes the next game.

/** @import { Mark, Table } from "./types.js" */

import { all, byId } from "./dom.js";
import { load, save } from "./storage.js";

const form = byId("setup", HTMLFormElement);

/** @param {string} name */
const field = (name) =>
  /** @type {RadioNodeList | HTMLSelectElement} */ (form.elements.namedItem(name));

/** @param {() => Promise<void>} start */
export function mountSetup(start) {
  for (const [name, value] of Object.entries(load("localStorage", "setup") ?? {})) {
    if (field(name)) field(name).value = value;
  }
  form.addEventListener("change", () => {
    draw();
    save("localStorage", "setup", Object.fromEntries(new FormData(form)));
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await start();
    // On a phone the form is far below the board.
    all("[data-cell][tabindex='0']")[0]?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
    byId("share").scrollIntoView({ block: "nearest" });
  });
  draw();
}

function draw() {
  const mode = field("mode").value;
  for (const option of all("[data-modes]")) {
    option.hidden = !option.dataset.modes?.split(" ").includes(mode);
  }
  const aiMustStart = mode === "ai" && field("level").value === "corner";
  all("[name=first][value=you]")[0]?.toggleAttribute("disabled", aiMustStart);
  if (aiMustStart) field("first").value = "opponent";
}

/** @returns {{mode: Table["mode"], seat?: Mark, setup: object}} */
export function chosenGame() {
  const mode = field("mode").value;
  /** @type {[Mark, Mark]} */
  const [seat, other] = field("mark").value === "O" ? ["O", "X"] : ["X", "O"];
  const turn = field("first").value === "you" ? seat : other;
  const humans = { x: "human", o: "human" };
  switch (mode) {
    case "local":
      return { mode, setup: humans };
    case "friend":
      return { mode, seat, setup: { ...humans, turn, protected: true } };
    case "watch":
      return { mode, setup: { x: field("x").value, o: field("o").value } };
    default: {
      const setup = { ...humans, [other.toLowerCase()]: field("level").value, turn };
      return { mode: "ai", seat, setup };
    }
  }
}
