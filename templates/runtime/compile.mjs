// Replaces the source in zip files with bytecode. Usage: node compile.mjs PYODIDE_FOLDER ZIP...
import { readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [home, ...zips] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")).href);
const python = await loadPyodide({
  indexURL: home + sep,
  packageBaseUrl: home + sep,
  env: { PYTHONHASHSEED: "0" },
});
const compiled = python.runPython(`
import io, warnings
from importlib._bootstrap_external import _code_to_hash_pyc
from zipfile import ZipFile, ZipInfo

warnings.simplefilter("ignore")

def compiled(data, optimize):
    old, out = ZipFile(io.BytesIO(data.to_bytes())), io.BytesIO()
    with ZipFile(out, "w") as new:
        for name in old.namelist():
            body = old.read(name)
            if name.endswith(".py"):
                body = _code_to_hash_pyc(compile(body, name, "exec", optimize=optimize), bytes(8), False)
                name += "c"
            new.writestr(ZipInfo(name), bytes(body))
    return out.getvalue()

compiled`);
for (const zip of zips) {
  // The standard library is known to work without its docstrings and assertions.
  const optimize = zip.endsWith("python_stdlib.zip") ? 2 : 0;
  writeFileSync(zip, compiled(new Uint8Array(readFileSync(zip)), optimize).toJs());
}
