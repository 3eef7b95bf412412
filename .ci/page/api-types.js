// Writes the types of the API's schemas, which the page's scripts import as "openapi".

import { readFileSync, writeFileSync } from "node:fs";
import { load } from "js-yaml";
import { compile } from "json-schema-to-typescript";

const text = readFileSync("../../openapi.yaml", "utf8");
const document = /** @type {{components: {schemas: {}}}} */ (
  load(text.replaceAll("#/components/schemas/", "#/definitions/"))
);
const options = { additionalProperties: false, unreachableDefinitions: true, format: false };
const all = { type: /** @type {const} */ ("object"), definitions: document.components.schemas };
writeFileSync("openapi.d.ts", await compile(all, "Schemas", options));
