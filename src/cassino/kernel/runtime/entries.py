"""What each build compiles: the functions that `load.Kernel` offers, and what they take."""

from __future__ import annotations

import numba

from cassino.kernel import drills, layout
from cassino.kernel.runtime.records import dtype_of
from cassino.kernel.search import first_sight, rounds, solver, worlds

ENTRIES = (
    first_sight.list_moves, worlds.try_moves, solver.solve, rounds.play_rounds,
    drills.play_listed, drills.count, drills.random_rounds, drills.perft,
)  # fmt: skip
SIGNATURE = (*(numba.from_dtype(dtype_of(kind)) for kind in (layout.WORK, layout.NET)), numba.int64)
