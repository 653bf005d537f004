"""The chance that a seat holds a card, by counting the deals that the moves so far allow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from itertools import product
from math import comb, prod

from cassino.rules.cards import Card
from cassino.rules.hidden.clues import clues_from
from cassino.rules.view import View


def chance_of_holding(view: View, seats: Collection[int], cards: Collection[Card]) -> Fraction:
    """That any of the seats holds any of the cards, all allowed deals being equally likely."""
    values, clues = view.rules.hand_values, clues_from(view)
    others = [seat for seat in range(view.players) if seat != view.seat]
    kinds = Counter((values[card], card in cards) for card in view.unseen)
    anything = 0, view.rules.hand_size
    sample = {values[card]: card for card in view.unseen}

    def limits(seat: int, kind: tuple[int, ...]) -> tuple[int, int]:
        least = sum(held.value in kind for held in clues[seat].held)
        return least, anything[1] if clues[seat].could_hold(sample[kind]) else least

    def deals(without: Collection[int]) -> int:
        """Share out one kind of card after another; the state is the room left in each hand."""
        ways = Counter({tuple(view.hand_sizes[seat] for seat in others): 1})
        free = [0, 0]  # cards that no clue is about: the others, and the ones asked about
        groups = []
        for kind in sample:
            bounds = [limits(seat, kind) for seat in others]
            if all(bound == anything for bound in bounds):
                free = [free[asked] + kinds[kind, bool(asked)] for asked in (0, 1)]
            else:
                groups.append((kinds[kind, False], kinds[kind, True], bounds))
        for plain, asked, bounds in [*groups, (free[0], free[1], [anything] * len(others))]:
            after: Counter[tuple[int, ...]] = Counter()
            for room, count in ways.items():
                ranges = [
                    range(low, min(high, r) + 1)
                    for r, (low, high) in zip(room, bounds, strict=True)
                ]
                for taken in product(*ranges):
                    shares = dict(zip(others, taken, strict=True))
                    left = tuple(r - t for r, t in zip(room, taken, strict=True))
                    after[left] += count * _picks(plain, asked, shares, without)
            ways = after
        return ways[(0,) * len(others)]

    return 1 - Fraction(deals(seats), deals(()))


def chance_of_being_dealt(view: View, cards: Collection[Card]) -> Fraction:
    """That a new hand, when all hands are empty, has any of the cards."""
    unseen, hand = len(view.unseen), view.rules.hand_size
    return 1 - Fraction(comb(unseen - len(set(cards) & set(view.unseen)), hand), comb(unseen, hand))


def _picks(plain: int, asked: int, shares: dict[int, int], without: Collection[int]) -> int:
    """Ways to give each seat its share, the seats `without` getting none of the asked cards."""
    choices = []
    for seat in sorted(shares, key=lambda seat: seat not in without):
        choices.append(comb(max(plain + asked * (seat not in without), 0), shares[seat]))
        plain -= shares[seat]
    return prod(choices)
