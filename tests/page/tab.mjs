// As much of a browser's tab as the page's model needs. SERVER is the address of a running server.

import { setTimeout as sleep } from "node:timers/promises";

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

class Silent extends EventTarget {
  close() {}
  postMessage() {}
}

const visited = [{ state: null, href: `${process.env.SERVER}/` }];
const { setTimeout } = globalThis;
const fakes = {
  localStorage: new Storage(),
  sessionStorage: new Storage(),
  document: { hidden: false },
  EventSource: Silent,
  BroadcastChannel: Silent,
  crypto: (await import("node:crypto")).webcrypto,
  addEventListener() {},
  // The model's timers go on for ever, and must not keep a test's process alive.
  setTimeout: (...parts) => setTimeout(...parts).unref(),
  location: {
    get href() {
      return visited.at(-1).href;
    },
    get hash() {
      return new URL(this.href).hash;
    },
  },
  history: {
    get state() {
      return visited.at(-1).state;
    },
    pushState: (state, _, href) => visited.push({ state, href }),
    replaceState: (state, _, href) => visited.splice(-1, 1, { state, href }),
    back: () => visited.pop(),
  },
};
for (const [name, value] of Object.entries(fakes)) {
  Object.defineProperty(globalThis, name, { value, configurable: true });
}

export const model = (name) => import(`../../src/page/assets/model/${name}.js`);

/** Goes to an address in a tab that has never been open. */
export function openTab(fragment = "") {
  sessionStorage.removeItem("tictactoe.tab");
  history.pushState(null, "", `${process.env.SERVER}/${fragment}`);
}

export async function until(holds) {
  for (let waited = 0; !holds(); waited += 10) {
    if (waited > 20_000) throw new Error(`never saw: ${holds}`);
    await sleep(10);
  }
}

const { fetch } = globalThis;

/** Calls the server as some other client. */
export async function api(path, json, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const request = json && { method: "POST", body: JSON.stringify(json), headers };
  return (await fetch(`${process.env.SERVER}${path}`, request)).json();
}
