// Runs Python away from the page. engine.js puts Pyodide's own script before this one.
import { bytesOf, gunzip } from "./parts.js";

const scope = /** @type {any} */ (self);
const HOME = "https://app.invalid/";
// Every page needs these, and the browser unpacks them faster than Python, which does the rest.
const ALWAYS_NEEDED = ["printables.zip", "pymupdf_fonts.zip", "reportlab.zip"];
const PACKAGES = "/packages";
const ZIP_ENTRY = 0x04034b50;

/** @type {any} */
let glue;

/** Adds the files of a zip to Python's packages. The build's zips are not compressed.
 * @param {any} python @param {Uint8Array} zip */
function install({ FS, PATH }, zip) {
  const fields = new DataView(zip.buffer, zip.byteOffset);
  const names = new TextDecoder();
  for (let at = 0; fields.getUint32(at, true) === ZIP_ENTRY; ) {
    const nameEnd = at + 30 + fields.getUint16(at + 26, true);
    const path = `${PACKAGES}/${names.decode(zip.subarray(at + 30, nameEnd))}`;
    const start = nameEnd + fields.getUint16(at + 28, true);
    at = start + fields.getUint32(at + 18, true);
    FS.mkdirTree(PATH.dirname(path));
    FS.writeFile(path, zip.subarray(start, at), { canOwn: true });
  }
}

/** @param {Map<string, string | Uint8Array<ArrayBuffer>>} parts */
async function start(parts) {
  /** Each part is wanted once, and its memory is then let go. @param {string} name */
  const take = (name) => {
    const part = parts.get(name);
    parts.delete(name);
    return part && bytesOf(part);
  };
  /** @param {string} name */
  const open = (name) => {
    const part = take(name);
    if (!part) throw new Error(`The app has no part named ${name}.`);
    return gunzip(part, name.endsWith(".wasm") ? "application/wasm" : "text/plain");
  };
  // Pyodide fetches its interpreter and standard library. It gets them from memory.
  scope.fetch = async (/** @type {URL | string} */ url) => open(String(url).replace(HOME, ""));
  const python = await scope.loadPyodide({
    indexURL: HOME,
    packageBaseUrl: HOME,
    lockFileContents: await open("pyodide-lock.json").text(),
    createPyodideModule: scope.createPyodideModule,
  });
  for (const name of ALWAYS_NEEDED) install(python, new Uint8Array(await open(name).arrayBuffer()));
  python.registerJsModule("host", { PACKAGES, take, install: install.bind(null, python) });
  python.runPython(await open("glue.py").text());
  glue = { call: python.globals.get("call"), warmUp: python.globals.get("warm_up") };
}

/** @param {string} step */
const report = (step) => scope.postMessage({ step: JSON.parse(step) });

/** @param {unknown} error */
const crash = (error) => scope.postMessage({ crash: String(error) });

scope.onunhandledrejection = (/** @type {PromiseRejectionEvent} */ event) => crash(event.reason);
scope.onmessage = async (/** @type {MessageEvent} */ { data }) => {
  try {
    if (data.name !== undefined) {
      /** @type {[string, ...Uint8Array[]]} */
      const [text, ...buffers] = glue.call(data.name, data.text, data.buffers, report);
      const moved = buffers.map((each) => each.buffer);
      scope.postMessage({ text, buffers }, moved);
      return;
    }
    if (data.parts) await start(data.parts);
    else glue.warmUp();
    scope.postMessage({});
  } catch (error) {
    crash(error);
  }
};
