// The app's gzipped parts: Base64 at the end of the one file, or files beside a hosted page.

/** @param {string | Uint8Array<ArrayBuffer>} part @returns {Uint8Array<ArrayBuffer>} */
export function bytesOf(part) {
  if (typeof part !== "string") return part;
  const native = /** @type {any} */ (Uint8Array).fromBase64?.(part);
  if (native) return native;
  const letters = atob(part);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** @param {string | Uint8Array<ArrayBuffer>} part */
export function gunzip(part, type = "text/plain") {
  const stream = new Response(bytesOf(part)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

/** All of them, so that an open page needs nothing from a folder that has since been updated. */
export async function readParts() {
  if (document.readyState === "loading") {
    await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
  }
  const tags = [...document.scripts].filter((tag) => tag.dataset.part);
  return new Map(await Promise.all(tags.map(readPart)));
}

/**
 * @param {HTMLScriptElement} tag
 * @returns {Promise<[string, string | Uint8Array<ArrayBuffer>]>}
 */
async function readPart({ dataset: { part = "", file }, text }) {
  if (!file) return [part, text];
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return [part, new Uint8Array(await response.arrayBuffer())];
}

export function isHosted() {
  return document.querySelector("script[data-file]") !== null;
}
