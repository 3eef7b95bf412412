// The dialog that asks before something is given up.

import { observe, state } from "../model/state.js";
import { byId, setText } from "./dom.js";

const dialog = byId("question", HTMLDialogElement);
const subject = () => [state.table?.id, state.game?.round, state.game?.status].join();
let askedAbout = "";

/** The question goes with the game that it is about. */
export function mountQuestion() {
  observe(() => askedAbout !== subject() && dialog.close());
}

/**
 * @param {string} question
 * @param {string} answer
 * @returns {Promise<boolean>}
 */
export function agrees(question, answer) {
  setText("question-text", question);
  setText("agree", answer);
  askedAbout = subject();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
