"""Listing the moves of plans. The order on an ordinary table is fixed: seeded play rests on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from math import comb

from cassino.rules.cards import Cards
from cassino.rules.moves import Builds, Move
from cassino.rules.sums import parts, tallies
from cassino.rules.sums.plans import NO_NEEDS, Plan, subsets
from cassino.rules.sums.tallies import BUILD, LOOSE, Tally


def moves(plans: Iterable[Plan], loose: Cards, builds: Builds) -> Iterator[Move]:
    """Each move of the plans once, lazily."""
    seen = set()  # an ace may take the same cards as 1 and as 14
    for plan in plans:
        card, value = plan.card, plan.value
        for fixed, tallied in _choices(plan, builds):
            for taken in tallied:
                if (taken or fixed) and (value, fixed, taken) not in seen:
                    seen.add((value, fixed, taken))
                    for cards in tallies.picks(loose, taken):
                        yield Move(card, tuple(sorted(cards + fixed)) if fixed else cards, value)


def _choices(plan: Plan, builds: Builds) -> Iterable[tuple[Cards, Iterable[Tally]]]:
    """The cards of some builds and pile tops, with the loose cards that can go with them."""
    pool, total = plan.pool, plan.total
    if pool <= LOOSE and plan.needs is NO_NEEDS and not plan.exhaustive and not plan.tops:
        return (((), tallies.unions(pool, total, parts.ways(total, 0, plan.joining))),)
    usable = tuple([build for build in builds if tallies.count(pool, BUILD + build.value)])
    if parts.is_crowded(pool):
        picky = plan.exhaustive or any(need & LOOSE for need in plan.needs)
        if picky or any(build.value < abs(total) for build in usable):
            return _by_asking(plan, usable)
    return _by_trying(plan, usable)


def _by_trying(plan: Plan, usable: Builds) -> Iterator[tuple[Cards, Iterable[Tally]]]:
    """Put groups together in every way, and keep what the plan allows."""
    for builds in subsets(usable):
        built = tallies.of_builds(builds)
        if plan.meets_need(plan.pool & LOOSE | built) and (
            ways := parts.ways(plan.total, built, plan.joining)
        ):
            for fixed in _with_tops(plan, builds):
                unions = tallies.unions(plan.pool & LOOSE, plan.total, ways)
                if plan.exhaustive or not plan.meets_need(built):
                    unions = _allowed(plan, built, unions)
                yield fixed, unions


def _allowed(plan: Plan, built: Tally, unions: Iterable[Tally]) -> Iterator[Tally]:
    return (taken for taken in unions if plan.allows(taken + built))


def _by_asking(plan: Plan, usable: Builds) -> Iterator[tuple[Cards, Iterable[Tally]]]:
    """Settle one rank or build at a time, entering no branch that has no move in it.

    First come the ranks, and the counts of them, for which the suits give most moves.
    """
    places = sorted(tallies.counts(plan.pool), key=lambda at: (-at[1], tallies.value_at(at[0])))
    levels = [
        [
            ((number - left) * tallies.one(place), left * tallies.one(place))
            for left in sorted(range(number + 1), key=partial(comb, number), reverse=True)
        ]
        for place, number in places
    ]

    def settle(depth: int, wanted: Tally, offered: Tally) -> Iterator[Tally]:
        if depth == len(levels):
            yield wanted
            return
        options, refused = levels[depth], 0
        for taken, left in options:
            # Some option has a move in it, so the last needs no asking if the others had none.
            if refused == len(options) - 1 or plan.reaches(wanted + taken, offered - left):
                yield from settle(depth + 1, wanted + taken, offered - left)
            else:
                refused += 1

    for things in settle(0, 0, plan.pool) if plan.reaches(0, plan.pool) else ():
        builds = tuple([build for build in usable if tallies.count(things, BUILD + build.value)])
        for fixed in _with_tops(plan, builds):
            yield fixed, (things & LOOSE,)


def _with_tops(plan: Plan, builds: Builds) -> list[Cards]:
    cards = tuple([card for build in builds for card in build.cards])
    if not plan.tops:
        return [tuple(sorted(cards))]
    choices = (plan.tops,) if plan.exhaustive else subsets(plan.tops)
    return [tuple(sorted(cards + stolen)) for stolen in choices]
