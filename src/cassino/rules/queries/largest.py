"""The capture of most worth, found without listing captures."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from cassino.rules import capture
from cassino.rules.cards import Card, Cards
from cassino.rules.moves import Move
from cassino.rules.spot import Spot
from cassino.rules.sums import covers, tallies
from cassino.rules.sums.plans import Plan
from cassino.rules.sums.tallies import BUILD, Tally

Worth = Callable[[Card], int]


class Option(NamedTuple):
    """One way to settle a rank of loose cards, or a build."""

    cards: Cards  # those taken
    taken: Tally
    left: Tally
    regret: int  # the worth of those left
    spent: int  # the pips of low cards that it leaves behind, or that its high cards call for


def best_capture(spot: Spot, card: Card, worth: Worth) -> Move | None:
    """The card's capture of most worth; of equals, the first in string order.

    Every card must be worth something, so that the best capture leaves no group behind.
    """
    if spot.rules.hand_values[card]:
        found = [
            move
            for plan in capture.plans(spot, card)
            for need in plan.needs
            for move in _best_of_plan(spot, plan, need, worth)
        ]
    else:
        found = list(capture.face_moves(spot, card))
    moves = [move for move in found if move.cards]
    return min(moves, key=lambda move: (-gain(spot, move, worth), str(move)), default=None)


def gain(spot: Spot, move: Move, worth: Worth) -> int:
    """The worth of what a capture takes, stolen piles included."""
    return sum(map(worth, capture.cards_won(spot, move)[1:]))


def _best_of_plan(spot: Spot, plan: Plan, need: Tally, worth: Worth) -> Iterator[Move]:
    """The plan's captures that leave least behind, by an A* search from the top rank down."""
    pool, value = tallies.as_loose(plan.pool), abs(plan.total)
    if not tallies.has_group(pool, plan.total):
        if not need:
            yield Move(plan.card, tuple(sorted(plan.tops)))
        return
    high_aces = tallies.count(pool, 1) if plan.total == tallies.HIGH_ACE else 0
    levels = _levels(spot, plan, need + tallies.less(high_aces, need), worth)
    pips = sum(rank * number for rank, number in tallies.counts(pool) if 2 * rank <= value)
    floors = _floors(levels, [0 if over % value <= high_aces else inf for over in range(pips + 1)])
    best = inf
    heap = [(floors[0][pips], 0, 0, pips, 0, pool, plan.tops)]
    while heap and heap[0][0] <= best:
        _, depth, regret, pips, wanted, offered, cards = heappop(heap)
        if covers.cover(wanted, offered, plan.total) is None:
            continue
        if depth == len(levels):
            best = regret
            yield Move(plan.card, tuple(sorted(cards)))
            continue
        for more, taken, left, lost, spent in levels[depth]:
            if spent <= pips and (floor := floors[depth + 1][pips - spent]) < inf:
                state = (pips - spent, wanted + taken, offered - left, cards + more)
                heappush(heap, (regret + lost + floor, depth + 1, regret + lost, *state))


def _levels(spot: Spot, plan: Plan, need: Tally, worth: Worth) -> list[list[Option]]:
    """The options for each rank and each build, from the highest down."""
    value, levels = abs(plan.total), []
    for place, number in tallies.counts(plan.pool):
        if place > BUILD:
            rank = place - BUILD
            things = [build.cards for build in spot.builds if build.value == rank]
        else:
            rank = place
            cards = [card for card in spot.loose if card.rank == rank]
            cards.sort(key=lambda card: (worth(card), -card))  # the first to leave come first
            things = [(card,) for card in cards]
        one = tallies.one(rank)
        options = [
            Option(
                sum(things[left:], ()),
                (number - left) * one,
                left * one,
                sum(map(worth, sum(things[:left], ()))),
                left * rank if 2 * rank <= value else (number - left) * (value - rank),
            )
            for left in range(number - tallies.count(need, place) + 1)
        ]
        levels.append((rank, options))
    return [options for _, options in sorted(levels, reverse=True)]


def _floors(levels: list[list[Option]], last: list[float]) -> list[list[float]]:
    """For each level and each number of low pips unspent, the least regret still to come.

    It supposes that low cards can be cut up at will: high cards must be completed from their pips,
    and the pips that remain must make whole groups.
    """
    floors = [last]
    for options in reversed(levels):
        after, floor = floors[0], [inf] * len(last)
        for option in options:
            for pips, rest in enumerate(after[: max(0, len(last) - option.spent)], option.spent):
                if rest + option.regret < floor[pips]:
                    floor[pips] = rest + option.regret
        floors.insert(0, floor)
    return floors
