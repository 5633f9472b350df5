// The strip of messages at the foot of the page.

import { byId, fill, h } from "./dom.js";

/** @typedef {{kind: string, text: string, options?: {name: string, value: string}[]}} Note */

const ORDER = ["error", "warning", "note", "report"];

/** The gravest first, as only a few lines are in view. @param {Note[]} notes */
export function show(notes) {
  const sorted = [...notes].sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  const line = (/** @type {Note} */ { kind, text }) =>
    h("p", { class: kind }, text[0].toUpperCase() + text.slice(1));
  fill(byId("messages"), sorted.filter((note) => note.text).map(line));
  byId("messages").scrollTop = 0;
}

/** @param {string} text */
export function tell(text, kind = "report") {
  show([{ kind, text }]);
}
