"""What one seat has to move with. Every rule about a move is stated on this."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from cassino.rules.cards import Card, Cards
from cassino.rules.errors import IllegalMove
from cassino.rules.moves import Builds
from cassino.rules.options import Rules
from cassino.rules.sums import tallies
from cassino.words import say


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
        self.tally = tallies.tally_of(loose)
        self.owned = [build for build in builds if build.owner == seat] if builds else []
        self.partner = rules.partner_of(seat, len(piles))
        self.tops: dict[Card, Cards] = {}  # each pile that could be stolen, by its top card
        if rules.steal:
            for other, pile in enumerate(piles):
                if pile and rules.may_steal(seat, other, len(piles)):
                    self.tops[pile[-1]] = pile

    def reachable(self) -> Cards:
        """Every card that a move may name, besides the played one."""
        return tuple(sorted(chain(self.loose, self.tops, *(b.cards for b in self.builds))))

    def with_whole_builds(self, cards: Iterable[Card]) -> Cards:
        """Any card of a build stands for all of it."""
        named = set(cards)
        whole = (b.cards for b in self.builds if not named.isdisjoint(b.cards))
        return tuple(sorted(named.union(*whole)))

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
                    raise IllegalMove("not_on_table", say("{card} is not on the table.", card=card))
                if cards.count(card) > 1:
                    raise IllegalMove("card_twice", say("{card} is named twice.", card=card))
            broken = next(b for b in builds if not set(b.cards) <= set(cards))
            raise IllegalMove(
                "build_split",
                say("A build is never split: use all of the {value}-build.", value=broken.value),
            )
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
