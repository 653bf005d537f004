"""Sets up `.venv` and `node_modules` for the scripts here, saying nothing on standard output."""

import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(extras: str = "") -> None:
    """Install the project, unless it is installed from this folder and this pyproject.toml."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Cassino needs Python 3.11 or later, and this is " + sys.version.split()[0])
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv, which happens once.", file=sys.stderr)
    if uv := shutil.which("uv"):
        create = [uv, "venv", "-q", "--seed", "--allow-existing", "--python", sys.executable]
        install = [uv, "pip", "install", "-q", "--python", str(PYTHON), "--compile-bytecode"]
    else:
        create = [sys.executable, "-m", "venv"]
        install = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    if not PYTHON.exists() or not any(PYTHON.parent.glob("pip*")):
        _step([*create, str(VENV)])
    _step([*install, "-e", "." + extras])
    _step([str(PYTHON), "-m", "compileall", "-q", "src"])
    for done in ("", extras, *(f"[{each}]" for each in extras.strip("[]").split(",") if each)):
        (VENV / f"installed{done}").write_text(wanted)


def prepare_node(*packages: str) -> None:
    """Install what `package.json` pins, unless these are there at their versions."""
    pinned = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    if not (npm := shutil.which("npm")) or not shutil.which("node"):
        sys.exit("This needs Node 18 or later, with npm. Install it, then run this again.")
    for name in packages:
        about = ROOT / "node_modules" / name / "package.json"
        if not about.exists() or json.loads(about.read_bytes())["version"] != pinned[name]:
            _step([npm, "install", "--silent", "--no-package-lock"])


def run(*arguments: str) -> None:
    """Hand over to the environment's Python."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the child
    sys.exit(subprocess.call(command))


def _step(command: "list[str]") -> None:
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("Setting up failed: see above. Mend that, then run this again.")
