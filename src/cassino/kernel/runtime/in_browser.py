"""`kernel.wasm` under Pyodide, which links it into Python's own memory."""

from __future__ import annotations

import ctypes
from functools import cache

from cassino.kernel import layout
from cassino.kernel.layout import Net
from cassino.kernel.runtime import WASM


class Instance:
    def __init__(self) -> None:
        self._library, self._work = _library(), layout.new(layout.WORK)
        self.address = ctypes.addressof(self._work)

    def run(self, entry: str, net: Net, number: int) -> int:
        function = getattr(self._library, entry)
        return int(function(ctypes.byref(self._work), ctypes.byref(net), number))


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(WASM))
