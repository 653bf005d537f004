/** Run a Python file under Pyodide, with a folder at /mnt: node in_pyodide.mjs FILE FOLDER */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [file, root] = process.argv.slice(2);
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" } }); // smaller, and the same each time
python.mountNodeFS("/mnt", root);
try {
  python.runPython(readFileSync(file, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
