// The stream of ever deeper analyses.

/** @import { Analysis, Line } from "../types.js" */

import { query, report } from "./api.js";
import { closeStalled, network, pause } from "./delivery.js";

/** The stream is silent for long, so the other connections are probed in its place. */
const PROBE_MS = 1400;

/**
 * @typedef {object} Reader
 * @property {(analysis: Analysis, nth: number) => void} analysis They count from 1.
 * @property {(isConnected: boolean) => void} connected
 * @property {(isWhole: boolean) => void} end
 */

/** @type {(line: Line, reader: Reader, signal: AbortSignal) => Promise<void>} */
export async function deepen(line, reader, signal) {
  /** @type {EventSource} */
  let source;
  // A new connection starts the series again, and its events are always the same.
  let [deepest, nth] = [0, 0];

  function connect() {
    source?.close();
    source = new EventSource(`best-move/events?${query(line)}`);
    source.addEventListener("open", () => {
      nth = 0;
    });
    source.addEventListener("analysis", ({ data }) => {
      report("event", { name: "analysis", data });
      if (++nth <= deepest) return;
      deepest = nth;
      reader.analysis(JSON.parse(data), nth);
    });
    source.addEventListener("done", () => reader.end(true));
    // It tries again by itself, unless the server has refused.
    source.addEventListener(
      "error",
      () => source.readyState === source.CLOSED && reader.end(false),
    );
  }

  connect();
  network.addEventListener("stall", connect, { signal });
  signal.addEventListener("abort", () => source.close());
  for (await pause(PROBE_MS, signal); !signal.aborted; await pause(PROBE_MS, signal)) {
    const hadStalled = await closeStalled(PROBE_MS);
    reader.connected(!hadStalled || signal.aborted);
  }
  reader.connected(true);
}
