"""The kernel compiled by Numba for this machine, from its cache if possible."""

from __future__ import annotations

import ctypes
import tempfile
from collections.abc import Iterable
from functools import cache as once
from pathlib import Path
from typing import Any

import numba

from cassino.kernel import layout
from cassino.kernel.bits import OPTIONS
from cassino.kernel.layout import Net
from cassino.kernel.runtime import cache
from cassino.kernel.runtime.entries import ENTRIES, SIGNATURE
from cassino.kernel.runtime.records import as_numpy


class Instance:
    def __init__(self) -> None:
        work = layout.new(layout.WORK)
        self._entries, self._work = compiled(), as_numpy(work)
        self.address = ctypes.addressof(work)

    def run(self, entry: str, net: Net, number: int) -> int:
        return int(self._entries[entry](self._work, as_numpy(net), number))


@once
def compiled() -> dict[str, Any]:
    return compile_cached(ENTRIES, SIGNATURE, "native")


def compile_cached(entries: Iterable[Any], signature: Any, part: str) -> dict[str, Any]:
    """Only the entries are cached, each with all that it calls."""
    config: Any = numba.config
    with tempfile.TemporaryDirectory(prefix="cassino-") as folder:
        for name, data in cache.read(cache.numba_name(part)).items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_bytes(data)
        usual, config.CACHE_DIR = config.CACHE_DIR, folder
        try:  # a function's cache folder is fixed when it is wrapped
            jit: Any = numba.njit(cache=True, nogil=True, **OPTIONS)
            functions = {function.__name__: jit(function) for function in entries}
        finally:
            config.CACHE_DIR = usual
        for function in functions.values():
            function.compile(signature)
            function.disable_compile()
        if any(function.stats.cache_misses for function in functions.values()):
            written = Path(folder).rglob("*.nb?")
            files = {file.relative_to(folder).as_posix(): file.read_bytes() for file in written}
            cache.keep(cache.numba_name(part), files)
    return functions
