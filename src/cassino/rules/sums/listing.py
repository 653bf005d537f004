"""Listing the moves of plans. The order on an ordinary table is fixed: seeded play rests on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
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
    """Settle one rank or build at a time, entering no branch that has no move in it."""
    stack = [(0, plan.pool)]
    while stack:
        wanted, offered = stack.pop()
        if not plan.reaches(wanted, offered):
            continue
        if wanted == offered:
            builds = tuple([b for b in usable if tallies.count(wanted, BUILD + b.value)])
            for fixed in _with_tops(plan, builds):
                yield fixed, (wanted & LOOSE,)
            continue
        free = offered - wanted
        place = tallies.top_rank(free & -free)  # the lowest, since low cards decide the most
        number, one = tallies.count(offered, place), tallies.one(place)
        # Last, and so tried first, is the number that the suits give most moves for.
        for _, left in sorted((comb(number, left), left) for left in range(number + 1)):
            stack.append((wanted + (number - left) * one, offered - left * one))


def _with_tops(plan: Plan, builds: Builds) -> list[Cards]:
    cards = tuple([card for build in builds for card in build.cards])
    if not plan.tops:
        return [tuple(sorted(cards))]
    choices = (plan.tops,) if plan.exhaustive else subsets(plan.tops)
    return [tuple(sorted(cards + stolen)) for stolen in choices]
