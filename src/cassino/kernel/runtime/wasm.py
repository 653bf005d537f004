"""The kernel as `scripts/site` compiles it for a browser."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from functools import cache
from pathlib import Path

from cassino.kernel.layout import Net, Work

FILE = Path(__file__).with_name("kernel.wasm")


def entry(name: str) -> Callable[[Work, Net, int], int]:
    function = getattr(_library(), name)
    function.argtypes = [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int]
    return lambda work, net, number: function(ctypes.addressof(work), ctypes.addressof(net), number)


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(FILE))
