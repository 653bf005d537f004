"""Keeping machine code from one run to the next.

Each lot is one zip, which is written in one step and has checksums: half of one, or a damaged one,
is never run.
"""

from __future__ import annotations

import hashlib
import os
import sys
import tempfile
import zipfile
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

KERNEL = Path(__file__).parent.parent
_DAMAGE = (OSError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def archive(name: str) -> Path:
    folder = os.environ.get("CASSINO_CACHE") or platformdirs.user_cache_dir("cassino", False)
    return Path(folder) / f"{name}.zip"


def read(name: str) -> dict[str, bytes]:
    """All its files, or none."""
    with suppress(*_DAMAGE), zipfile.ZipFile(archive(name)) as files:
        return {file: files.read(file) for file in files.namelist()}
    return {}


def keep(name: str, files: dict[str, bytes]) -> None:
    """If that cannot be done, the next start compiles again."""
    with suppress(OSError):
        archive(name).parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=archive(name).parent) as work:
            with zipfile.ZipFile(Path(work) / "new.zip", "w") as new:
                for file, data in files.items():
                    new.writestr(file, data)
            os.replace(Path(work) / "new.zip", archive(name))


@cache
def numba_name(part: str, here: Path = KERNEL) -> str:
    """Numba misses a change in a callee's file, so its lots are named after all the sources."""
    from importlib.metadata import version  # slow to import, and play does without it

    # Numba also turns down a cache made from another path, or from a file with another date.
    facts = [sys.version, version("numba"), here, os.environ.get("NUMBA_BOUNDSCHECK")]
    digest = hashlib.sha256(repr(facts).encode())
    for source in sorted(here.rglob("*.py")):
        digest.update(source.read_bytes() + b"%d" % source.stat().st_mtime_ns)
    return f"{part}-{digest.hexdigest()[:16]}"
