// "How to play", for the game on the board.

import { observe, rules, state } from "../model/state.js";
import { byId, element, setChildren } from "./dom.js";
import { words } from "./language.js";

export function mountHelp() {
  observe(() => {
    const variant = state.game?.variant ?? "classic";
    setChildren(byId("how-to"), words.tag + variant, () =>
      words.howTo(variant, rules()).map((paragraph) => element("p", paragraph)),
    );
  });
}
