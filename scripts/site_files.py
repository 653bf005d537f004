"""Putting the static site together. `scripts/site` sets up what this needs, and runs it.

But for the page and its service worker, a file's address changes whenever the file does. So no
cache can mix two versions, and an update fetches Pyodide again only if Pyodide has changed.
"""

import base64
import hashlib
import html
import json
import lzma
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from site_licences import licences

import cassino
from cassino.tables.views.reference import all_choices
from cassino.words import languages

SCRIPTS = Path(__file__).resolve().parent
PACKAGE = Path(cassino.__file__).parent
PYODIDE = SCRIPTS.parent / "node_modules/pyodide"
MSGSPEC = "msgspec==0.23.0"
BROWSERS = "chrome110,firefox115,safari16.4"
OURS = (
    r"index\.html|service-worker\.js|manifest\.json|licences\.txt|\.nojekyll"
    r"|(cassino|pyodide)-[0-9a-f]{10}"
)
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
    "style-src 'self'; img-src 'self' data:; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)

Files = dict[str, bytes]


def msgspec(folder: str) -> None:
    """Its makers' build for this Pyodide."""
    version = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    wanted = ["--platform", f"pyemscripten_{version['abi_version']}_wasm32", "--only-binary=:all:"]
    wanted += ["--python-version", version["python"], "--no-compile", MSGSPEC]
    pip = [sys.executable, "-m", "pip", "-qqq", "install", "--target", folder]
    subprocess.run([*pip, *wanted], check=True)


def python() -> Files:
    with tempfile.TemporaryDirectory() as folder:
        package = Path(folder) / "cassino"
        shutil.copytree(
            PACKAGE, package, ignore=shutil.ignore_patterns("__pycache__", "page", "compiled")
        )
        msgspec(folder)
        subprocess.run(
            ["node", SCRIPTS / "in_pyodide.mjs", SCRIPTS / "site_python.py", folder], check=True
        )
        return {
            f"{name}.bin": packed(Path(folder, f"{name}.zip")) for name in ("library", "cassino")
        }


def packed(file: Path) -> bytes:
    """As xz, which is a third smaller than what a host would send. No host will unpack a `.bin`."""
    return lzma.compress(file.read_bytes(), check=lzma.CHECK_CRC32)


def _esbuild(*arguments: str, given: bytes = b"") -> bytes:
    program = shutil.which("esbuild", path=PYODIDE.with_name(".bin")) or "esbuild"
    flags = ["--minify", "--charset=utf8", "--log-level=error", f"--target={BROWSERS}"]
    command = [program, *arguments, *flags]
    return subprocess.run(
        command, input=given, stdout=subprocess.PIPE, cwd=PACKAGE, check=True
    ).stdout


def unpacker() -> bytes:
    module = b'export { XzReadableStream } from "xz-decompress";'
    own_streams = ["--external:stream/web", "--banner:js=const require=()=>globalThis;"]
    return _esbuild("--bundle", "--format=esm", *own_streams, given=module)


def minified(names: list[str]) -> Files:
    """Each stays a file of its own, so the site loads just what the served page would."""
    with tempfile.TemporaryDirectory() as out:
        _esbuild(*names, "--outbase=.", f"--outdir={out}")
        return {name: (Path(out) / name).read_bytes() for name in names}


def catalogue() -> object:
    """Each rule set has only the values that differ from the first's. The page puts them back."""
    first, *others = (whole := all_choices())["rule_sets"]
    usual = first["values"]
    short = [
        {**each, "values": {k: v for k, v in each["values"].items() if v != usual[k]}}
        for each in others
    ]
    return {**whole, "rule_sets": [first, *short]}


