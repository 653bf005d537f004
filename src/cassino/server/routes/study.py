"""The analysis board, and the daily deal."""

from __future__ import annotations

from collections.abc import Callable

from fastapi import APIRouter, Response
from pydantic import Field

from cassino.tables.service import daily as dailies
from cassino.tables.service import study
from cassino.tables.views.shapes.board import Choices
from cassino.tables.views.shapes.study import (
    Advice,
    Daily,
    Marks,
    Par,
    Reply,
    Steps,
    Study,
    TableStudy,
)
from cassino.web.context import Anyone, Asker, Body, Client

router = APIRouter(prefix="/api")


class WholeOrNot(Body):
    in_play: bool = Field(default=False, description="A solo game's round in play too.")


class Variation(Body):
    rules: str = Field(examples=["standard"])
    position: str = Field(examples=["hands=8C,2H/KS,4D table=3S,5H,6S"])
    moves: list[str] = Field(default=[], max_length=52)


class Studied(Variation):
    unplaced: str = Field(default="", description="The study's, if it is of a real table.")


class Viewpoint(Studied):
    names: list[str] = Field(default=[], max_length=4)
    levels: list[str | None] = Field(default=[], max_length=4)
    seat: int = 0
    you: int | None = Field(default=None, description="The seat that is called You.")
    number: int = Field(default=1, ge=1, le=999, description="Of the round.")


class CardsChosen(Body):
    card: str = ""
    cards: str = ""


class VariationChosen(Studied, CardsChosen):
    pass


class VariationPlayed(Studied):
    played: str | None = None


class VariationAndBot(Studied):
    bot: str = "expert"


class BotRound(Body):
    levels: list[str] = Field(max_length=4, examples=[["greedy", "random"]])
    rules: str = "standard"


class RealTable(Body):
    hands: list[str] = Field(max_length=4, examples=[["8C,2H", ""]])
    piles: list[str] = Field(max_length=4, examples=[["", ""]])
    rules: str = "standard"
    table: str = ""
    stock: int | None = Field(default=None, description="By default, as many cards as fit.")
    dealer: int = 1
    others: str = Field(default="", examples=["last=0 totals=12/9"])


class DailyMoves(Body):
    day: str = Field(examples=["2026-01-31"])
    moves: list[str] = Field(default=[], max_length=24)


class DailyChosen(DailyMoves, CardsChosen):
    pass


def _quick(client: Client, function: Callable[..., object], body: Body) -> Response:
    return client.working(lambda: function(client.caller, **body.model_dump()))


def _searching(client: Client, function: Callable[..., object], body: Body) -> Response:
    with client.parts.limits.coach(client.address):
        return client.answer(function(client.caller, **body.model_dump()))


@router.post("/tables/{table_id}/study", response_model=TableStudy)
def study_table(client: Asker, table_id: str, body: WholeOrNot | None = None) -> Response:
    """The rounds whose decks are public. Asking for a solo round in play marks it assisted."""
    in_play = bool(body and body.in_play)
    return client.working(lambda: study.study_table(client.caller, table_id, in_play))


@router.post("/study/steps", response_model=Steps)
def study_steps(client: Anyone, body: Viewpoint) -> Response:
    return _quick(client, study.study_steps, body)


@router.post("/study/selection", response_model=Choices)
def study_selection(client: Anyone, body: VariationChosen) -> Response:
    return _quick(client, study.study_selection, body)


@router.post("/study/marks", response_model=Marks)
def study_marks(client: Anyone, body: Variation) -> Response:
    """What each move cost."""
    return _searching(client, study.study_marks, body)


@router.post("/study/advice", response_model=Advice)
def study_advice(client: Anyone, body: VariationPlayed) -> Response:
    """The coach's choices after these moves, and its verdict on the one `played` next."""
    return _searching(client, study.study_advice, body)


@router.post("/study/reply", response_model=Reply)
def study_reply(client: Anyone, body: VariationAndBot) -> Response:
    return _searching(client, study.study_reply, body)


@router.post("/study/bots", response_model=Study)
def study_bots(client: Anyone, body: BotRound) -> Response:
    """A new round, played out by built-in bots."""
    return _searching(client, study.study_bots, body)


@router.post("/study/position", response_model=Study)
def study_position(client: Anyone, body: RealTable) -> Response:
    """Seat 0 is to move. Send the answer's `unplaced` with each question about it."""
    return _quick(client, study.study_position, body)


@router.post("/daily", response_model=Daily)
def daily(client: Anyone, body: DailyMoves) -> Response:
    """The day's round after your moves, each answered by the bot. Nothing is stored."""
    return _quick(client, dailies.daily, body)


@router.post("/daily/selection", response_model=Choices)
def daily_selection(client: Anyone, body: DailyChosen) -> Response:
    return _quick(client, dailies.daily_selection, body)


@router.post("/daily/study", response_model=Study)
def daily_study(client: Anyone, body: DailyMoves) -> Response:
    return _quick(client, dailies.daily_study, body)


@router.get("/daily/par", response_model=Par)
def daily_par(client: Anyone, day: str) -> Response:
    with client.parts.limits.coach(client.address):
        return client.answer(dailies.daily_par(client.caller, day))
