// Runs a job in Python, with its progress and its messages at the place that asked for it.

import { call } from "./engine.js";
import { download } from "./files.js";
import { show, showProgress } from "./messages.js";
import { fontsLoaded, preferences } from "./preferences.js";

/** @typedef {import("./boundary.js").Calls} Calls */
/** @typedef {import("./boundary.js").NamedBytes} NamedBytes */
/** @typedef {import("./messages.js").Note} Note */

/**
 * If the job was refused, or cancelled, its notes say why. One that newer work replaced has none.
 * @template T
 * @typedef {{status: number, files: NamedBytes[], notes: Note[]} &
 *   ({ok: true, data: T} | {ok: false, data?: null, replaced?: boolean})} Reply
 */

const QUICK = 300; // Milliseconds. Work that ends sooner shows no progress.
const CANCELLED = "Cancelled. Nothing was changed.";
const CRASHED = "That stopped unexpectedly, but nothing was lost. Try it again.";
const REPLACED = "replaced";

/** @type {Map<string, AbortController>} By place: the latest work that newer work may replace. */
const replaceable = new Map();

/** Ends a place's work, as nobody wants it now. @param {string} place */
export function abandon(place) {
  replaceable.get(place)?.abort(REPLACED);
}

/**
 * Calls a function of `printables.app`, with the shared paper, language and fonts. It never rejects.
 * @template {keyof Calls} K
 * @param {K} name
 * @param {Calls[K]["args"]} args
 * @param {{at: string, quiet?: boolean, prints?: boolean, replaces?: boolean}} options With `quiet`,
 *   the caller shows the notes. With `replaces`, it ends earlier such work at the same place.
 * @returns {Promise<Reply<Calls[K]["reply"]>>}
 */
export async function run(name, args, { at, quiet = false, prints = true, replaces = false }) {
  const work = new AbortController();
  if (replaces) {
    abandon(at);
    replaceable.set(at, work);
  }
  const cancel = () => work.abort();
  let step = { label: "Working" };
  let slow = false;
  const onProgress = (latest = step) => {
    step = latest;
    if (slow && !work.signal.aborted) showProgress(at, { ...step, cancel });
  };
  const timer = setTimeout(() => {
    slow = true;
    onProgress();
  }, QUICK);
  /** @type {Reply<Calls[K]["reply"]>} */
  let reply;
  try {
    if (prints) await fontsLoaded;
    const shared = prints ? preferences : {};
    reply = await call(name, { ...shared, ...args }, { onProgress, signal: work.signal });
  } catch (error) {
    reply = { ok: false, status: 2, files: [], notes: [failure(/** @type {Error} */ (error))] };
  }
  clearTimeout(timer);
  if (slow && (!replaces || replaceable.get(at) === work)) showProgress(at);
  if (work.signal.reason === REPLACED)
    return { ok: false, replaced: true, status: 2, files: [], notes: [] };
  if (!quiet) show(at, reply.notes);
  return reply;
}

/** What to say of a call that was rejected. @param {Error} error @returns {Note} */
export function failure(error) {
  if (error.name === "Cancelled") return { kind: "note", text: CANCELLED };
  console.warn(error);
  return { kind: "error", text: error.name === "Unavailable" ? error.message : CRASHED };
}

/** Downloads a reply's first file, and says so beside its notes.
 * @param {string} place @param {{files: NamedBytes[], notes: Note[]}} reply */
export function deliver(place, { files: [file], notes }) {
  if (!file) return;
  download(file);
  const print = file.name.endsWith(".pdf") ? " Print it at Actual size." : "";
  show(place, [{ kind: "report", text: `Downloaded ${file.name}.${print}` }, ...notes]);
}
