"""The kernel's entries, whichever build runs them."""

from __future__ import annotations

import os
import sys
import threading
import weakref
from collections.abc import Callable
from functools import cache, partial
from typing import Protocol

from cassino.extras import need
from cassino.kernel import layout
from cassino.kernel.layout import Net, Work
from cassino.rules.errors import CassinoError, quote
from cassino.words import say

Entry = Callable[[Work, Net, int], int]

_MOST_IDLE = 8
_lock = threading.Lock()


class Instance(Protocol):
    """The kernel with the memory for one `Work`. Only one thread runs it at a time."""

    address: int  # of that memory

    def run(self, entry: str, net: Net, number: int) -> int: ...


def _run(entry: str, work: Work, net: Net, number: int) -> int:
    instance: Instance = work.instance
    return instance.run(entry, net, number)


class Kernel:
    """Each entry is the function of that name in `kernel.search` or `kernel.drills`."""

    def __init__(self, new_instance: Callable[[], Instance]) -> None:
        self._new_instance, self._idle = new_instance, [new_instance()]
        self.list_moves: Entry = partial(_run, "list_moves")
        self.try_moves: Entry = partial(_run, "try_moves")
        self.solve: Entry = partial(_run, "solve")
        self.play_rounds: Entry = partial(_run, "play_rounds")
        self.play_listed: Entry = partial(_run, "play_listed")
        self.count: Entry = partial(_run, "count")
        self.random_rounds: Entry = partial(_run, "random_rounds")
        self.perft: Entry = partial(_run, "perft")

    def work(self) -> Work:
        """What an entry works in. It is as an earlier search left it, since 2 MB clear slowly."""
        try:
            instance = self._idle.pop()
        except IndexError:
            instance = self._new_instance()
        work = layout.WORK.from_address(instance.address)
        work.instance = instance
        work.memo.era += 2  # so that the solver recalls nothing of that search. Keys are odd
        # This also keeps the memory from the garbage collector until no record points into it.
        weakref.finalize(work, self._take_back, instance).atexit = False
        return work

    def _take_back(self, instance: Instance) -> None:
        if len(self._idle) < _MOST_IDLE:
            self._idle.append(instance)


def kernel() -> Kernel:
    """The WebAssembly that ships in the package, unless `CASSINO_KERNEL` asks for Numba's build."""
    return build(os.environ.get("CASSINO_KERNEL") or "wasm")


def build(name: str) -> Kernel:
    with _lock:  # so that threads do not each compile it
        return _load(name)


@cache
def _load(name: str) -> Kernel:
    if name == "native":
        need("numba", "native")
        from cassino.kernel.runtime import native

        return Kernel(native.Instance)
    if name != "wasm":
        words = say("CASSINO_KERNEL is wasm or native, not {given}.", given=quote(name))
        raise CassinoError("bad_setting", words)
    if sys.platform == "emscripten":
        from cassino.kernel.runtime.in_browser import Instance
    else:
        from cassino.kernel.runtime.in_wasmtime import Instance
    return Kernel(Instance)
