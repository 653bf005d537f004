"""Questions that an interface asks about chosen cards, answered without listing all moves."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain

from cassino.rules import build, capture, legal
from cassino.rules.cards import Card, Cards
from cassino.rules.errors import IllegalMove
from cassino.rules.moves import Move
from cassino.rules.queries.largest import best_capture
from cassino.rules.spot import Spot
from cassino.rules.sums import tallies
from cassino.rules.sums.plans import Plan


class Selection:
    """A hand card and some table cards. Any card of a build stands for all of it."""

    def __init__(self, spot: Spot, card: Card, cards: Iterable[Card] = ()) -> None:
        legal.check_held(spot, card)
        self._spot = spot
        self.card = card
        self.cards = spot.with_whole_builds(cards)
        self._things = spot.sort_out(self.cards)

    def moves(self) -> list[Move]:
        """The legal moves that use exactly these cards."""
        values = build.values_for(self._spot, self.card) if self.cards else []
        found = []
        for value in (None, *values):
            move = Move(self.card, self.cards, value)
            with suppress(IllegalMove):
                legal.check(self._spot, move)
                found.append(move)
        return found

    def refusal(self) -> IllegalMove | None:
        """Why these cards make no move, judging by what the player most likely meant."""
        if self.moves():
            return None
        spot, refusals = self._spot, []
        values = range(1, 17) if self.cards and spot.rules.builds else ()
        for value in (None, *reversed(values)):
            try:
                legal.check(spot, Move(self.card, self.cards, value))
            except IllegalMove as error:
                refusals.append(error)
        meant = ("duty", "partial_capture", "build_exists", "no_card_for_build")
        return next((e for code in meant for e in refusals if e.code == code), refusals[0])

    def joinable(self) -> Cards:
        """The other table cards that are in some legal move along with these."""
        reachable = self._spot.reachable()
        return tuple(
            card
            for card in reachable
            if card not in self.cards
            and can_become(self._spot, self.card, {*self.cards, card}, reachable, any_size=True)
        )

    def largest_capture(self) -> Move | None:
        """The hand card's capture of the most cards; of equals, the most points, then spades."""
        rules = self._spot.rules
        return best_capture(
            self._spot,
            self.card,
            lambda card: 1_000_000 + 100 * rules.card_points(card) + (card.suit == "S"),
        )


def can_become(
    spot: Spot,
    card: Card,
    chosen: set[Card],
    others: Cards,
    *,
    any_size: bool = False,
    builds: bool = True,
) -> bool:
    """Whether a capture or build uses all of `chosen` (not empty), and otherwise only `others`.

    `any_size` promises that `others` is the whole table, so that any capture can grow until it
    leaves no group behind.
    """
    allowed = chosen.union(others)
    if not spot.rules.hand_values[card]:
        return any(chosen <= set(move.cards) <= allowed for move in capture.face_moves(spot, card))
    wanted = tallies.tally_of(chosen.intersection(spot.loose))
    offered = tallies.tally_of(allowed.intersection(spot.loose))
    fixed = chosen.difference(spot.loose)

    def reaches(plan: Plan) -> bool:
        pool = plan.pool - tallies.less(plan.pool, offered)
        if not fixed <= set(plan.fixed) <= allowed or not tallies.holds(pool, wanted):
            return False
        if not any(tallies.covers(wanted, pool, plan.total, gaps) for gaps in plan.ways):
            return False
        if any_size or not plan.exhaustive:
            return True
        unions = tallies.unions(pool, plan.total, plan.ways)
        return any(tallies.holds(taken, wanted) and plan.allows(taken) for taken in unions)

    return any(
        map(reaches, chain(capture.plans(spot, card), build.plans(spot, card) if builds else ()))
    )
