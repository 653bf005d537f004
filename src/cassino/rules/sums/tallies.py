"""The arithmetic of the table: which cards split into groups of one total.

Suits never matter to a sum, so the work is done on tallies. A tally counts cards by rank, in one
integer with four bits for each rank:

    bits   51-48  ...   7-4   3-0
    rank     K    ...    2     A

Above 16 such places come 16 more, which count builds by value.

Tallies add and subtract as integers. A crowded table has millions of captures but far fewer
tallies, and that is what keeps checking a move quick.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, combinations, groupby, product

from cassino.rules.cards import DECK, RANK, Card, Cards
from cassino.rules.moves import Build
from cassino.rules.options import Rules

Tally = int
Gaps = tuple[int, ...]  # what loose cards must add to each group that something else has begun

HIGH = 14  # an ace, if it may be high. A total or a gap that lets it be is written below zero.
BUILD = 16  # a build is counted at this place plus its value
LOOSE = (1 << 4 * BUILD) - 1  # masks the loose cards
_GUARDS = int("8" * 2 * BUILD, 16)  # the top bit of each count, which no real count reaches
UP_TO = [(1 << 4 * value) - 1 for value in range(17)]  # masks the loose cards up to each value
OF_RANK = [15 << (card & ~3) for card in range(52)]  # masks each card's rank
_SUMS = (2 << 16) - 2  # masks the bits of the sums from 1 to 16
_ONE = [1 << (card & ~3) for card in range(52)]


def total_for(rules: Rules, value: int) -> int:
    return -value if value >= HIGH and rules.has_high_aces else value


def gap_in(total: int, begun: int) -> int:
    """What a group that has this much still lacks."""
    gap = abs(total) - begun
    return -gap if total < 0 and gap >= HIGH else gap


def tally_of(cards: Iterable[int]) -> Tally:
    tally = 0
    for card in cards:
        tally += _ONE[card]
    return tally


def of_builds(builds: Iterable[Build]) -> Tally:
    tally = 0
    for build in builds:
        tally += 1 << 4 * (BUILD + build.value - 1)
    return tally


def each_with(tallies: Iterable[Tally], more: Tally) -> tuple[Tally, ...]:
    return tuple([tally + more for tally in tallies])


def only(tally: Tally, value: int) -> Tally:
    """The loose cards that can have the value by themselves."""
    return tally & one(1 if value == HIGH else value) * 15


def as_loose(tally: Tally) -> Tally:
    """Count each build as a loose card of its value."""
    return (tally & LOOSE) + (tally >> 4 * BUILD)


def one(rank: int) -> Tally:
    return 1 << 4 * (rank - 1)


def count(tally: Tally, rank: int) -> int:
    return tally >> 4 * (rank - 1) & 15


def counts(tally: Tally) -> list[tuple[int, int]]:
    """Each place that is not empty, from the lowest, with its count."""
    digits = enumerate(reversed(f"{tally:x}"), 1)
    return [(place, int(digit)) for place, digit in digits if digit != "0"]


def top_rank(tally: Tally) -> int:
    return (tally.bit_length() + 3) // 4


def value_at(place: int) -> int:
    return place - BUILD if place > BUILD else place


def holds(tally: Tally, part: Tally) -> bool:
    """Subtracting borrows from a guard bit exactly where `part` has too many."""
    return (tally | _GUARDS) - part & _GUARDS == _GUARDS


def less(tally: Tally, part: Tally) -> Tally:
    """`tally` minus `part`, with no count going below zero."""
    difference = (tally | _GUARDS) - part
    return difference & (difference & _GUARDS) // 8 * 7


@cache
def _all_groups(total: int, highest: int = 13) -> tuple[Tally, ...]:
    if total < 0:
        return (*each_with(_all_groups(-total - HIGH), one(1)), *_all_groups(-total))
    if total == 0:
        return (0,)
    return tuple(
        one(rank) + rest
        for rank in range(min(total, highest), 0, -1)
        for rest in _all_groups(total - rank, rank)
        if count(rest, rank) < 4
    )


@lru_cache(maxsize=1 << 15)
def groups(pool: Tally, total: int) -> tuple[Tally, ...]:
    """Every single group of `total` in the pool."""
    guarded = pool | _GUARDS
    return tuple([group for group in _all_groups(total) if guarded - group & _GUARDS == _GUARDS])


@cache
def groups_with(rank: int, total: int, highest: int = 13) -> tuple[Tally, ...]:
    """Every conceivable group of `total` that has a card of `rank`, and none above `highest`."""
    return tuple(g for g in _all_groups(total) if count(g, rank) and top_rank(g) <= highest)


@lru_cache(maxsize=1 << 15)
def sums_of(tally: Tally) -> int:
    """A bit for each sum, up to 16, that some of the loose cards and builds make."""
    if not tally:
        return 1
    place = top_rank(tally)
    sums = sums_of(tally - one(place))
    return (sums | sums << value_at(place)) & (2 << 16) - 1


def survey(loose: Cards, builds: Iterable[Build]) -> tuple[Tally, int]:
    """The tally of the loose cards, and a bit for each sum that they and the builds can make."""
    tally, sums = 0, 1
    for card in loose:
        tally += _ONE[card]
        sums |= sums << RANK[card] & _SUMS
    for build in builds:
        sums |= sums << build.value
    return tally, sums & _SUMS


def has_group(pool: Tally, total: int) -> bool:
    """Whether any of the loose cards and builds make the total."""
    if total < 0 and count(pool, 1) and sums_of(pool - one(1)) >> -total - HIGH & 1:
        return True
    return sums_of(pool) >> abs(total) & 1 == 1


def comes_out(pips: int, total: int, aces: int) -> bool:
    """Whether so many pips, aces as 1, could be whole groups of the total."""
    value = abs(total)
    with_high_aces = range(pips, -1, HIGH - 1 - value)[: aces + 1] if total < 0 else (pips,)
    return any(rest % value == 0 for rest in with_high_aces)


@lru_cache(maxsize=1 << 15)
def split(tally: Tally, total: int, gaps: Gaps = ()) -> tuple[Tally, ...] | None:
    """Use every card: one group for each gap, in order, then groups of `total`."""
    if not tally:
        return None if gaps else ()
    pips = sum([rank * count(tally, rank) for rank in range(1, top_rank(tally) + 1)])
    left = pips - sum(gaps)
    if min(gaps, default=0) >= 0 and (left < 0 or not comes_out(left, total, count(tally, 1))):
        return None
    rank = top_rank(tally)
    for group in groups(tally, gaps[0]) if gaps else groups_with(rank, total, rank):
        if holds(tally, group):
            rest = split(tally - group, total, gaps[1:])
            if rest is not None:
                return (group, *rest)
            # If one card completes a group, it can swap with whatever else would: look no further.
            missing = gaps[0] if gaps else abs(total) - rank
            if missing > 0 and group == one(missing) + (0 if gaps else one(rank)):
                return None
    return None


def fillings(pool: Tally, gaps: Gaps) -> Iterator[Tally]:
    """The ways to fill the gaps, and no more, from the pool. Some may repeat."""
    if not gaps:
        yield 0
        return
    for group in groups(pool, gaps[0]):
        for rest in fillings(pool - group, gaps[1:]):
            yield group + rest


def unions(pool: Tally, total: int, ways: tuple[Gaps, ...]) -> Iterable[Tally]:
    """Each part of the pool that splits, with the gaps of any one of `ways`; lazily, if many."""
    few = pool.bit_count() <= 5
    return _few_unions(pool, total, ways) if few else each_union(pool, total, ways)


@lru_cache(maxsize=1 << 15)
def _few_unions(pool: Tally, total: int, ways: tuple[Gaps, ...]) -> tuple[Tally, ...]:
    return tuple(each_union(pool, total, ways))


def each_union(pool: Tally, total: int, ways: tuple[Gaps, ...]) -> Iterator[Tally]:
    further = groups(pool, total)
    seen = set()
    for gaps in ways:
        for filling in fillings(pool, gaps):
            stack = [filling]
            while stack:
                taken = stack.pop()
                if taken not in seen:
                    seen.add(taken)
                    yield taken
                    left = pool - taken | _GUARDS
                    stack += [taken + g for g in further if left - g & _GUARDS == _GUARDS]


def picks(cards: Cards, tally: Tally) -> Iterable[Cards]:
    """Each way to pick the tally's ranks from sorted cards."""
    is_of_its_ranks, size = _described(tally)
    useful = tuple(filter(is_of_its_ranks, cards))
    if len(useful) == size:
        return (useful,)
    by_rank = groupby(useful, key=RANK.__getitem__)
    choices = [combinations(tuple(same), count(tally, rank)) for rank, same in by_rank]
    return map(tuple, map(chain.from_iterable, product(*choices)))


@lru_cache(maxsize=1 << 11)
def _described(tally: Tally) -> tuple[Callable[[Card], bool], int]:
    """A test of whether a card has one of the tally's ranks, and how many cards it counts."""
    cards = frozenset([card for card in DECK if tally & OF_RANK[card]])
    return cards.__contains__, sum([number for _, number in counts(tally)])
