"""The capture of most worth, found without listing captures."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from cassino.rules import capture
from cassino.rules.cards import Card, Cards
from cassino.rules.moves import Move
from cassino.rules.spot import Spot
from cassino.rules.sums import tallies
from cassino.rules.sums.plans import Plan

Worth = Callable[[Card], int]


def best_capture(spot: Spot, card: Card, worth: Worth) -> Move | None:
    """The card's capture of most worth; of equals, the first in string order.

    Every card must be worth something, so that the best capture leaves no group behind.
    """
    if spot.rules.hand_values[card]:
        found = [_best_of_plan(spot, plan, worth) for plan in capture.plans(spot, card)]
    else:
        found = list(capture.face_moves(spot, card))
    moves = [move for move in found if move is not None and move.cards]
    return min(moves, key=lambda move: (-gain(spot, move, worth), str(move)), default=None)


def gain(spot: Spot, move: Move, worth: Worth) -> int:
    """The worth of what a capture takes, stolen piles included."""
    return sum(map(worth, capture.cards_won(spot, move)[1:]))


def _best_of_plan(spot: Spot, plan: Plan, worth: Worth) -> Move | None:
    """Settle the ranks from the top down, leaving behind as little as possible."""
    pool = [card for card in spot.loose if tallies.count(plan.pool, card.rank)]
    pool.sort(key=lambda card: (worth(card), -card))  # the first to leave come first

    @cache
    def left_behind(left: tallies.Tally) -> Cards:
        ranks = range(1, tallies.top_rank(left) + 1)
        return tuple(
            card
            for r in ranks
            for card in [c for c in pool if c.rank == r][: tallies.count(left, r)]
        )

    @cache
    def move_leaving(left: tallies.Tally) -> Move:
        return plan.move(tuple(sorted(set(pool) - set(left_behind(left)))))

    @cache
    def regret(left: tallies.Tally) -> tuple[int, str]:
        return sum(map(worth, left_behind(left))), str(move_leaving(left))

    @cache
    def best_to_leave(tally: tallies.Tally) -> tallies.Tally:
        if tallies.split(tally, plan.total) is not None:
            return 0
        rank = tallies.top_rank(tally)
        top = tallies.one(rank) * tallies.count(tally, rank)
        choices = [top + best_to_leave(tally - top)]
        for group in tallies.groups_with(rank, plan.total, rank):
            if tallies.holds(tally, group):
                choices.append(best_to_leave(tally - group))
        return min(choices, key=regret)

    fillings = {filling for gaps in plan.ways for filling in tallies.fillings(plan.pool, gaps)}
    choices = [best_to_leave(plan.pool - filling) for filling in fillings]
    return move_leaving(min(choices, key=regret)) if choices else None
