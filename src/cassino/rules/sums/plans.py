"""Families of moves, so that a crowded table's millions need not be listed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, combinations
from typing import TypeVar

from cassino.rules.cards import Card, Cards
from cassino.rules.moves import Move
from cassino.rules.sums.tallies import Gaps, Tally, has_group

T = TypeVar("T")


@dataclass(slots=True)
class Plan:
    """A family of moves that differ only in their loose cards.

    The loose cards must come from `pool`, fill the gaps of one of `ways`, and otherwise fall into
    groups of `total`. Listing moves, finding the largest and extending a selection all start here.
    """

    card: Card
    value: int | None  # the build's value; None for a capture
    total: int
    fixed: Cards  # the cards of the builds and pile tops that it involves
    ways: tuple[Gaps, ...]
    pool: Tally
    exhaustive: bool = False  # whether it must leave no group behind
    spared: tuple[int, ...] = ()  # the values of builds left behind that a sum could use

    def allows(self, taken: Tally) -> bool:
        """Whether loose cards that split leave nothing behind that had to be taken."""
        return not self.exhaustive or not has_group(self.pool - taken, self.total, self.spared)

    def move(self, loose: Cards) -> Move:
        cards = tuple(sorted(loose + self.fixed)) if self.fixed else loose
        return Move(self.card, cards, self.value)


def subsets(things: Sequence[T]) -> Iterable[tuple[T, ...]]:
    if not things:
        return ((),)
    return chain.from_iterable(combinations(things, size) for size in range(len(things) + 1))
