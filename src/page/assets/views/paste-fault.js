// What was wrong with a paste or a file, in a player's words.

import { observe, state } from "../model/state.js";
import { byId, element, onPress, setChildren } from "./dom.js";
import { words } from "./language.js";
import { openAs } from "./setup.js";

export function mountPasteFault() {
  onPress(byId("open-as"), () => state.pasteFault?.fits && openAs(state.pasteFault.fits));
  observe(() => {
    const { error, fits } = state.pasteFault ?? {};
    byId("open-as").hidden = !fits;
    setChildren(
      byId("paste-fault"),
      JSON.stringify([words.tag, error?.problem, fits]),
      explanation,
    );
  });
}

function explanation() {
  if (!state.pasteFault) return [];
  const { error, fits } = state.pasteFault;
  const { index, cause, rule, detail = "" } = error.problem;
  if (fits) return [element("span", words.looksLikeGomoku)];
  if (index !== undefined) return [element("span", words.badMove(index + 1, rule ?? cause))];
  // The server names the cause most exactly, though only in English. Its remedy is for programs.
  const why = (detail.split(";")[0] ?? "")
    .replace(/the move at index (\d+)/, (_, nth) => `move ${Number(nth) + 1}`)
    .replace("the variant ", "");
  const sentence = `${why.charAt(0).toUpperCase()}${why.slice(1)}.`;
  const small = Object.assign(element("small", sentence), { lang: "en" });
  return [element("span", words.badPaste(error.code)), ...(why ? [small] : [])];
}
