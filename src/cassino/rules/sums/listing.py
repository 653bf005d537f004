"""Listing the moves of plans. The order on an ordinary table is fixed: seeded play rests on it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import chain
from math import comb
from operator import itemgetter

from cassino.rules.cards import DECK, RANK, Card, Cards
from cassino.rules.moves import Builds, Move, move_from
from cassino.rules.sums import parts, raids, tallies
from cassino.rules.sums.plans import NO_NEEDS, Plan, subsets
from cassino.rules.sums.tallies import BUILD, LOOSE, Tally

# The cards of some builds and pile tops, each with the loose cards that can go with them.
_Choices = Iterable[tuple[Cards, Iterable[Tally]]]


def plain_moves(
    card: Card, values: Iterable[int], loose: Cards, tally: Tally, *, builds: bool
) -> list[Move]:
    """What `moves` would give for a plain spot's captures or builds, with no need of plans."""
    found, played = [], RANK[card] if builds else 0
    for total in values:
        value = total if builds else None
        for pick in _plain_picks(tally & tallies.UP_TO[total], total, played):
            found.append(move_from((card, pick(loose), value)))
    return found


@lru_cache(maxsize=1 << 15)
def _plain_picks(pool: Tally, total: int, played: int) -> list[Callable[[Cards], Cards]]:
    """The pool's cards come first on a sorted table, so a move's places among them never vary."""
    cards = tuple([DECK[4 * rank - 4 + n] for rank, m in tallies.counts(pool) for n in range(m)])
    ways = parts.ways(total, 0, parts.joining_of(played, True, True))
    unions = filter(None, tallies.each_union(pool, total, ways))
    return [
        _at(*map(cards.index, each)) for taken in unions for each in tallies.picks(cards, taken)
    ]


@cache
def _at(*places: int) -> Callable[[Cards], Cards]:
    return itemgetter(*places) if len(places) > 1 else itemgetter(slice(places[0], places[0] + 1))


def moves(plans: Iterable[Plan], loose: Cards, builds: Builds) -> Iterator[Move]:
    """Each move of the plans once, lazily."""
    seen = set()  # an ace may take the same cards as 1 and as 14
    for plan in plans:
        card, value = plan.card, plan.value
        choices = _choices(plan, builds) if plan.needs else ()
        for fixed, tallied in chain(choices, _raiding(plan, builds)) if plan.piles else choices:
            for taken in tallied:
                if (taken or fixed) and (value, fixed, taken) not in seen:
                    seen.add((value, fixed, taken))
                    for cards in tallies.picks(loose, taken):
                        cards = tuple(sorted(cards + fixed)) if fixed else cards
                        yield move_from((card, cards, value))


def _choices(plan: Plan, builds: Builds) -> _Choices:
    pool, total = plan.pool, plan.total
    if pool <= LOOSE and plan.needs is NO_NEEDS and not plan.exhaustive and not plan.tops:
        return (((), tallies.unions(pool, total, parts.ways(total, 0, plan.joining))),)
    usable = _in_pool(pool, builds)
    if parts.is_crowded(pool):
        picky = plan.exhaustive or any(need & LOOSE for need in plan.needs)
        if picky or (usable and min(usable).value < abs(total)):
            return _by_asking(plan, usable)
    return _by_trying(plan, usable)


def _by_trying(plan: Plan, usable: Builds) -> _Choices:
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


def _raiding(plan: Plan, builds: Builds) -> _Choices:
    loose = plan.pool & LOOSE
    for chosen in subsets(_in_pool(plan.pool, builds)):
        built, cards = tallies.of_builds(chosen), [card for b in chosen for card in b.cards]
        for raid in plan.raids() if plan.meets_need(loose | built) else ():
            ways = tuple(
                chain(*(raids.ways(gaps, plan.total, built, plan.joining) for gaps in raid.gaps))
            )
            unions = tallies.unions(loose, plan.total, ways)
            yield tuple(sorted([*cards, *raid.cards])), _allowed(plan, built, unions)


def _allowed(plan: Plan, built: Tally, unions: Iterable[Tally]) -> Iterator[Tally]:
    return (taken for taken in unions if plan.allows(taken + built))


def _by_asking(plan: Plan, usable: Builds) -> _Choices:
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
        for fixed in _with_tops(plan, _in_pool(things, usable)):
            yield fixed, (things & LOOSE,)


def _in_pool(pool: Tally, builds: Builds) -> Builds:
    found: Builds = ()
    for build in builds:
        if tallies.count(pool, BUILD + build.value):
            found += (build,)
    return found


def _with_tops(plan: Plan, builds: Builds) -> list[Cards]:
    cards: Cards = ()
    for build in builds:
        cards += build.cards
    if not plan.tops:
        return [tuple(sorted(cards))]
    choices = (plan.tops,) if plan.exhaustive else subsets(plan.tops)
    return [tuple(sorted(cards + stolen)) for stolen in choices]
