// A field whose text can be copied with a button.

import { byId, onPress, setText } from "./dom.js";
import { words } from "./language.js";

/**
 * Takes the ids of the field, its button, and the note that reports on the copy.
 * @type {(field: string, button: string, note: string) => (text: string) => void}
 * @returns What sets the field's text.
 */
export function offerToCopy(field, button, note) {
  const input = byId(field, HTMLInputElement);
  onPress(byId(button), async () => {
    input.select();
    // Browsers offer the clipboard only on HTTPS and localhost. Elsewhere the old command still works.
    const isCopied = await navigator.clipboard?.writeText(input.value).then(
      () => true,
      () => false,
    );
    setText(note, isCopied || document.execCommand("copy") ? words.copied : words.copyByHand);
  });
  return (text) => {
    if (input.value === text) return;
    input.value = text;
    setText(note, "");
  };
}
