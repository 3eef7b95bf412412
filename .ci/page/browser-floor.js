// Fails if the page names something that the oldest supported Safari lacks, by MDN's data.
//
// It goes by names and not by types. So a method is caught if Safari lacks it on every object, and
// a static member if Safari lacks it on that class.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** @import { CompatData, Identifier } from "@mdn/browser-compat-data" */

const OLDEST_SAFARI = 16.4;
const ASSETS = "../../src/page/assets";

/** @type {CompatData} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {Identifier} feature */
function isSupported(feature) {
  const plain = [feature.__compat?.support.safari ?? []]
    .flat()
    .filter((it) => !it.prefix && !it.flags);
  const since = (/** @type {unknown} */ version) =>
    Number.parseFloat(String(version).replace("≤", ""));
  return plain.some(({ version_added }) => since(version_added) <= OLDEST_SAFARI);
}

/** @type {(parent?: Identifier) => [string, Identifier][]} */
const featuresOf = (parent = {}) =>
  /** @type {[string, Identifier][]} */ (
    Object.entries(parent).filter(([key]) => key !== "__compat")
  );

/** @type {Map<string, boolean>} Whether Safari has anything that is written so. */
const known = new Map();
/** @type {(name: string, feature: Identifier) => void} */
const note = (name, feature) => void known.set(name, known.get(name) || isSupported(feature));

for (const [owner, feature] of [...featuresOf(data.api), ...featuresOf(data.javascript.builtins)]) {
  note(`new ${owner}`, feature);
  for (const [key, member] of featuresOf(feature)) {
    const name = key.replace(/_static$/, "");
    for (const spelling of [`.${name}(`, `${owner}.${name}`]) note(spelling, member);
  }
}
for (const [name, feature] of featuresOf(data.css.properties)) note(`${name}:`, feature);
for (const [name, feature] of featuresOf(data.css["at-rules"])) note(`@${name}`, feature);

/** @type {(text: string, isStyle: boolean) => string[]} */
function lacking(text, isStyle) {
  const patterns = isStyle
    ? [/^ *[a-z-]+:(?= )/gm, /@[a-z-]+/g]
    : [/(?<!\.)\.\w+\(/g, /\b[A-Z]\w+\.\w+/g, /new \w+/g];
  const names = patterns.flatMap((pattern) => text.match(pattern) ?? []).map((name) => name.trim());
  return [...new Set(names)].filter((name) => known.get(name) === false);
}

if (lacking("AbortSignal.any([]); box.checkVisibility(); list.at(0);", false).length !== 2) {
  throw new Error("the check does not tell what Safari lacks from what it has");
}
for (const file of readdirSync(ASSETS, { recursive: true, encoding: "utf8" })) {
  if (!/\.(js|css)$/.test(file)) continue;
  for (const name of lacking(readFileSync(`${ASSETS}/${file}`, "utf8"), file.endsWith(".css"))) {
    console.error(`${file}: Safari ${OLDEST_SAFARI} lacks ${name}`);
    process.exitCode = 1;
  }
}
