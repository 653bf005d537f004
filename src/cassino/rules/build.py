"""Building: making, calling, raising and merging stacks to be taken later."""

from __future__ import annotations

from collections.abc import Iterable

from cassino.rules import duty, refusals
from cassino.rules.cards import Card
from cassino.rules.errors import IllegalMove
from cassino.rules.moves import Build, Builds, Move
from cassino.rules.spot import Spot, Things
from cassino.rules.sums import listing, parts, tallies
from cassino.rules.sums.plans import NO_NEEDS, Plan, least_of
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
    taken = tallies.tally_of(things.loose) + tallies.of_builds(things.builds)
    return parts.splits(taken, tallies.total_for(spot.rules, value), _joining(spot, card))


def moves(spot: Spot, card: Card) -> Iterable[Move]:
    """Every legal build with the card, lazily."""
    found = plans(spot, card)
    return listing.moves(found, spot.loose, spot.builds) if found else ()


def plans(spot: Spot, card: Card) -> list[Plan]:
    """One plan for each value worth trying."""
    found = []
    for value in values_for(spot, card):
        pool, total = spot.tally & (1 << 4 * value) - 1, tallies.total_for(spot.rules, value)
        if spot.builds:
            pool += tallies.of_builds(
                [build for build in spot.builds if _can_use(spot, value, build)]
            )
        if pool and tallies.has_group(pool, total, card.rank):
            needs = _needs(spot, card, value) if spot.builds else NO_NEEDS
            found.append(Plan(card, value, total, pool, _joining(spot, card), needs))
    return found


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


def _joining(spot: Spot, card: Card) -> parts.Joining:
    """A build that changes its value takes the played card, and what else the rules allow."""
    return parts.joining_of(card.rank, spot.rules.merge_builds, spot.rules.raise_with_table)


def _can_use(spot: Spot, value: int, build: Build) -> bool:
    if build.value >= value:
        return build.value == value
    return build.is_single and (spot.rules.raise_own or build.owner != spot.seat)


def _needs(spot: Spot, card: Card, value: int) -> tuple[tallies.Tally, ...]:
    """It takes in the build of its value, and any of the seat's own that it could not back."""
    same = tuple([build for build in spot.builds if build.value == value])
    if not spot.owned and not same:
        return NO_NEEDS  # another card in the hand has the value, and backs nothing else
    own = tuple(
        [build for build in spot.owned if build not in same and _can_use(spot, value, build)]
    )
    needs = least_of(own, lambda taken: _new_owner(spot, card, taken + same, value) is not None)
    return tuple([need + tallies.of_builds(same) for need in needs]) if same else needs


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
        if build.value != value and build.owner == spot.seat and not spot.rules.raise_own:
            words = say(
                "The {value}-build is your own, and these rules do not let you raise it.",
                value=build.value,
            )
            raise IllegalMove("raise_own", words)
        if build.value != value and not build.is_single:
            raise IllegalMove(
                "call_fixed",
                say(
                    "The {value}-build is a call, with several {value}s in it, so its value can "
                    "never change.",
                    value=build.value,
                ),
            )
