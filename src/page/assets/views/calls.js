// Shows the page's latest call to the API as a curl line, with its reply, and the latest event.

/** @import { Call } from "../net/api.js" */

import { traffic } from "../net/api.js";
import { byId, setText } from "./dom.js";

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {Event} event */
const detail = (event) => Reflect.get(event, "detail");

export function mountCalls() {
  traffic.addEventListener("call", (event) => showCall(detail(event)));
  traffic.addEventListener("event", (event) => {
    const { name, data } = detail(event);
    byId("events").hidden = false;
    setText("event", `event: ${name}\ndata: ${data}`);
  });
}

/** @param {Call} call */
function showCall({ url, method, body, token, reply }) {
  const parts = [
    `curl ${quoted(url.href)}`,
    method === "DELETE" && "-X DELETE",
    token && '-H "Authorization: Bearer $TOKEN"',
    body && `-d ${quoted(JSON.stringify(JSON.parse(body), hideTokens))}`,
  ];
  setText("request", parts.filter(Boolean).join(" "));
  setText("reply", JSON.stringify(reply, hideTokens, 2));
  byId("token-note").hidden = !token;
}

/** @type {(key: string, value: unknown) => unknown} */
const hideTokens = (key, value) => (key.startsWith("token") ? "…" : value);
