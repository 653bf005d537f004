"""Loading the kernel from its cache, or compiling it."""

from __future__ import annotations

import tempfile
import threading
from collections.abc import Callable
from functools import cache as once
from pathlib import Path
from typing import Any, NamedTuple

import numba

from cassino.kernel import cache, first_sight, layout, solver, worlds
from cassino.kernel.bits import OPTIONS

_lock = threading.Lock()


class Kernel(NamedTuple):
    list_moves: Callable[..., int]
    try_moves: Callable[..., None]
    solve: Callable[..., int]


def kernel() -> Kernel:
    """What bots call. Only these are cached, each with all that it calls. The first call waits."""
    with _lock:
        return _load()


@once
def _load() -> Kernel:
    record: Any = numba.from_dtype
    setup, scratch, net, mind = map(record, (layout.SETUP, layout.SCRATCH, layout.NET, layout.MIND))
    states, lists = record(layout.STATE)[::1], record(layout.MOVE_LIST)[::1]
    number, column, table = numba.int64, numba.float64[::1], numba.float64[:, ::1]
    question, search = record(layout.QUESTION), record(layout.SOLVER)
    signatures: dict[Any, tuple[Any, ...]] = {
        first_sight.list_moves: (setup, states, scratch, lists, net, mind, number, numba.boolean),
        worlds.try_moves: (
            setup,
            question,
            states,
            scratch,
            lists,
            net,
            mind,
            column,
            table,
            table,
        ),
        solver.solve: (setup, search, states, lists, scratch, number),
    }
    config: Any = numba.config
    with tempfile.TemporaryDirectory(prefix="cassino-") as folder:
        cache.unpack(Path(folder))
        usual, config.CACHE_DIR = config.CACHE_DIR, folder
        try:  # a function's cache folder is fixed when it is wrapped
            functions = [numba.njit(cache=True, nogil=True, **OPTIONS)(f) for f in signatures]
        finally:
            config.CACHE_DIR = usual
        for function, signature in zip(functions, signatures.values(), strict=True):
            function.compile(signature)
            function.disable_compile()
        if any(function.stats.cache_misses for function in functions):
            cache.keep(Path(folder))
    return Kernel(*functions)
