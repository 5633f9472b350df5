// Decodes and scales photos, one at a time, and has Python read each. No photo is kept.

import { call } from "./engine.js";

/**
 * @typedef {import("./boundary.js").Readings} Readings
 * @typedef {Readings & {fault: string}} Looked
 * @typedef {Looked & {source: string, page: number, pages: number}} Seen
 */

const LONGEST = 2200; // Pixels, which suit the reader.
const MOST_BYTES = 200_000_000;
/** @type {[string, RegExp][]} */
const KINDS = [
  ["JPEG", /^ÿØÿ/],
  ["PNG", /^.PNG/s],
  ["WebP", /^RIFF.{4}WEBP/s],
  ["TIFF", /^(II[*+]|MM.[*+])/s],
  ["HEIC", /^.{4}ftyp(hei|hev|mif1|msf1)/s],
  ["PDF", /%PDF-/],
];
/** @type {Record<string, string>} */
const UNDECODED = {
  HEIC: "this browser cannot open HEIC photos: use Safari, save them as JPEG, or set the iPhone's camera to Most Compatible",
  TIFF: "a TIFF cannot be read here: scan to PDF or JPEG",
  "": "it is not a JPEG, PNG or PDF",
};

/** By its content. @param {Blob} file */
async function kindOf(file) {
  const head = await file
    .slice(0, 1024)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  const text = String.fromCharCode(...new Uint8Array(head));
  return KINDS.find(([, start]) => start.test(text))?.[0] ?? "";
}

/** @param {File} file */
export async function isPicture(file) {
  return file.type.startsWith("image/") || (await kindOf(file)) !== "";
}

/** @param {string} fault @returns {Looked} */
const failed = (fault) => ({ readings: [], drawings: [], fault });

/** @param {import("./work.js").Reply<Readings>} reply @returns {Looked} */
const looked = (reply) => (reply.ok ? { ...reply.data, fault: "" } : failed(reply.notes[0].text));

/** Each page of a file. It rejects as `call` does.
 * @param {File} file @param {AbortSignal} signal @returns {AsyncGenerator<Seen>} */
export async function* readFile(file, signal) {
  const kind = await kindOf(file);
  const only = { source: file.name, page: 1, pages: 1 };
  if (file.size > MOST_BYTES) {
    yield { ...only, ...failed(`it is over ${MOST_BYTES / 1e6} MB: scan fewer sheets at a time`) };
  } else if (kind === "TIFF") {
    // A browser that decodes one at all shows only its first page, and says nothing of the rest.
    yield { ...only, ...failed(UNDECODED.TIFF) };
  } else if (kind !== "PDF") {
    yield { ...only, ...(await readPicture(file, kind, signal)) };
  } else {
    const pdf = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    const opened = await call("photos.pdf_pages", { pdf }, { signal });
    if (!opened.ok) yield { ...only, ...looked(opened) };
    const pages = opened.data ?? 0;
    for (let page = 1; page <= pages; page += 1) {
      const reply = await call("photos.pdf_page", { pdf, page }, { signal });
      yield { source: file.name, page, pages, ...looked(reply) };
    }
  }
}

/** @param {Blob} file @param {string} kind @param {AbortSignal} signal @returns {Promise<Looked>} */
async function readPicture(file, kind, signal) {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return failed(UNDECODED[kind] ?? "it is damaged or too large: take it again");
  const scale = Math.min(1, LONGEST / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const { canvas, pen } = newCanvas(width, height);
  pen.fillStyle = "white"; // Behind anything transparent.
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const { data } = pen.getImageData(0, 0, width, height);
  canvas.width = 0; // Safari frees a canvas late, and allows only so many.
  const grey = new Uint8Array(width * height);
  // The darkest of red, green and blue, so that a pen of any colour shows.
  for (let n = 0; n < grey.length; n += 1)
    grey[n] = Math.min(data[4 * n], data[4 * n + 1], data[4 * n + 2]);
  return looked(await call("photos.read", { grey, width }, { signal }));
}

/** @param {number} width @param {number} height */
function newCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  return { canvas, pen: /** @type {CanvasRenderingContext2D} */ (pen) };
}

/** An address for an `img`. @param {import("./boundary.js").SheetDrawing} drawing */
export async function pictureOf({ width, height, data }) {
  const stream = new Blob([data]).stream().pipeThrough(new DecompressionStream("deflate"));
  const grey = new Uint8Array(await new Response(stream).arrayBuffer());
  const image = new ImageData(width, height);
  image.data.fill(255);
  for (let n = 0; n < grey.length; n += 1)
    image.data[4 * n] = image.data[4 * n + 1] = image.data[4 * n + 2] = grey[n];
  const { canvas, pen } = newCanvas(width, height);
  pen.putImageData(image, 0, 0);
  const address = canvas.toDataURL();
  canvas.width = 0;
  return address;
}
