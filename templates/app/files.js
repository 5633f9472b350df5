// Files in from the teacher's disk, and out to it.

import { tell } from "./messages.js";

/** @typedef {import("./boundary.js").NamedBytes} NamedBytes */

const MOST_BYTES = 50_000_000; // As on the command line.

/** @param {string} name @param {string} text @returns {NamedBytes} */
export function textFile(name, text) {
  return { name, bytes: new TextEncoder().encode(text) };
}

/** Null, with a message at this place, for a file that cannot be taken.
 * @param {string} place @param {File} file @returns {Promise<NamedBytes | null>} */
export async function read(place, file, most = MOST_BYTES) {
  if (file.size > most) {
    tell(place, `${file.name} is over ${most / 1e6} MB. Choose a smaller file.`, "error");
    return null;
  }
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    tell(place, `${file.name} cannot be opened. If it is a folder, choose a file in it.`, "error");
    return null;
  }
}

/** @param {NamedBytes} file */
export function download({ name, bytes }) {
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file that is dropped anywhere else would replace the page, and its work. */
export function refuseOtherDrops() {
  for (const type of ["dragover", "drop"]) {
    addEventListener(type, (event) => {
      if (!(event instanceof DragEvent) || !event.dataTransfer?.types.includes("Files")) return;
      if (type === "drop" && !event.defaultPrevented)
        tell("page", "That part of the page takes no files.", "error");
      event.preventDefault();
    });
  }
}
