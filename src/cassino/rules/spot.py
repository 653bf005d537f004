"""What one seat has to move with. Every rule about a move is stated on this."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, combinations
from typing import TypeVar

from cassino.rules import sums
from cassino.rules.cards import Card, Cards
from cassino.rules.errors import IllegalMove
from cassino.rules.moves import Builds, Move
from cassino.rules.options import Rules

T = TypeVar("T")


class Spot:
    """A seat's hand and what lies in reach of it. It holds no hidden card."""

    __slots__ = ("builds", "hand", "loose", "owned", "partner", "rules", "seat", "tally", "tops")

    def __init__(
        self,
        rules: Rules,
        seat: int,
        hand: Cards,
        loose: Cards,
        builds: Builds,
        piles: tuple[Cards, ...],
    ) -> None:
        self.rules = rules
        self.seat = seat
        self.hand = hand
        self.loose = loose
        self.builds = builds
        self.tally = sums.tally_of(loose)
        self.owned = [build for build in builds if build.owner == seat] if builds else []
        self.partner = seat ^ 2 if len(piles) == 4 and rules.partners else None
        self.tops: dict[Card, Cards] = {}  # each pile that could be stolen, by its top card
        if rules.steal:
            for other, pile in enumerate(piles):
                if pile and other not in (seat, self.partner):
                    self.tops[pile[-1]] = pile

    def reachable(self) -> Cards:
        """Every card that a move may name, besides the played one."""
        return tuple(sorted(chain(self.loose, self.tops, *(b.cards for b in self.builds))))

    def sort_out(self, cards: Cards) -> Things:
        """Named cards as things on the table. A build counts only if all of it is named."""
        if not cards:
            return NOTHING
        loose = tuple([card for card in self.loose if card in cards])
        if len(loose) == len(cards):
            return Things(loose, (), ())
        builds = tuple([b for b in self.builds if any(card in cards for card in b.cards)])
        things = Things(loose, builds, tuple([top for top in self.tops if top in cards]))
        found = things.cards
        if found != tuple(sorted(cards)):
            for card in cards:
                if card not in found:
                    raise IllegalMove("not_on_table", f"{card.pretty} is not on the table.")
                if cards.count(card) > 1:
                    raise IllegalMove("card_twice", f"{card.pretty} is named twice.")
            broken = next(b for b in builds if not set(b.cards) <= set(cards))
            raise IllegalMove("build_split", f"A build is never split: use all of {broken.name}.")
        return things


@dataclass(slots=True)
class Things:
    """Loose cards, whole builds, and the top cards of piles."""

    loose: Cards
    builds: Builds
    tops: Cards

    @property
    def cards(self) -> Cards:
        return tuple(sorted(chain(self.loose, self.tops, *[b.cards for b in self.builds])))


NOTHING = Things((), (), ())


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
    ways: tuple[sums.Gaps, ...]
    pool: sums.Tally
    exhaustive: bool = False  # whether it must leave no group behind
    spared: tuple[int, ...] = ()  # the values of builds left behind that a sum could use

    def allows(self, taken: sums.Tally) -> bool:
        """Whether loose cards that split leave nothing behind that had to be taken."""
        return not self.exhaustive or not has_group(self.pool - taken, self.total, self.spared)

    def move(self, loose: Cards) -> Move:
        cards = tuple(sorted(loose + self.fixed)) if self.fixed else loose
        return Move(self.card, cards, self.value)


def has_group(pool: sums.Tally, total: int, builds: Sequence[int]) -> bool:
    """Whether loose cards, with any of the builds of these values, make the total."""
    if not builds:
        return bool(sums.groups(pool, total))
    begun = {0}
    for value in builds:
        begun |= {so_far + value for so_far in begun if so_far + value <= abs(total)}
    return any(sums.groups(pool, abs(total) - so_far if so_far else total) for so_far in begun)


def subsets(things: Sequence[T]) -> Iterable[tuple[T, ...]]:
    if not things:
        return ((),)
    return chain.from_iterable(combinations(things, size) for size in range(len(things) + 1))
