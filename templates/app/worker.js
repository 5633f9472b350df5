// Runs Python away from the page. engine.js puts Pyodide's own script before this one.
import { bytesOf, gunzip } from "./parts.js";

const scope = /** @type {any} */ (self);
const HOME = "https://app.invalid/";

/** @type {any} */
let glue;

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
  python.registerJsModule("host", { take });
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
