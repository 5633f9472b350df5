// The classes that the browser keeps, and the one that is open: each step is stored, then shown.

import { download } from "./files.js";
import { clearMessages, show, tell } from "./messages.js";
import { inStore } from "./storage.js";
import { stateOf } from "./view.js";
import { deliver, run } from "./work.js";

/**
 * @typedef {import("./boundary.js").Calls} Calls
 * @typedef {import("./boundary.js").ClassView} ClassView
 * @typedef {import("./work.js").Reply<import("./boundary.js").ClassReply>} StepReply
 * @typedef {{at: string, quiet?: boolean, prints?: boolean}} StepOptions
 * @typedef {keyof {[K in keyof Calls as K extends `classes.${infer J}` ? J : never]: 0}} Job
 *
 * @typedef {object} Kept A saved class, version 1. Its bytes are a tournament file.
 * @property {1} version
 * @property {string} id
 * @property {string} name Of the file.
 * @property {string} title
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {string} [copy] What tells it from another copy of the same class.
 * @property {number} revision
 * @property {number} changed When, in milliseconds since 1970.
 */

const PLACES = "class-"; // How every place on the class's screens starts.
export const SCORES = "scores."; // Except that of each game, which outlasts other games' scores.
export const BAR = "class-bar"; // The place for messages about the class as a whole.
const OPEN = "dots-and-boxes-printables.open"; // The ID of this tab's class, for a reload.
const NOT_KEPT = {
  kind: "error",
  text: "The browser could not keep the class. Save it to a file before you close this page.",
};
const otherTabs = new BroadcastChannel("dots-and-boxes-printables");

const [state, update] = stateOf({
  record: /** @type {Kept | null} */ (null),
  view: /** @type {ClassView | null} */ (null),
  kept: false, // The browser has it, as it stands now.
  inAFile: false, // So does a file.
  undone: /** @type {{step: string, bytes: Kept["bytes"]}[]} */ ([]), // For Redo, the latest first.
  waiting: 0, // Steps on their way.
  stored: /** @type {number | null} */ (null), // The browser's revision, if it is to keep the class.
});
export const open = state;

const [shelf, updateShelf] = stateOf({
  records: /** @type {Kept[] | null} */ (null), // The latest first, once they have been read.
  readable: true,
  lasting: true, // The browser has promised not to clear them by itself.
});
export const keptClasses = shelf;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Clears the messages, as they were about the class as it stood. */
function forgetWhatWasSaid(butForGames = false) {
  clearMessages(PLACES);
  if (!butForGames) clearMessages(SCORES);
}

/** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
function inTurn(work) {
  update({ waiting: open.waiting + 1 });
  const done = queue.then(work).finally(() => update({ waiting: open.waiting - 1 }));
  queue = done.catch(() => null);
  return done;
}

/** Resolves once no step is on its way. */
export function settled() {
  return queue;
}

/** Whether closing the page would lose anything of the open class. */
export function atRisk() {
  return !!open.record && (open.waiting > 0 || !(open.kept || open.inAFile));
}

/** Calls `classes.<job>` on the open class. Steps take turns. If the result could not be stored,
 * `open.kept` is false before the view changes, and the notes have an error that says so.
 * @template {Job} J @param {J} job
 * @param {Omit<Calls[`classes.${J}`]["args"], "class" | "later">} args @param {StepOptions} options
 * @returns {Promise<import("./work.js").Reply<Calls[`classes.${J}`]["reply"]>>} */
export function step(job, args, options) {
  const id = open.record?.id;
  return inTurn(async () => {
    const reply = await attempt(id, job, args, options);
    if (!options.quiet) show(options.at, reply.notes);
    return /** @type {any} */ (reply);
  });
}

/** A step that may give pages, which are then downloaded.
 * @template {Job} J @param {string} at @param {J} job
 * @param {Omit<Calls[`classes.${J}`]["args"], "class" | "later">} args */
export async function print(at, job, args) {
  const reply = await step(job, args, { at });
  deliver(at, reply);
  return reply;
}

/** If another tab stores the class meanwhile, the step is done again on what that left.
 * @param {string | undefined} id @param {Job} job @param {object} args @param {StepOptions} options
 * @returns {Promise<StepReply>} */
async function attempt(id, job, args, options) {
  await catchUp();
  const { record } = open;
  if (!record || record.id !== id || (job === "redo" && !open.undone.length))
    return { ok: false, replaced: true, status: 2, files: [], notes: [] };
  const all = /** @type {any} */ ({ ...args, class: { name: record.name, bytes: record.bytes } });
  if (job === "redo") all.later = open.undone[0]?.bytes; // As it is when this step's turn comes.
  const reply = /** @type {StepReply} */ (
    await run(`classes.${job}`, all, { ...options, quiet: true })
  );
  if (!reply.ok) return reply;
  const { view, saved } = reply.data;
  if (saved) {
    const next = revised(record, saved, view);
    const outcome = open.stored === null ? "unwanted" : await store(next);
    if (outcome === "overtaken") return attempt(id, job, args, options);
    if (outcome === "failed") reply.notes.push(NOT_KEPT);
    forgetWhatWasSaid("typed" in args);
    const later = { step: open.view?.last_step ?? "", bytes: record.bytes };
    const left = job === "redo" ? open.undone.slice(1) : [];
    update({ undone: job === "undo" ? [later, ...open.undone] : left });
    update({ record: next, kept: outcome === "stored", inAFile: false });
  }
  update({ view });
  return reply;
}