def page_files() -> Files:
    """The served page's own, with the worker's, and what the first screen would ask Python for."""
    sources = (PACKAGE / "page").rglob("*")
    files = {
        file.relative_to(PACKAGE).as_posix(): file.read_bytes()
        for file in sources
        if file.suffix in (".js", ".css", ".svg", ".png") and file.name != "service-worker.js"
    }
    files |= minified([name for name in files if name.endswith((".js", ".css"))])
    for code in ("en", *languages.available()):
        files[f"languages/{code}.catalogue.json"] = json.dumps(
            catalogue(),
            default=languages.choose([code]).put,
            ensure_ascii=False,
            separators=(",", ":"),
        ).encode()
    for code, file in languages.available().items():
        files[f"languages/{code}.mo"] = file.read_bytes()
        files[f"languages/{code}.json"] = file.with_suffix(".json").read_bytes()
    return files


def _moved(name: str, folder: str) -> str:
    """One of the served page's files, with the addresses that its parts have here."""
    text = (PACKAGE / "page" / name).read_text(encoding="utf-8")
    return text.replace('"static/', f'"{folder}/page/')


def index(folder: str, server: str) -> str:
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">\n    <title>'
    marks = f'<html data-backend="worker" data-server="{html.escape(server)}" '
    return _moved("index.html", folder).replace("<title>", policy).replace("<html ", marks)


def site(server: str) -> Files:
    archives = python()
    runtime = {
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),  # not every host knows .mjs
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "python.bin": packed(PYODIDE / "pyodide.asm.wasm"),
        "xz.js": unpacker(),
        "library.bin": archives.pop("library.bin"),
    }
    pyodide = f"pyodide-{_digest(runtime)}"
    own = page_files() | archives
    folder = f"cassino-{_digest(own | {pyodide: b''})}"
    files = {f"{pyodide}/{name}": data for name, data in runtime.items()}
    files |= {f"{folder}/{name}": data for name, data in own.items()}

    def described(path: str) -> dict[str, object]:
        digest = base64.b64encode(hashlib.sha256(files[path]).digest()).decode()
        return {"path": path, "size": len(files[path]), "hash": f"sha256-{digest}"}

    large = {
        "wasm": f"{pyodide}/python.bin",
        "library": f"{pyodide}/library.bin",
        "cassino": f"{folder}/cassino.bin",
    }
    lock = {
        "info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "packages": {},
    }
    build = {
        "pyodide": f"{pyodide}/",
        "lock": lock,
        "files": {name: described(path) for name, path in large.items()},
    }
    files[f"{folder}/build.json"] = json.dumps(build).encode()
    kept = json.dumps(
        {"page": index(folder, server), "folder": folder, "files": list(map(described, files))}
    )
    keeper = (PACKAGE / "page/offline/service-worker.js").read_text(encoding="utf-8")
    return files | {
        ".nojekyll": b"",
        "licences.txt": licences().encode("utf-8-sig"),
        "manifest.json": _moved("manifest.json", folder).encode(),
        "service-worker.js": f"const BUILD = {kept};\n\n{keeper}".encode(),
        "index.html": index(folder, server).encode(),
    }


def _digest(files: Files) -> str:
    parts = (name.encode() + hashlib.sha256(data).digest() for name, data in sorted(files.items()))
    return hashlib.sha256(b"".join(parts)).hexdigest()[:10]


def write(out: Path, server: str = "") -> None:
    """An earlier site in that folder is replaced. Anything else in it is left as it is."""
    old = [path for path in out.iterdir() if re.fullmatch(OURS, path.name)] if out.exists() else []
    if old and not any(path.name.startswith("cassino-") for path in old):
        sys.exit(f"{old[0]} is not from an earlier Cassino site. Move it, or name another folder.")
    files = site(server)
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
    for path in old:
        if path.is_dir() and not any(name.startswith(f"{path.name}/") for name in files):
            shutil.rmtree(path)
    print(f"The site is in {out}. To try it: python3 -m http.server --directory {out}")


if __name__ == "__main__":
    try:
        write(Path(sys.argv[1]), *sys.argv[2:])
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}")
    except subprocess.CalledProcessError:
        sys.exit("The site was not built: see above.")
