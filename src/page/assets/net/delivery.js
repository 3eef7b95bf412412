// Getting an answer although a connection has stalled, as all do when a phone changes its network.
//
// A stalled request looks just like a slow one. So it is left open, and is sent again beside itself.
// The browser would send that on another of its stalled connections, so those are closed first.

/** After so long without an answer, the connections are looked at. */
const DOUBT_MS = 900;
const FIRST_PROBE_MS = 500;
const LONGEST_PROBE_MS = 2000;
/** A browser holds six connections to a host, and the request in doubt has one. */
const PROBES = 5;
/** Beyond the longest that a search may wait for a thread, and then take. */
const LIMIT_MS = 45_000;

/** It has a `stall` event whenever a connection turns out to be dead. */
export const network = new EventTarget();

/** @typedef {{status: number, headers: Headers, text: string, sent: number}} Answer */

/** @param {number} status */
export const mayPass = (status) => status === 429 || status >= 500;

/**
 * Waits so long, or until the signal is aborted.
 * @type {(ms: number, signal: AbortSignal) => Promise<void>}
 */
export const pause = (ms, signal) =>
  new Promise((resolve) => {
    const timer = setTimeout(wake, signal.aborted ? 0 : ms);
    function wake() {
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
      resolve();
    }
    signal.addEventListener("abort", wake);
  });

/**
 * A controller that is also aborted with `signal`.
 * @param {AbortSignal} [signal]
 */
export function within(signal) {
  const inner = new AbortController();
  if (signal?.aborted) inner.abort();
  signal?.addEventListener("abort", () => inner.abort(), { signal: inner.signal });
  return inner;
}

/**
 * The request must be harmless to repeat.
 * @param {URL} url
 * @param {RequestInit} request
 * @param {number} patience The milliseconds that the server may well need for it.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export function deliver(url, request, patience, signal) {
  const all = within(signal);
  const limit = setTimeout(() => all.abort(), LIMIT_MS);
  return new Promise((resolve, reject) => {
    send(url, { ...request, signal: all.signal }).then(resolve, reject);
    resendUntil(all.signal, patience, async (signal) => {
      // The cache would make it wait for the first request.
      const answer = await send(url, { ...request, signal, cache: "no-store" }).catch(() => null);
      if (answer && !mayPass(answer.status)) resolve(answer);
    });
  }).finally(() => {
    clearTimeout(limit);
    all.abort();
  });
}

/** @type {(url: URL, request: RequestInit) => Promise<Answer>} */
async function send(url, request) {
  const sent = Date.now();
  const response = await fetch(url, request);
  return { status: response.status, headers: response.headers, text: await response.text(), sent };
}

/**
 * @param {AbortSignal} end
 * @param {number} patience
 * @param {(signal: AbortSignal) => void} resend
 */
async function resendUntil(end, patience, resend) {
  /** @type {AbortController | undefined} */
  let latest;
  for (let growth = 1; ; growth *= 2) {
    await pause(DOUBT_MS, end);
    if (end.aborted) return;
    const isStuck = await closeStalled(Math.min(growth * FIRST_PROBE_MS, LONGEST_PROBE_MS));
    if (!isStuck) await pause(growth * patience, end);
    if (end.aborted) return;
    latest?.abort();
    latest = within(end);
    resend(latest.signal);
  }
}

/** @type {Promise<boolean> | undefined} */
let probing;
/** What the last probes found. */
export let hadStalled = false;

/**
 * Sends a trifle on each idle connection. Giving one up closes its connection.
 * @param {number} limit
 * @returns {Promise<boolean>} Whether any had stalled.
 */
export function closeStalled(limit) {
  const url = new URL("health", location.href);
  const probe = () => send(url, { cache: "no-store", signal: AbortSignal.timeout(limit) });
  probing ??= Promise.allSettled(Array.from({ length: PROBES }, probe)).then((probes) => {
    probing = undefined;
    hadStalled = probes.some(({ status }) => status === "rejected");
    if (hadStalled) network.dispatchEvent(new Event("stall"));
    return hadStalled;
  });
  return probing;
}
