// Calls the product's Python in a worker, one call at a time.
import { gunzip, isHosted, readParts } from "./parts.js";

/**
 * @typedef {{label: string, done: number, total: number | null}} Step
 * @typedef {object} Call
 * @property {{name: string, text: string, buffers: Uint8Array[]}} message
 * @property {(result: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {(step: Step) => void} [onProgress]
 */

const BYTES = "\0bytes"; // In JSON, {BYTES: n} stands for the nth buffer. glue.py has the same key.
// Pyodide refuses a classic worker by probing importScripts, which it never needs.
const PRELUDE = "self.importScripts = undefined;\n";
const STARTING = { label: "Starting", done: 0, total: null };

/** @type {Call[]} While the state is "calling", the first is the one that is running. */
const calls = [];
/** @type {"starting" | "warming" | "idle" | "calling" | "broken"} */
let state = "starting";
let warm = false;
let began = 0; // When the start, or the running call, began.
let restartCost = 0; // In milliseconds: to start Python, and as long again for its imports.
/** @type {ReturnType<typeof setTimeout> | undefined} */
let overdue;
/** @type {Worker | undefined} */
let worker;

/** @type {ReturnType<typeof readParts> | undefined} */
let parts;
/** @type {string | undefined} */
let script;

start();

/**
 * What `printables.app.handle` returns. It rejects with "Cancelled", "Crashed" or "Unavailable".
 * @param {string} name
 * @param {object} [args]
 * @param {{onProgress?: (step: Step) => void, signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export function call(name, args = {}, { onProgress, signal } = {}) {
  return new Promise((resolve, reject) => {
    /** @type {Uint8Array[]} */
    const buffers = [];
    const text = JSON.stringify(args, (_, value) => {
      const bytes = value instanceof ArrayBuffer ? new Uint8Array(value) : value;
      return bytes instanceof Uint8Array ? { [BYTES]: buffers.push(bytes) - 1 } : value;
    });
    const mine = { message: { name, text, buffers }, resolve, reject, onProgress };
    if (signal?.aborted) return reject(failure("Cancelled", "It was cancelled."));
    signal?.addEventListener("abort", () => cancel(mine));
    calls.push(mine);
    if (state === "broken") start();
    else if (state === "idle") next();
    else if (state !== "calling") onProgress?.(STARTING);
  });
}

/**
 * Ends one call, and leaves the others. Only a restart can interrupt Python, so a running call
 * goes on unseen until it has taken as long as a restart would.
 * @param {Call} unwanted
 */
function cancel(unwanted) {
  const place = calls.indexOf(unwanted);
  if (place < 0) return;
  unwanted.reject(failure("Cancelled", "It was cancelled."));
  unwanted.onProgress = undefined;
  if (place > 0 || state !== "calling") {
    calls.splice(place, 1);
    return;
  }
  const interrupt = () => {
    calls.shift();
    start();
  };
  overdue = setTimeout(interrupt, began + restartCost - performance.now());
}

/** The licences of all that the app carries. */
export function notices() {
  return textOf("notices.txt");
}

/** @param {string} name */
async function textOf(name) {
  parts ??= readParts();
  return gunzip((await parts).get(name) ?? "").text();
}

async function workerScript() {
  const sources = await Promise.all(["pyodide.js", "worker.js"].map(textOf));
  return URL.createObjectURL(new Blob([PRELUDE, ...sources], { type: "text/javascript" }));
}

async function start() {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  clearTimeout(overdue);
  state = "starting";
  warm = false;
  for (const each of calls) each.onProgress?.(STARTING);
  try {
    script ??= await workerScript();
    parts ??= readParts();
    const all = await parts;
    began = performance.now();
    worker = new Worker(script);
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      crashed(event.message);
    };
    worker.postMessage({ parts: all });
  } catch (error) {
    crashed(String(error));
  }
}

/** @param {{step?: Step, crash?: string, text?: string, buffers: Uint8Array[]}} message */
function receive({ step, crash, text, buffers }) {
  if (crash !== undefined) return crashed(crash);
  if (step) return calls[0]?.onProgress?.(step);
  if (text !== undefined) {
    const withBytes = (/** @type {string} */ _, /** @type {any} */ value) =>
      value?.[BYTES] === undefined ? value : buffers[value[BYTES]];
    calls.shift()?.resolve(JSON.parse(text, buffers.length ? withBytes : undefined));
  }
  if (state === "starting") restartCost = 2 * (performance.now() - began);
  clearTimeout(overdue);
  next();
}

function next() {
  began = performance.now();
  state = calls.length ? "calling" : "idle";
  if (calls.length) worker?.postMessage(calls[0].message);
  // The wait lets a call that follows from the last one go first.
  else if (!warm) setTimeout(warmUp, 50);
}

function warmUp() {
  if (state !== "idle" || warm) return;
  state = "warming";
  warm = true;
  worker?.postMessage({});
}

/** @param {string} cause */
function crashed(cause) {
  console.warn(cause);
  if (state === "starting") {
    state = "broken"; // The next call tries again. Trying at once might never end.
    parts = undefined;
    const error = failure("Unavailable", whyUnavailable(), cause);
    for (const each of calls.splice(0)) each.reject(error);
    return;
  }
  const wasWarming = state === "warming";
  if (state === "calling") {
    calls.shift()?.reject(failure("Crashed", "Something went wrong. Try again.", cause));
  }
  start();
  warm = wasWarming; // A warm-up that crashes is not repeated.
}

function whyUnavailable() {
  if (isHosted() && location.protocol === "file:") {
    return "This copy of the app works only on a website. Ask for the app as one file.";
  }
  const first = isHosted() ? "Check your connection and reload" : "Reload";
  return `The app could not start. ${first} the page, or try an up-to-date browser.`;
}

/** @param {string} name @param {string} message @param {string} [cause] */
function failure(name, message, cause) {
  return Object.assign(new Error(message, { cause }), { name });
}
