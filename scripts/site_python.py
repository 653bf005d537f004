"""Run under Pyodide, whose Python this must match: compile the package and the library it uses.

`/mnt/cassino` is the package. It leaves `/mnt/cassino.zip` and `/mnt/library.zip`.
"""

import ast
import importlib
import importlib.util
import marshal
import pkgutil
import sys
import zipfile
from pathlib import Path

HERE = Path("/mnt")
# What Python itself imports late, to decode a file, report an error or change a module's state.
LATE = (
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    "encodings.utf_8_sig", "encodings.cp437", "encodings.ascii", "encodings.latin_1", "linecache",
    "traceback", "warnings", "copy", "heapq", "locale", "struct", "_strptime",
)  # fmt: skip
# The package's own late imports of what a browser does not have.
ABSENT = (
    "cassino.kernel.runtime.native",
    "typing_extensions",
    "segno",
    "cassino.kernel.runtime.in_wasmtime",
)


def imported_by(source: bytes) -> set[str]:
    """At any depth, so also what a function imports when it is first called."""
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return names


def load_everything() -> dict[str, str]:
    """Import all that the worker could come to. Gives each module's file."""
    waiting, seen = {"cassino.offline.prepared", "cassino.offline.calls", *LATE}, set(ABSENT)
    while waiting:
        seen.add(name := waiting.pop())
        parent = name.rpartition(".")[0]
        if parent in ABSENT or (parent and not _is_module(name, parent)):
            continue
        module = importlib.import_module(name)
        if name.startswith("cassino"):
            waiting |= (
                imported_by(Path(module.__file__ or "").read_bytes()) | {parent or name}
            ) - seen
    return {
        name: file
        for name, module in sys.modules.items()
        if (file := getattr(module, "__file__", None))
        and getattr(module.__spec__, "origin", None) != "frozen"
    }


def _is_module(name: str, parent: str) -> bool:
    inside = getattr(importlib.import_module(parent), "__path__", [])
    return name.rpartition(".")[2] in {each.name for each in pkgutil.iter_modules(inside)}


def compiled(source: bytes, name: str) -> bytes:
    tree, level = ast.parse(source), 2
    if name.startswith(("pyodide", "_pyodide")):  # it reads its docstrings
        level = 0
    elif name.startswith("cassino"):  # it keeps its assertions
        level = 0
        for node in ast.walk(tree):
            match node:
                case ast.Expr(value=ast.Constant(value=str()) as docstring):
                    docstring.value = ""
    code = compile(tree, name, "exec", dont_inherit=True, optimize=level)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def write(name: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(HERE / name, "w") as archive:
        for path, data in sorted(files.items()):  # with no dates, so that a build repeats
            archive.writestr(zipfile.ZipInfo(path), data)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(HERE))
    whole = next(path for path in sys.path if path.endswith(".zip"))
    library: dict[str, bytes] = {}
    package: dict[str, bytes] = {}
    early = {name.partition(".")[0] for name in sys.modules}  # the rest can wait to be unpacked
    with zipfile.ZipFile(whole) as sources:
        for module, file in load_everything().items():
            if file.startswith(whole):
                name = file.removeprefix(f"{whole}/")
                archive = library if module.partition(".")[0] in early else package
                archive[f"{name}c"] = compiled(sources.read(name), name)
            elif file.endswith(".so"):
                package[file.removeprefix(f"{HERE}/")] = Path(file).read_bytes()
            elif file.startswith(str(HERE)):
                name = file.removeprefix(f"{HERE}/")
                package[f"{name}c"] = compiled(Path(file).read_bytes(), name)
    for path in (HERE / "cassino").rglob("*"):
        if path.suffix in (".npz", ".txt", ".wasm"):
            package[path.relative_to(HERE).as_posix()] = path.read_bytes()
    write("library.zip", library)
    write("cassino.zip", package)


if __name__ == "__main__":
    main()
