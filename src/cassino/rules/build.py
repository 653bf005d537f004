"""Building: making, calling, raising and merging stacks to be taken later."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from cassino.rules import duty, refusals
from cassino.rules.cards import RANK, Card
from cassino.rules.errors import IllegalMove
from cassino.rules.moves import Build, Builds, Move
from cassino.rules.spot import Spot, Things
from cassino.rules.sums import listing, parts, raids, tallies
from cassino.rules.sums.plans import NO_NEEDS, Plan, least_of
from cassino.words import say


def check(spot: Spot, card: Card, things: Things, value: int) -> int:
    """Refuse an illegal build; for a legal one, give the seat that will own it."""
    _check_pieces(spot, card, things, value)
    fits = adds_up(spot, card, things, value)
    for build in spot.builds if fits or things.tops else ():  # a steal may lack only that base
        if build.value == value and _is_kept(spot, build):
            words = say(
                "The {value}-build is an opponent's: you may take it, but not add to it or build "
                "another.",
                value=value,
            )
            raise IllegalMove("keep_owner", words)
        if build.value == value and build not in things.builds:
            raise IllegalMove(
                "build_exists",
                say(
                    "The table has only one build of each value: take the {value}-build in as "
                    "well.",
                    value=value,
                ),
            )
    if not fits:
        raise refusals.of_build(spot, card, things, value)
    owner = _new_owner(spot, card, things.builds, value)
    if owner is None:
        duty.check(spot, card, things.builds)
        raise refusals.of_new_build(spot, card, things, value)
    return owner


def adds_up(spot: Spot, card: Card, things: Things, value: int) -> bool:
    """Whether the played card and the things split into parts that each total the value."""
    total, joining = tallies.total_for(spot.rules, value), _joining(spot, card)
    if things.tops:
        return bool(raids.exact(spot.open_piles, things.tops, things.tally, total, joining))
    return parts.splits(things.tally, total, joining)


def moves(spot: Spot, card: Card, values: Sequence[int] | None = None) -> Iterable[Move]:
    """Every legal build with the card, lazily. A caller that has its `values_for` passes them."""
    values = values_for(spot, card) if values is None else values
    if spot.is_plain:
        return listing.plain_moves(card, values, spot.loose, spot.tally, builds=True)
    return listing.moves(plans(spot, card, values), spot.loose, spot.builds)


def plans(spot: Spot, card: Card, values: Sequence[int]) -> list[Plan]:
    """One plan for each value."""
    found, joining = [], _joining(spot, card)
    for value in values:
        pool, needs = spot.tally & tallies.UP_TO[value], NO_NEEDS
        if not spot.rules.adds_up_to(value):
            pool = tallies.only(pool, value)
        if spot.builds:
            pool += tallies.of_builds(_usable(spot, value, spot.builds))
            needs = _needs(spot, card, value)
        total = tallies.total_for(spot.rules, value)
        found.append(Plan(card, value, total, pool, joining, needs, piles=spot.open_piles))
    return found


def values_for(spot: Spot, card: Card) -> Sequence[int]:
    """The values that the card might build: those of the other cards held, or a partner's."""
    rules, rank = spot.rules, RANK[card]
    if not rules.builds or not rules.table_values[card]:
        return ()
    # It can add itself to any sum on the table, or call a sum of its own value.
    within_reach = spot.sums << rank | spot.sums & (1 << rank | (rank == 1) << 14)
    if not rules.has_plain_sums:  # an ace may be high, and a stolen card may help
        within_reach |= spot.sums << 14 if rank == 1 else 0
        within_reach |= spot.sums >> rank << rank if spot.open_piles else 0
    held = 0
    for other in spot.hand:
        if other != card:
            held |= rules.hand_bits[other]
    values = _values_in(held & within_reach)
    if spot.builds and (rules.build_for_partner or rules.keep_owner):
        kept = [build.value for build in spot.builds if _is_kept(spot, build)]
        values = sorted({*values, *_partners_values(spot, rank)}.difference(kept))
    if rules.call_faces:
        values = [value for value in values if value == rank or rules.adds_up_to(value)]
    return values


