// The bar that steps through a move's line.

import { label } from "../model/cells.js";
import { closePreview, preview, stepPreview } from "../model/preview.js";
import { observe } from "../model/state.js";
import { byId, onPress, setEnabled, setText } from "./dom.js";
import { words } from "./language.js";

export function mountPreview() {
  onPress(byId("line-back"), () => stepPreview(-1));
  onPress(byId("line-forward"), () => stepPreview(1));
  onPress(byId("line-close"), closePreview);
  addEventListener("keydown", ({ key }) => key === "Escape" && preview() && closePreview());
  observe(() => {
    const { cells = [], shown = 0, isPinned } = preview() ?? {};
    byId("line").hidden = !isPinned;
    if (!isPinned) return;
    const [first = 0, latest = 0] = [cells[0], cells[shown - 1]];
    setText("line-text", words.inLine(label(first), shown, cells.length, label(latest)));
    setEnabled(byId("line-back"), shown > 1);
    setEnabled(byId("line-forward"), shown < cells.length);
  });
}
