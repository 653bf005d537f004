"""Sharing a batch of worlds among threads, so that their number changes nothing but the time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from random import Random

from cassino.bots.packed_view import Imagined, PackedView, Trials

_PIECE = 32  # worlds: a few milliseconds


def _pieces(worlds: int) -> list[int]:
    return [min(worlds - done, _PIECE) for done in range(0, worlds, _PIECE)]


class Threads:
    """Each piece of a batch has its own seed, and knows only of the batches before it."""

    def __init__(
        self, first: PackedView, another: Callable[[], PackedView], seed: int, threads: int
    ):
        self._idle, self._another = [first], another
        self._seeds, self._threads = Random(seed), threads
        self._imagined = Imagined()

    def trials(self, moves: Sequence[int], worlds: int) -> Iterator[Trials]:
        """Piece by piece, in order."""
        before, sizes = self._imagined, _pieces(worlds)
        seeds = [self._seeds.getrandbits(64) for _ in sizes]

        def piece(size: int, seed: int) -> tuple[Trials, Imagined]:
            try:
                packed = self._idle.pop()
            except IndexError:
                packed = self._another()
            found = packed.try_afresh(moves, size, seed, before)
            self._idle.append(packed)
            return found

        if self._threads == 1 or len(sizes) == 1:
            yield from self._noted(map(piece, sizes, seeds))
            return
        from concurrent.futures import ThreadPoolExecutor  # a browser has none

        with ThreadPoolExecutor(self._threads) as pool:
            yield from self._noted(pool.map(piece, sizes, seeds))

    def _noted(self, pieces: Iterator[tuple[Trials, Imagined]]) -> Iterator[Trials]:
        for trials, more in pieces:
            worlds, weight = self._imagined
            self._imagined = Imagined(worlds + more.worlds, weight + more.weight)
            yield trials
