// Runs a job in Python, with its progress and its messages.

import { byId } from "./dom.js";
import { call, cancel } from "./engine.js";
import { download } from "./files.js";
import { show, tell } from "./messages.js";
import { fonts, preferences } from "./preferences.js";

/**
 * @typedef {object} Reply
 * @property {boolean} ok False if the job was refused. Its notes then say why.
 * @property {number} status
 * @property {any} data
 * @property {import("./files.js").Named[]} files
 * @property {import("./messages.js").Note[]} notes
 */

const QUICK = 300; // Milliseconds. Work that ends sooner shows no progress.
const CANCELLED = "Cancelled. Nothing was changed.";
const CRASHED = "That stopped unexpectedly, but nothing was lost. Try it again.";

let running = 0;

byId("cancel").addEventListener("click", cancel);

/** @param {{label: string, done?: number, total?: number | null}} step */
function showProgress({ label, done, total }) {
  const bar = /** @type {HTMLProgressElement} */ (byId("work-bar"));
  byId("work-label").textContent = total || !done ? label : `${label} ${done}`;
  if (total) bar.value = (done ?? 0) / total;
  else bar.removeAttribute("value");
}

/** The shared paper, language and fonts are added to `args`. It never rejects.
 * @param {string} name @param {Record<string, any>} args
 * @param {{quiet?: boolean, prints?: boolean}} options With `quiet`, the caller shows the notes.
 * @returns {Promise<Reply>} */
export async function run(name, args, { quiet = false, prints = true } = {}) {
  running += 1;
  showProgress({ label: "Working" });
  const slow = setTimeout(() => byId("work").classList.add("busy"), QUICK);
  /** @type {Reply} */
  let reply;
  try {
    const shared = prints ? { ...preferences, fonts: await fonts() } : {};
    reply = await call(name, { ...shared, ...args }, { onProgress: showProgress });
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    if (name !== "Cancelled") console.warn(error);
    const text = name === "Unavailable" ? message : name === "Cancelled" ? CANCELLED : CRASHED;
    const note = { kind: name === "Cancelled" ? "note" : "error", text };
    reply = { ok: false, status: 2, data: {}, files: [], notes: [note] };
  }
  clearTimeout(slow);
  running -= 1;
  if (!running) byId("work").classList.remove("busy");
  if (!quiet) show(reply.notes);
  return reply;
}

/** Downloads a reply's first file, and says so beside its notes. @param {Reply} reply */
export function deliver(reply) {
  const [file] = reply.files;
  if (!file) return;
  download(file);
  const print = file.name.endsWith(".pdf") ? " Print it at Actual size." : "";
  const done = `Downloaded ${file.name}.${print}`;
  if (reply.notes.length) show([{ kind: "report", text: done }, ...reply.notes]);
  else tell(done);
}
