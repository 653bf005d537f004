"""What the moves so far prove about the cards that another seat has held.

Only builds give a hand away. Their owner held a card for each, and a player who added to a
partner's build, and was free to take it over but did not, held no spare card of its value.

A time here is a number of moves made: cards that arrive after the third move arrive at time 3.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from cassino.rules.cards import DECK, Card
from cassino.rules.moves import Builds, Move
from cassino.rules.view import View


class Held(NamedTuple):
    """A card of this value that backed a build and has not been played yet."""

    value: int
    earliest: int
    latest: int


@dataclass
class Clues:
    """For one seat: when cards reached it, and when each card can have."""

    arrivals: list[tuple[int, int | None]] = field(default_factory=list)  # time, place in stock
    latest: dict[Card, int] = field(default_factory=dict)  # for each card that it has played
    held: list[Held] = field(default_factory=list)
    earliest: dict[Card, int] = field(default_factory=dict)

    def could_hold(self, card: Card) -> bool:
        """Whether an unseen card could be in the hand, other than as one of `held`."""
        return not self.arrivals or self.earliest.get(card, 0) <= self.arrivals[-1][0]


_latest: tuple[View, list[Clues]] | None = None  # one view is often sampled many times


def clues_from(view: View) -> list[Clues]:
    """The clues to each seat; for the viewer's own, just the arrivals and the cards played."""
    global _latest
    latest = _latest
    if latest is None or latest[0] is not view:
        latest = _latest = view, _read(view)
    return latest[1]


def _read(view: View) -> list[Clues]:
    opening = view.opening or view
    seats = [Clues([(0, None)] * size) for size in opening.hand_sizes]
    place = 0
    for time, played in enumerate(view.moves, 1):
        seats[played.seat].latest[played.move.card] = time - 1
        for seat in played.receivers:
            seats[seat].arrivals.append((time, place))
            place += 1
    for seat, clues in enumerate(seats):
        if seat != view.seat:
            _read_builds(view, seat, clues)
    return seats


def _read_builds(view: View, seat: int, clues: Clues) -> None:
    values = view.rules.hand_values
    to_play = list(clues.latest)  # in the order played
    moments: list[tuple[int, Move | None, Builds]] = [(0, None, (view.opening or view).builds)]
    for time, played in enumerate(view.moves):
        if played.seat == seat:
            moments.append((time, played.move, played.builds))
    for time, move, builds in moments:
        if move is not None:
            to_play.remove(move.card)
        if not builds:
            continue
        # The card played soonest ties up the hand least, so it may as well be the backer.
        backers: list[Card] = []
        spare, owned = [*clues.held], [build.value for build in builds if build.owner == seat]
        for value in reversed(owned):  # 2♠ and 10♦ go first to the values that only they have
            card = next((c for c in to_play if value in values[c] and c not in backers), None)
            alike = (h for h in spare if any({h.value, value} <= set(each) for each in values))
            if card is not None:
                backers.append(card)
                clues.latest[card] = min(clues.latest[card], time)
            elif held := next(alike, None):
                spare.remove(held)
                clues.held[clues.held.index(held)] = held._replace(value=max(held.value, value))
            else:
                earliest = max(clues.earliest.get(c, 0) for c in view.unseen if value in values[c])
                clues.held.append(Held(value, earliest, time))
        is_free = not (view.rules.keep_owner or (view.rules.one_build and owned))
        if is_free and move and any(b.value == move.value and b.owner != seat for b in builds):
            for card in DECK:
                unplayed = card in to_play or card not in clues.latest
                if move.value in values[card] and unplayed and card not in backers:
                    clues.earliest[card] = time + 1
