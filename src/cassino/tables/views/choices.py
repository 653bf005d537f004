"""What chosen cards can do, worded for buttons. The page and the terminal hold no rule."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from cassino.rules.cards import Card, parse_cards, texts
from cassino.rules.explain.move import describe, manner_of
from cassino.rules.moves import Move
from cassino.rules.queries import grouping
from cassino.rules.queries.likely import longer
from cassino.rules.queries.prospects import Prospects
from cassino.rules.spot import Spot
from cassino.rules.view import View, spot_of
from cassino.tables.views.shapes.board import Action, Choices
from cassino.words import Words, say, say_as

MOST_OFFERS = 3  # unless the chosen cards by themselves make more


def choices(view: View, card: Card | None, cards: Sequence[Card]) -> Choices:
    spot = spot_of(view)
    cards = spot.with_whole_builds(cards)
    found = Choices(
        actions=[], take_all=None, offers=[], only=None, laid=None, usable=[], total="", reason=""
    )
    if card is None:
        usable = [c for c in view.hand if cards and Prospects(spot, c, cards).exist()]
        reason = say("No card in your hand can use these.") if cards and not usable else ""
        return {**found, "usable": texts(usable), "total": _sum(spot, cards), "reason": reason}
    selection = view.select(card, cards)
    moves, largest, refusal = selection.moves(), selection.largest_capture(), selection.refusal()
    if not any(len(grouping.groups(spot, move)) > 1 for move in moves):
        found["total"] = _sum(spot, cards)  # otherwise the move's own words give each group
    found["actions"] = actions = [_action(spot, move) for move in moves]
    if largest and not any(
        m.kind == "capture" and len(m.cards) >= len(largest.cards) for m in moves
    ):
        is_all = bool(cards) or len(grouping.groups(spot, largest)) > 1
        found["take_all"] = _action(spot, largest, is_all)
    room = max(MOST_OFFERS - len(moves), 1 + all(action["leaves"] for action in actions))
    takes_some = any(move.kind == "capture" for move in moves)
    more = islice(longer(spot, card, cards, moves, largest), room)
    offers = actions + [_action(spot, move, takes_some) for move in more]
    if largest and [offer["kind"] for offer in offers] == ["build"]:  # it may have just missed
        offers.append(_action(spot, largest))
    only, laid = _meanings(offers)
    offers.sort(
        key=lambda offer: (bool(offer["leaves"]), offer["kind"] != "capture", offer["kind"])
    )
    return {
        **found,
        "offers": offers,
        "only": only,
        "laid": laid,
        "usable": texts(selection.joinable()),
        "reason": refusal.words if refusal else "",
    }


def _meanings(offers: list[Action]) -> tuple[str | None, str | None]:
    """What the cards can only mean, and what they mean if laid on the table, which never builds.

    Nobody is taken to mean less than a capture could take, unless they may mean to take nothing.
    """
    meant = [offer for offer in offers if not offer["leaves"] or offer["kind"] == "trail"]
    only = meant[0] if len(meant) == 1 else None
    trails = [offer for offer in meant if offer["kind"] == "trail" and not offer["leaves"]]
    laid = trails[0] if trails else only if only and only["kind"] == "capture" else None
    return only["move"] if only else None, laid["move"] if laid else None


def _action(spot: Spot, move: Move, is_all: bool = False) -> Action:
    leaves: Sequence[Card] = ()
    if move.kind != "build":
        leaves = Prospects(spot, move.card, move.cards, values=[None]).joinable()
    return {
        "move": str(move),
        "kind": move.kind,
        "label": _label(spot, move, is_all),
        "text": describe(spot, move, suits=True),
        "cards": texts(move.cards),
        "leaves": texts(leaves),
    }


def _label(spot: Spot, move: Move, is_all: bool) -> Words:
    return {
        "trail": say_as("a button", "Trail"),
        "capture": say_as("a button", "Take all") if is_all else say_as("a button", "Take"),
        "build": say_as("a button", "Build {value}", value=move.value),
        "raise": say_as("a button", "Raise to {value}", value=move.value),
        "call": say_as("a button", "Call {value}s", value=move.value),
    }[manner_of(spot, move)]


def _sum(spot: Spot, cards: Sequence[Card]) -> str:
    things = spot.sort_out(tuple(cards))
    values = [spot.rules.table_values[card] for card in things.loose]
    if not all(values):
        return ""
    numbers = [each[0] for each in values] + [build.value for build in things.builds]
    if len(numbers) < 2 or not (spot.rules.sums or spot.rules.builds):
        return ""
    return f"{' + '.join(map(str, sorted(numbers, reverse=True)))} = {sum(numbers)}"


def chosen(view: View, card: str, cards: str) -> Choices:
    """The same, of cards as a request names them."""
    return choices(view, Card.parse(card) if card else None, parse_cards(cards))
