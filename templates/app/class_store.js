// The class that is open: every step goes through here, and is stored before it is shown.

import { ask, h } from "./dom.js";
import { download } from "./files.js";
import { show, tell } from "./messages.js";
import { inStore } from "./storage.js";
import { run } from "./work.js";

/**
 * @typedef {object} Kept A saved class, version 1. Its bytes are a tournament file.
 * @property {1} version
 * @property {string} id
 * @property {string} name Of the file.
 * @property {string} title
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {number} revision
 * @property {number} changed When, in milliseconds since 1970.
 *
 * @typedef {{id: string, board: string, players: string[], result: string[] | null}} Game
 * @typedef {{number: number, group: string, begun: boolean, labels: string[], games: Game[]}} Table
 * @typedef {{name: string, knockout: boolean, open: number, tables: Table[], byes: string[], bye_labels: string[], absent: string[]}} Round
 * @typedef {{name: string, group: string, left: boolean, large_print: boolean}} Pupil
 *
 * @typedef {object} View See class_view.py.
 * @property {Record<string, any>} settings
 * @property {string | null} last_step
 * @property {Pupil[]} pupils
 * @property {string[][]} apart
 * @property {Round | null} round
 * @property {string | null} next
 * @property {string[]} due
 * @property {boolean} knockout
 * @property {string[]} champions
 * @property {{group: string, cells: string[]}[]} standings
 */

const FROM_DISK = location.protocol === "file:";
const otherTabs = new BroadcastChannel("dots-and-boxes-printables");

/** @returns {Promise<Kept[]>} The latest first. */
export async function keptClasses() {
  /** @type {Kept[]} */
  const all = await inStore("classes", "readonly", (store) => store.getAll()).catch(() => []);
  return all.sort((a, b) => b.changed - a.changed);
}

/** @param {string} id */
export async function forget(id) {
  await inStore("classes", "readwrite", (store) => store.delete(id));
  otherTabs.postMessage(id);
}

/** @param {(id: string) => void} listener */
export function onChangeElsewhere(listener) {
  otherTabs.addEventListener("message", (event) => listener(event.data));
}

/** Fires "change" when there is something new to show. */
export class OpenClass extends EventTarget {
  /** @param {Kept} record @param {View} view @param {boolean} kept Whether the browser has it. */
  constructor(record, view, kept) {
    super();
    this.record = record;
    this.view = view;
    this.kept = kept;
    this.inAFile = false; // As it stands now.
    this.waiting = 0;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
  }

  /** @param {import("./files.js").Named} file @param {View} view */
  static from({ name, bytes }, view) {
    const id = [...crypto.getRandomValues(new Uint32Array(3))].join("-");
    return new OpenClass(
      { version: 1, id, name, title: view.settings.title, bytes, revision: 0, changed: Date.now() },
      view,
      false,
    );
  }

  get atRisk() {
    return this.waiting > 0 || !(this.kept || this.inAFile);
  }

  /** On a web site that needs no asking. From a disk, other pages there could read it. */
  async offerToKeep() {
    if (FROM_DISK) {
      const why =
        "This page was opened from a disk, so other pages opened from this computer's disks could read what it keeps. " +
        "If you do not keep the class here, save it to a file before you close the page.";
      const yes = "Keep it in this browser";
      if (
        (await ask(
          "Keep this class in the browser?",
          [h("p", {}, why)],
          [yes],
          "Do not keep it",
        )) !== yes
      )
        return;
    }
    this.kept = await inStore("classes", "readwrite", (store) => store.put(this.record)).then(
      () => true,
      () => false,
    );
    if (!this.kept)
      tell(
        "This browser cannot keep the class. Save it to a file before you close the page.",
        "warning",
      );
    navigator.storage?.persist?.().catch(() => false);
    otherTabs.postMessage(this.record.id);
    this.dispatchEvent(new Event("change"));
  }

  async saveToFile() {
    await this.step("show", {}, { quiet: true }); // After any step that is still on its way.
    download(this.record);
    this.inAFile = true;
    tell(
      `Downloaded ${this.record.name}. It holds the whole class, and opens here or on another computer.`,
    );
    this.dispatchEvent(new Event("change"));
  }

  /** Steps take turns. @param {string} job @param {Record<string, any>} args
   * @param {{quiet?: boolean, prints?: boolean}} options */
  step(job, args = {}, options = {}) {
    this.waiting += 1;
    const done = this.queue
      .then(() => this.#step(job, args, options))
      .finally(() => {
        this.waiting -= 1;
      });
    this.queue = done.catch(() => null);
    return done;
  }

  /** If another tab stores the class meanwhile, the step is done again on what that left.
   * @param {string} job @param {Record<string, any>} args @param {{quiet?: boolean, prints?: boolean}} options
   * @returns {Promise<import("./work.js").Reply>} */
  async #step(job, args, { quiet = false, prints = true }) {
    await this.#catchUp();
    const { name, bytes, revision } = this.record;
    const reply = await run(
      `classes.${job}`,
      { ...args, class: { name, bytes } },
      { quiet: true, prints },
    );
    if (reply.data.saved) {
      const title = reply.data.view.settings.title;
      const next = {
        ...this.record,
        title,
        bytes: reply.data.saved,
        revision: revision + 1,
        changed: Date.now(),
      };
      const stored = this.kept ? await this.#store(next) : "stored";
      if (stored === "overtaken") return this.#step(job, args, { quiet, prints });
      if (stored === "failed") {
        this.kept = false;
        reply.notes.push({
          kind: "warning",
          text: "The browser could not keep that. Save the class to a file now.",
        });
      }
      this.record = next;
      this.inAFile = false;
    }
    if (reply.ok) this.view = reply.data.view;
    this.dispatchEvent(new Event("change"));
    if (!quiet) show(reply.notes);
    return reply;
  }

  async #catchUp() {
    if (!this.kept) return;
    const latest = await inStore("classes", "readonly", (store) => store.get(this.record.id)).catch(
      () => null,
    );
    if (latest) this.record = latest;
    else this.kept = false; // Another tab has forgotten it.
  }

  /** The check and the write are one transaction. @param {Kept} next */
  async #store(next) {
    try {
      const before = await inStore("classes", "readwrite", (store) => {
        const request = store.get(next.id);
        request.onsuccess = () => {
          if (request.result?.revision === next.revision - 1) store.put(next);
        };
        return request;
      });
      if (before?.revision !== next.revision - 1) return "overtaken";
      otherTabs.postMessage(next.id);
      return "stored";
    } catch {
      return "failed";
    }
  }
}
