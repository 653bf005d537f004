"""The kernel's entries, however they were compiled."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from cassino.kernel.layout import Net, Work

Entry = Callable[[Work, Net, int], int]


class Kernel(NamedTuple):
    """Each is the function of that name in `kernel.search`."""

    list_moves: Entry
    try_moves: Entry
    solve: Entry


@cache
def kernel() -> Kernel:
    """The first call waits for the disk, or for the compiler."""
    if sys.platform == "emscripten":
        from cassino.kernel.runtime.wasm import entry
    else:
        from cassino.kernel.runtime.native import entry
    return Kernel(*map(entry, Kernel._fields))
