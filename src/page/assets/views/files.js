// Opening a saved game that is chosen, or dropped anywhere on the page.

import { announce } from "../model/state.js";
import { byId } from "./dom.js";
import { openText } from "./setup.js";

/** The server takes no more. */
const MAX_BYTES = 64 * 1024;

export function mountFiles() {
  const chooser = byId("file", HTMLInputElement);
  chooser.addEventListener("change", () => {
    open(chooser.files?.[0]);
    // Else choosing the same file again would be no change.
    chooser.value = "";
  });
  const hasFile = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}

/** @param {File} [file] */
function open(file) {
  if (!file) return;
  if (file.size > MAX_BYTES) return announce("body_too_large");
  // Unlike `text()`, this heeds a byte order mark.
  const reader = new FileReader();
  reader.addEventListener("load", () => openText(String(reader.result)));
  reader.addEventListener("error", () => announce("unreadable_file"));
  reader.readAsText(file);
}
