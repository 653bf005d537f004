"""Whether `kernel.wasm` was made from today's sources. It ends with their digest."""

import hashlib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WASM = "src/cassino/kernel/runtime/kernel.wasm"
SOURCES = (
    "scripts/wasm_kernel.py",
    "src/cassino/kernel/*.py",
    "src/cassino/kernel/net/**/*.py",
    "src/cassino/kernel/rules/**/*.py",
    "src/cassino/kernel/search/**/*.py",
    "src/cassino/kernel/runtime/entries.py",
    "src/cassino/kernel/runtime/records.py",
)


def stamp(root: Path = ROOT) -> bytes:
    """A custom section, which WebAssembly passes over."""
    digest = hashlib.sha256()
    for pattern in SOURCES:
        for source in sorted(root.glob(pattern), key=Path.as_posix):
            digest.update(source.read_bytes().replace(b"\r\n", b"\n"))
    section = b"\x07sources" + digest.digest()
    return bytes([0, len(section)]) + section


def is_stale(root: Path = ROOT) -> bool:
    return not (root / WASM).exists() or not (root / WASM).read_bytes().endswith(stamp(root))
