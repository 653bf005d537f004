"""The coach: hints, warnings, the tracker and reviews."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta

from cassino.rules.deal import check_seat
from cassino.rules.errors import CassinoError
from cassino.rules.game import Game
from cassino.rules.round import Round
from cassino.service.caller import Caller, seated
from cassino.service.operation import OwnSeat, operation
from cassino.tables.actions.play import assist, check_holding, check_started, view_to_move
from cassino.tables.views import coaching
from cassino.tables.views.shapes.learning import (
    Hints,
    Ideas,
    Review,
    Tracked,
    Warned,
)
from cassino.words import say

MOST_ROUNDS = 30  # in a review


@operation("POST /tables/{table_id}/hint", "coach")
def hint(caller: Caller, table_id: str, seat: OwnSeat = None) -> Hints:
    table, mine = seated(caller, table_id, seat)
    assist(table)  # refuse first, if help is not allowed
    to_move = view_to_move(table, mine)
    caller.store.change(table_id, assist)
    return {"hints": coaching.hint_list(to_move, most=4)}


@operation("POST /tables/{table_id}/warning", "coach")
def warning(caller: Caller, table_id: str, move: str, seat: OwnSeat = None) -> Warned:
    """Whether a move that has not been played yet would be a blunder."""
    table, mine = seated(caller, table_id, seat)
    assist(table)
    to_move = view_to_move(table, mine)
    meant = to_move.check(move)
    caller.store.change(table_id, assist)
    return {"blunder": coaching.blunder(to_move, meant)}


@operation("POST /tables/{table_id}/ideas", "work")
def ideas(caller: Caller, table_id: str, seat: OwnSeat = None) -> Ideas:
    """The ideas of the game that bear on your turn."""
    table, mine = seated(caller, table_id, seat)
    assist(table)
    to_move = view_to_move(table, mine)
    caller.store.change(table_id, assist)
    return {"ideas": coaching.idea_list(to_move)}


@operation("POST /tables/{table_id}/tracker", "work")
def tracker(caller: Caller, table_id: str, seat: OwnSeat = None) -> Tracked:
    table, mine = seated(caller, table_id, seat)
    check_started(table)
    if not table.game.is_over:
        check_holding(table, mine)
    return coaching.tracked(caller.store.change(table_id, assist).game.round.view(mine))


@operation("GET /tables/{table_id}/review", "coach")
def review(
    caller: Caller,
    table_id: str,
    seat: OwnSeat = None,
    rounds: Annotated[int, Meta(ge=1)] | None = None,
) -> Review:
    """Of the first so many rounds that are over, for any seat: their decks are public."""
    table = caller.store.table(table_id, caller.player)
    seat = table.viewer(caller.player, None) or 0 if seat is None else seat
    check_seat(seat, len(table.seats))
    past = to_review(table.game)
    some = past[:MOST_ROUNDS][:rounds]
    result = table.game.result(seat) if len(some) == len(past) else None
    told = coaching.story(some, seat, result)
    return {**told, "rounds": len(some), "of": min(len(past), MOST_ROUNDS)}


def past_rounds(game: Game) -> list[Round]:
    """The finished ones, and any in which the game was given up after a move or more."""
    cut_short = game.is_over and not game.round.is_over and game.round.step is not None
    return game.rounds + [game.round] * cut_short


def to_review(game: Game) -> list[Round]:
    if not (rounds := past_rounds(game)):
        raise CassinoError("no_round", say("There is nothing to review until a round is finished."))
    return rounds
