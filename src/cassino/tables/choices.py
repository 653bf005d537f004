"""What chosen cards can do, worded for buttons. The page and the terminal hold no rule."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cassino.rules import grouping
from cassino.rules.cards import Card, texts
from cassino.rules.moves import Move
from cassino.rules.selection import can_become, with_whole_builds
from cassino.rules.spot import Spot
from cassino.rules.view import View, spot_of
from cassino.tables.scenes import Json


class Action(NamedTuple):
    move: str
    kind: str
    label: str
    text: str
    cards: list[str]
    leaves: list[str]  # what a capture could have taken as well


class Choices(NamedTuple):
    actions: list[Action]
    take_all: Action | None
    usable: list[str]  # the cards that could still be added
    total: str  # the running sum
    reason: str  # why there is no action, if there is none

    def as_json(self) -> Json:
        actions = [action._asdict() for action in self.actions]
        take_all = self.take_all and self.take_all._asdict()
        return {**self._asdict(), "actions": actions, "take_all": take_all}


def choices(view: View, card: Card | None, cards: Sequence[Card]) -> Choices:
    spot = spot_of(view)
    cards = with_whole_builds(spot, cards)
    total = _running_sum(spot, cards)
    if card is None:
        reachable = spot.reachable()
        usable = [
            c
            for c in view.hand
            if cards and can_become(spot, c, set(cards), reachable, any_size=True)
        ]
        reason = "No card in your hand can use these." if cards and not usable else ""
        return Choices([], None, texts(usable), total, reason)
    selection = view.select(card, cards)
    moves, largest, refusal = selection.moves(), selection.largest_capture(), selection.refusal()
    if any(len(grouping.groups(spot, move)) > 1 for move in moves):
        total = ""  # the move's own words give each group
    actions = [_action(spot, move) for move in moves]
    more = largest and not any(
        m.kind == "capture" and len(m.cards) >= len(largest.cards) for m in moves
    )
    take_all = None
    if largest and more:
        groups = len(grouping.groups(spot, largest))
        take_all = _action(spot, largest)._replace(
            label="Take all" if groups > 1 or cards else "Take"
        )
    return Choices(actions, take_all, texts(selection.joinable()), total, str(refusal or ""))


def _action(spot: Spot, move: Move) -> Action:
    leaves: list[Card] = []
    if move.kind == "capture":
        label, reachable = "Take", spot.reachable()
        leaves = [
            card
            for card in reachable
            if card not in move.cards
            and can_become(
                spot, move.card, {*move.cards, card}, reachable, any_size=True, builds=False
            )
        ]
    elif move.kind == "build":
        verb, _, rest = grouping.verb(spot, move).partition(" ")
        label = f"{verb.removesuffix('s').capitalize()} {rest}"
    else:
        label = "Trail"
    words = grouping.describe(spot, move, suits=True)
    return Action(str(move), move.kind, label, words, texts(move.cards), texts(leaves))


def _running_sum(spot: Spot, cards: Sequence[Card]) -> str:
    things = spot.sort_out(tuple(cards))
    if not all(spot.rules.table_values[card] for card in things.loose):
        return ""
    numbers = [card.rank for card in things.loose] + [build.value for build in things.builds]
    if len(numbers) < 2 or not (spot.rules.sums or spot.rules.builds):
        return ""
    return f"{' + '.join(map(str, sorted(numbers, reverse=True)))} = {sum(numbers)}"
