// Files in from the teacher's disk, and out to it.

import { button, h } from "./dom.js";
import { tell } from "./messages.js";

/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} Named */

const MOST_BYTES = 50_000_000; // As on the command line.

/** @param {string} name @param {string} text @returns {Named} */
export function textFile(name, text) {
  return { name, bytes: new TextEncoder().encode(text) };
}

/** Null, with a message, for a file that cannot be taken.
 * @param {File} file @returns {Promise<Named | null>} */
export async function read(file, most = MOST_BYTES) {
  if (file.size > most) {
    tell(`${file.name} is over ${most / 1e6} MB. Choose a smaller file.`, "error");
    return null;
  }
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    tell(`${file.name} cannot be opened. If it is a folder, choose a file inside it.`, "error");
    return null;
  }
}

/** @param {Named} file */
export function download({ name, bytes }) {
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A button that opens the file chooser.
 * @param {string} label @param {(files: File[]) => unknown} take
 * @param {Record<string, any>} input Attributes such as `accept` and `multiple`. */
export function chooser(label, take, input = {}, look = "") {
  const field = h("input", { type: "file", hidden: true, ...input });
  field.addEventListener("change", () => {
    const files = [...(field.files ?? [])];
    field.value = ""; // So that the same file can be chosen again.
    if (files.length) take(files);
  });
  return h(
    "span",
    {},
    button(label, () => field.click(), { class: look }),
    field,
  );
}

/** @param {HTMLElement} area @param {(files: File[]) => unknown} take */
export function acceptDrops(area, take) {
  area.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) area.classList.add("dropping");
  });
  area.addEventListener("dragleave", () => area.classList.remove("dropping"));
  area.addEventListener("drop", (event) => {
    area.classList.remove("dropping");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    take(files);
  });
  return area;
}

/** A file that is dropped anywhere else would replace the page, and its work. */
export function refuseOtherDrops() {
  for (const type of ["dragover", "drop"]) {
    addEventListener(type, (event) => {
      if (!(event instanceof DragEvent) || !event.dataTransfer?.types.includes("Files")) return;
      if (type === "drop" && !event.defaultPrevented)
        tell("This part of the page takes no files.", "note");
      event.preventDefault();
    });
  }
}
