// The language in use: the visitor's choice, or else the browser's.

import { english } from "../lang/en.js";
import { chinese } from "../lang/zh.js";
import { update } from "../model/state.js";
import { load, save } from "../model/storage.js";
import { all, byId, onPress } from "./dom.js";

const wishes = [load("localStorage", "language"), ...navigator.languages].map(String);

export let words = wishes.find((tag) => /^(en|zh)\b/.test(tag))?.startsWith("zh")
  ? chinese
  : english;

const other = () => (words === english ? chinese : english);

/** @param {string} code */
export const explain = (code) => words.notices[code] ?? words.unknownError(code);

export function mountLanguage() {
  onPress(byId("language"), () => {
    words = other();
    save("localStorage", "language", words.tag);
    translate();
    update({});
  });
  translate();
}

function translate() {
  document.documentElement.lang = words.tag;
  Object.assign(byId("language"), { textContent: other().name, lang: other().tag });
  for (const target of all("[data-text]")) target.textContent = phrase(target.dataset.text);
  for (const target of all("[data-label]")) target.ariaLabel = phrase(target.dataset.label);
}

/** @param {string} [key] */
function phrase(key = "") {
  const found = Reflect.get(words, key);
  if (typeof found !== "string") throw new Error(`no phrase is named ${key}`);
  return found;
}
