"""How builds, and the played card, may be shared out among a move's groups."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cassino.rules.sums.tallies import Gaps


class Part(NamedTuple):
    """A group begun by single builds (known by their values), the played card, or both."""

    builds: tuple[int, ...]
    played: int  # the played card's value, or 0 if it is not here

    @property
    def total(self) -> int:
        return sum(self.builds) + self.played


def arrangements(
    value: int, builds: tuple[int, ...], played: int, merge: bool, with_table: bool
) -> Iterator[tuple[Part, ...]]:
    """Each way to begin groups of `value`, leaving loose cards to complete them.

    `merge` lets builds share a group. `with_table` lets loose cards join a build's group.
    """

    def place(parts: tuple[Part, ...], waiting: tuple[int, ...]) -> Iterator[tuple[Part, ...]]:
        if not waiting:
            if with_table or all(part.total == value for part in parts if part.builds):
                yield parts
            return
        build, rest = waiting[-1], waiting[:-1]
        if build < value:
            yield from place((*parts, Part((build,), 0)), rest)
        for index, part in enumerate(parts):
            if part.total + build <= value and (merge or not part.builds):
                joined = Part((*part.builds, build), part.played)
                yield from place((*parts[:index], joined, *parts[index + 1 :]), rest)

    if played <= value:
        yield from place((Part((), played),) if played else (), builds)


@lru_cache(maxsize=1 << 12)
def ways(
    value: int, builds: tuple[int, ...], played: tuple[int, ...], merge: bool, with_table: bool
) -> tuple[Gaps, ...]:
    """The gaps left by each arrangement, for each value that the played card may have."""
    found = (
        tuple(sorted([value - part.total for part in parts if part.total < value], reverse=True))
        for as_value in played
        for parts in arrangements(value, builds, as_value, merge, with_table)
    )
    return tuple(dict.fromkeys(found))