@cache
def _values_in(bits: int) -> Sequence[int]:
    return tuple([value for value in range(17) if bits >> value & 1])


def _partners_values(spot: Spot, lowest: int) -> list[int]:
    return [b.value for b in spot.builds if b.owner == spot.partner and b.value >= lowest]


def _is_kept(spot: Spot, build: Build) -> bool:
    """Whether another side has its value to itself."""
    return spot.rules.keep_owner and build.owner not in (spot.seat, spot.partner)


def _may_change(spot: Spot, build: Build) -> bool:
    """Whether its owner is one whose single build this seat may raise."""
    if build.owner == spot.seat:
        return spot.rules.raise_own
    return not (spot.rules.keep_owner and build.owner == spot.partner)


def _joining(spot: Spot, card: Card) -> parts.Joining:
    """A build that changes its value takes the played card, and what else the rules allow."""
    return parts.joining_of(RANK[card], spot.rules.merge_builds, spot.rules.raise_with_table)


def _usable(spot: Spot, value: int, builds: Iterable[Build]) -> Iterator[Build]:
    """The build of the value, and those that could be raised to it."""
    for build in builds:
        is_lower = build.value < value and spot.rules.adds_up_to(value)
        if build.value == value or (is_lower and _may_change(spot, build) and build.is_single):
            yield build


def _needs(spot: Spot, card: Card, value: int) -> tuple[tallies.Tally, ...]:
    """It takes in the build of its value, and any of the seat's own that it could not back."""
    same = tuple([build for build in spot.builds if build.value == value])
    if not spot.owned and not same:
        return NO_NEEDS  # another card in the hand has the value, and backs nothing else
    own = tuple([build for build in _usable(spot, value, spot.owned) if build not in same])
    needs = least_of(own, lambda taken: _new_owner(spot, card, taken + same, value) is not None)
    return tallies.each_with(needs, tallies.of_builds(same)) if same else needs


def _new_owner(spot: Spot, card: Card, builds: Builds, value: int) -> int | None:
    rules = spot.rules
    is_partners = any(build.value == value and build.owner == spot.partner for build in builds)
    if not (is_partners and rules.keep_owner) and duty.broken_by(spot, card, builds, value) is None:
        return spot.seat
    may_add = is_partners and (rules.build_for_partner or rules.keep_owner)
    return spot.partner if may_add and duty.broken_by(spot, card, builds) is None else None


def _check_pieces(spot: Spot, card: Card, things: Things, value: int) -> None:
    if not spot.rules.builds:
        raise IllegalMove("no_builds", say("These rules have no building: capture or trail."))
    if things.tops and not spot.open_piles:
        raise IllegalMove(
            "pile_in_build",
            say("{card} is on a pile, so it cannot be built on.", card=things.tops[0]),
        )
    if not (things.loose or things.builds or things.tops):
        raise IllegalMove(
            "build_alone",
            say("A build needs something from the table as well as {card}.", card=card),
        )
    for piece in (card, *things.loose):
        if not spot.rules.table_values[piece]:
            raise refusals.of_no_value(piece)
    if type(value) is not int or not 1 <= value <= 16:
        raise IllegalMove("build_value", say("No card could take a build of {value}.", value=value))
    is_face = value <= 13 and not spot.rules.adds_up_to(value)
    if is_face and spot.rules.call_faces and {c.rank for c in (card, *things.cards)} != {value}:
        raise refusals.of_sum_to_face(value)
    for build in things.builds:
        if build.value != value and not _may_change(spot, build):
            raise refusals.of_raise(spot, build)
        if build.value != value and not build.is_single:
            raise IllegalMove(
                "call_fixed",
                say(
                    "The {value}-build is a call, with several {value}s in it, so its value can "
                    "never change.",
                    value=build.value,
                ),
            )
