"""Building: making, calling, raising and merging stacks to be taken later."""

from __future__ import annotations

from collections.abc import Iterator

from cassino.rules import duty, refusals
from cassino.rules.cards import Card
from cassino.rules.errors import IllegalMove
from cassino.rules.moves import Builds, Move
from cassino.rules.spot import Spot, Things
from cassino.rules.sums import parts, tallies
from cassino.rules.sums.plans import Plan, subsets
from cassino.words import say


def check(spot: Spot, card: Card, things: Things, value: int) -> int:
    """Refuse an illegal build; for a legal one, give the seat that will own it."""
    _check_pieces(spot, card, things, value)
    if not adds_up(spot, card, things, value):
        raise refusals.of_build(spot, card, things, value)
    for build in spot.builds:
        if build.value == value and build not in things.builds:
            raise IllegalMove(
                "build_exists",
                say(
                    "The table has only one build of each value: take the {value}-build in as "
                    "well.",
                    value=value,
                ),
            )
    owner = _new_owner(spot, card, things.builds, value)
    if owner is None:
        duty.check(spot, card, things.builds)
        raise refusals.of_missing_card(spot, card, value)
    return owner


def adds_up(spot: Spot, card: Card, things: Things, value: int) -> bool:
    """Whether the played card and the things split into parts that each total the value."""
    taken = tallies.tally_of(things.loose)
    for gaps in _ways(spot, card, things.builds, value):
        if tallies.split(taken, tallies.total_for(spot.rules, value), gaps) is not None:
            return True
    return False


def moves(spot: Spot, card: Card) -> Iterator[Move]:
    """Every legal build with the card, lazily."""
    for plan in plans(spot, card):
        for taken in tallies.unions(plan.pool, plan.total, plan.ways):
            if taken or plan.fixed:
                for loose in tallies.picks(spot.loose, taken):
                    yield plan.move(loose)


def plans(spot: Spot, card: Card) -> Iterator[Plan]:
    """One plan for each value worth trying and each choice of builds to take in."""
    for value in values_for(spot, card):
        pool, total = spot.tally & (1 << 4 * value) - 1, tallies.total_for(spot.rules, value)
        if not spot.builds:
            ways = _ways(spot, card, (), value)
            if len(ways) > 1 or tallies.groups(pool, sum(ways[0]) or total):
                yield Plan(card, value, total, (), ways, pool)
            continue
        same = tuple([build for build in spot.builds if build.value == value])
        lower = [build for build in spot.builds if build.value < value and build.is_single]
        for raised in subsets(lower):
            builds = raised + same
            ways = _ways(spot, card, builds, value)
            if ways and _new_owner(spot, card, builds, value) is not None:
                yield Plan(card, value, total, Things((), builds, ()).cards, ways, pool)


def values_for(spot: Spot, card: Card) -> list[int]:
    """The values that the card might build: those of the other cards held, or a partner's."""
    rules = spot.rules
    if not rules.builds or not rules.table_values[card]:
        return []
    lowest, values = rules.table_values[card][0], set()
    for held in spot.hand:
        for value in rules.hand_values[held]:
            if value >= lowest and held != card:
                values.add(value)
    if rules.build_for_partner:
        values.update(b.value for b in spot.builds if b.owner == spot.partner and b.value >= lowest)
    return sorted(values)


def _ways(spot: Spot, card: Card, builds: Builds, value: int) -> tuple[tallies.Gaps, ...]:
    """The build of the new value is a part already; any other must be raised or merged."""
    rules = spot.rules
    changed = tuple([build.value for build in builds if build.value != value]) if builds else ()
    played = rules.table_values[card]
    return parts.ways(value, changed, played, rules.merge_builds, rules.raise_with_table)


def _new_owner(spot: Spot, card: Card, builds: Builds, value: int) -> int | None:
    if duty.broken_by(spot, card, builds, value) is None:
        return spot.seat
    adds_for_partner = spot.rules.build_for_partner and any(
        build.value == value and build.owner == spot.partner for build in builds
    )
    if adds_for_partner and duty.broken_by(spot, card, builds) is None:
        return spot.partner
    return None


def _check_pieces(spot: Spot, card: Card, things: Things, value: int) -> None:
    if not spot.rules.builds:
        raise IllegalMove("no_builds", say("These rules have no building: capture or trail."))
    if things.tops:
        raise IllegalMove(
            "pile_in_build",
            say("{card} is on a pile, so it cannot be built on.", card=things.tops[0]),
        )
    if not things.loose and not things.builds:
        raise IllegalMove(
            "build_alone",
            say("A build needs something from the table as well as {card}.", card=card),
        )
    for piece in (card, *things.loose):
        if not spot.rules.table_values[piece]:
            raise refusals.of_no_value(piece)
    if type(value) is not int or not 1 <= value <= 16:
        raise IllegalMove("build_value", say("No card could take a build of {value}.", value=value))
    for build in things.builds:
        if build.value != value and not build.is_single:
            raise IllegalMove(
                "call_fixed",
                say(
                    "The {value}-build is a call, with several {value}s in it, so its value can "
                    "never change.",
                    value=build.value,
                ),
            )
