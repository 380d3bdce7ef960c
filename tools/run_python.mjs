// Runs Python code under Node on one of the page's interpreters, with the project importable.
// Usage: node tools/run_python.mjs micropython|pyodide 'print(1)'
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";

const [runtime, code] = process.argv.slice(2);
const root = new URL("../", import.meta.url);

async function load() {
  if (runtime === "pyodide") return (await import("pyodide")).loadPyodide();
  const module = "@micropython/micropython-webassembly-pyscript/micropython.mjs";
  return (await import(module)).loadMicroPython();
}

const python = await load();

function copy(folder, destination) {
  for (const name of readdirSync(new URL(folder, root), { recursive: true })) {
    if (!/\.(py|json|txt)$/.test(name)) continue;
    const path = join(python.FS.cwd(), destination, name.replaceAll("\\", "/"));
    python.FS.mkdirTree(dirname(path));
    python.FS.writeFile(path, readFileSync(new URL(`${folder}/${name}`, root)));
  }
}

copy("line", "line");
copy("tests/conformance", "tests/conformance");
if (runtime === "micropython") copy("tools/standins", ".");
await python.runPythonAsync(code);
