// Shows the page's latest call to the API as a curl line, with its reply.

import { onCall } from "./api.js";
import { setText } from "./dom.js";

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

export function mountCalls() {
  onCall(({ url, body, token, reply }) => {
    const parts = [
      `curl ${quoted(url.href)}`,
      token && '-H "Authorization: Bearer $TOKEN"',
      body && `-d ${quoted(body)}`,
    ];
    setText("request", parts.filter(Boolean).join(" "));
    setText("reply", JSON.stringify(reply, hideTokens, 2));
  });
}

/** @type {(key: string, value: unknown) => unknown} */
const hideTokens = (key, value) => (key === "tokens" ? "…" : value);
