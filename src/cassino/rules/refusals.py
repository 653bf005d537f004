"""Why cards that do not add up were refused, in words that teach."""

from __future__ import annotations

from cassino.rules import parts, sums
from cassino.rules.cards import DECK, Card, Cards, rank_text, say
from cassino.rules.errors import IllegalMove
from cassino.rules.moves import Builds
from cassino.rules.spot import Spot, Things
from cassino.rules.text import listing

_PLURALS = (
    "ones twos threes fours fives sixes sevens eights nines tens "
    "elevens twelves thirteens fourteens fifteens sixteens"
)


def of_capture(spot: Spot, card: Card, things: Things) -> IllegalMove:
    rules = spot.rules
    values = rules.hand_values[card]
    for top in things.tops:
        if top.rank != card.rank or not set(values) & set(rules.table_values[top]):
            return IllegalMove(
                "steal_rank", f"{card.pretty} does not match {top.pretty}, on top of that pile."
            )
    for other in things.loose:
        if not rules.table_values[other]:
            return of_no_value(other)
    for build in things.builds:
        summable = rules.builds_in_sums and rules.sums and build.is_single
        if build.value not in values and not summable:
            return IllegalMove(
                "build_mismatch",
                f"Only a card worth {build.value} takes {build.name}, and it is no part of a sum. "
                f"{card.pretty} is worth {listing(values, 'or')}.",
            )
    if not rules.sums:
        others = [other for other in things.loose if other.rank != card.rank]
        if others:
            return IllegalMove(
                "no_sums",
                f"Cards are not added up in these rules: {card.pretty} takes only "
                f"another {rank_text(card.rank)}, not {say(others)}.",
            )
    if len(values) > 1 and any(build.value == 1 for build in things.builds):
        return IllegalMove("ace_one_value", f"{card.pretty} is 1 or 14, but not both in one move.")
    return _of_sum("capture_sum", things.loose, things.builds, values[-1])


def of_build(spot: Spot, card: Card, things: Things, value: int) -> IllegalMove:
    rules = spot.rules
    changed = [build for build in things.builds if build.value != value]
    values = tuple(build.value for build in changed)

    def works(merge: bool, with_table: bool) -> bool:
        ways = parts.ways(value, values, rules.table_values[card], merge, with_table)
        taken = sums.tally_of(things.loose)
        return any(
            sums.split(taken, sums.total_for(spot.rules, value), gaps) is not None for gaps in ways
        )

    names = listing(build.name for build in changed)
    if works(rules.merge_builds, True):
        return IllegalMove(
            "raise_with_table",
            f"Only the card from your hand can raise {names}; cards on the table cannot.",
        )
    if works(True, True):
        return IllegalMove("no_merge", f"These rules do not let you add {names} together.")
    return _of_sum("build_sum", (card, *things.loose), things.builds, value)


def of_no_value(card: Card) -> IllegalMove:
    return IllegalMove(
        "no_value",
        f"{card.pretty} has no number, so it is never added or built on. "
        f"Only another {rank_text(card.rank)} takes it.",
    )


def of_missing_card(spot: Spot, card: Card, value: int) -> IllegalMove:
    takers = [other for other in DECK if value in spot.rules.hand_values[other]]
    if not takers:
        return IllegalMove("build_value", f"No card could take a build of {value}.")
    name = takers[0].pretty if len(takers) == 1 else rank_text(takers[0].rank)
    if len(takers) > 1:
        another = any(held in takers for held in spot.hand)
        name = f"{'another' if another else 'an' if name in ('A', '8') else 'a'} {name}"
    return IllegalMove(
        "no_card_for_build",
        f"You need {name} in your hand to build {_PLURALS.split()[value - 1]}.",
    )


def _of_sum(code: str, cards: Cards, builds: Builds, value: int) -> IllegalMove:
    """Name what is wrong, leaving out whatever has the value by itself."""
    pieces = [(card.pretty, card.rank) for card in cards] + [(b.name, b.value) for b in builds]
    pieces = [piece for piece in pieces if piece[1] != value]
    names, total = listing(name for name, _ in pieces), sum(pips for _, pips in pieces)
    if len(pieces) == 1:
        message = f"{names} is {total}, not {value}."
    elif total < 2 * value:
        message = f"{names} make {total}, not {value}."
    else:
        message = f"{names} do not split into groups that each make {value}."
    return IllegalMove(code, message[0].upper() + message[1:])