/** Takes up what another tab has done to the class. */
async function catchUp() {
  const { record, stored, kept } = open;
  if (!record || stored === null) return;
  /** @type {Kept | undefined | null} */
  const latest = await inStore("classes", "readonly", (all) => all.get(record.id)).catch(
    () => null,
  );
  if (latest === null || latest?.revision === stored) return;
  forgetWhatWasSaid();
  update({ undone: [] });
  if (latest && kept) update({ record: latest, stored: latest.revision, inAFile: false });
  else update({ kept: false, stored: null }); // It was forgotten, or both tabs have changes.
}

/** Stores the open class, unless another tab has since. The check and the write are one
 * transaction. @param {Kept} next */
async function store(next) {
  try {
    const before = await inStore("classes", "readwrite", (all) => {
      const request = all.get(next.id);
      request.onsuccess = () => {
        if (request.result?.revision === (open.stored ?? undefined)) all.put(next);
      };
      return request;
    });
    // A first try may have been written although its connection dropped.
    const written = before?.revision === next.revision && before.changed === next.changed;
    if (!written && before?.revision !== (open.stored ?? undefined)) return "overtaken";
  } catch {
    return "failed";
  }
  update({ stored: next.revision });
  otherTabs.postMessage(next.id);
  return "stored";
}

/** @param {Kept} record @param {Uint8Array<ArrayBuffer>} bytes @param {ClassView} view @returns {Kept} */
function revised(record, bytes, { settings: { title } }) {
  const name =
    title && record.revision >= 0 && title !== record.title ? fileName(title) : record.name;
  return { ...record, name, title, bytes, revision: record.revision + 1, changed: Date.now() };
}

/** What a class with this title is saved as. @param {string} title */
export function fileName(title) {
  return `${
    title
      .replace(/[\\/:*?"<>|]/g, " ")
      .trim()
      .slice(0, 60) || "class"
  }.json`;
}

function newId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].join("-");
}

/** Opens a class that the browser has. @param {Kept} record @param {ClassView} view */
export function openKept(record, view, inAFile = false) {
  forgetWhatWasSaid();
  update({ record, view, kept: true, stored: record.revision, inAFile, undone: [] });
  remembered(record.id);
}

/** Opens a class that the browser has yet to keep, perhaps in the place of one that it has.
 * @param {import("./boundary.js").NamedBytes} file @param {ClassView} view
 * @param {{inAFile?: boolean, replaces?: Kept, copy?: string}} how */
export function openNew({ name, bytes }, view, { inAFile = false, replaces, copy } = {}) {
  /** @type {Kept} */
  const blank = { version: 1, id: newId(), name, title: "", bytes, revision: -1, changed: 0 };
  const record = revised(replaces ?? (copy ? { ...blank, copy } : blank), bytes, view);
  forgetWhatWasSaid();
  update({ record, view, kept: false, stored: replaces?.revision ?? null, inAFile, undone: [] });
  remembered(record.id);
}

/** Has the browser keep the open class: as a copy, if another tab has changed it too. */
export function keep() {
  return inTurn(async () => {
    if (!open.record) return;
    let outcome = await store(open.record);
    if (outcome === "overtaken") {
      const record = { ...open.record, id: newId() };
      update({ record, stored: null });
      remembered(record.id);
      outcome = await store(record);
    }
    update({ kept: outcome === "stored" });
    if (!open.kept) show(BAR, [NOT_KEPT]);
    // Not awaited, as Firefox asks the user, who may never answer.
    navigator.storage?.persist?.().then((lasting) => updateShelf({ lasting }));
  });
}

export async function saveToFile() {
  await step("show", {}, { at: BAR, quiet: true, prints: false }); // After any that is on its way.
  if (!open.record) return;
  download(open.record);
  update({ inAFile: true });
  const what = "It holds the whole class, and opens here or on another computer.";
  tell(BAR, `Downloaded ${open.record.name}. ${what}`);
}

export async function closeClass() {
  await settled();
  update({ record: null, view: null, kept: false, stored: null, inAFile: false });
  remembered("");
  await listKept();
}

/** The ID of the class that this tab last had open. @param {string} [id] A new one. */
export function remembered(id) {
  try {
    if (id !== undefined) sessionStorage.setItem(OPEN, id);
    return sessionStorage.getItem(OPEN);
  } catch {
    return null;
  }
}

export async function listKept() {
  /** @type {Kept[] | null} */
  const all = await inStore("classes", "readonly", (each) => each.getAll()).catch(() => null);
  const records = (all ?? []).sort((a, b) => b.changed - a.changed);
  const lasting = !!(await navigator.storage?.persisted?.().catch(() => false));
  updateShelf({ records, readable: !!all, lasting });
  return records;
}

/** Resolves to whether the browser removed it. @param {string} id */
export async function forget(id) {
  try {
    await inStore("classes", "readwrite", (all) => all.delete(id));
    await inStore("desks", "readwrite", (all) => all.delete(id));
  } catch {
    return false;
  }
  otherTabs.postMessage(id);
  await listKept();
  return true;
}

otherTabs.addEventListener("message", ({ data: id }) => {
  if (open.record?.id === id) step("show", {}, { at: BAR, quiet: true, prints: false });
  else listKept();
});
