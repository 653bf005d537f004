"""The coach: hints, the tracker, reviews, lessons and puzzles."""

from __future__ import annotations

import datetime
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from cassino.tables.service import learning
from cassino.tables.views.shapes.board import Choices
from cassino.tables.views.shapes.learning import (
    Exercises,
    Hints,
    Ideas,
    Practised,
    Review,
    Solution,
    Tracked,
    Warned,
)
from cassino.web.context import Anyone, Asker, Body, SeatChoice

router = APIRouter(prefix="/api")


class Exercise(Body):
    exercise: str = Field(examples=["lesson/pair", "puzzle/1"])
    moves: list[str] = Field(default=[], max_length=48)


class Attempt(Exercise):
    move: str | None = None


class Meant(Body):
    move: str


class Chosen(Exercise):
    card: str = ""
    cards: str = ""


@router.post("/tables/{table_id}/hint", response_model=Hints)
def hint(client: Asker, table_id: str, seat: SeatChoice = None) -> Response:
    with client.parts.limits.coach(client.address):
        return client.answer(learning.hint(client.caller, table_id, seat))


@router.post("/tables/{table_id}/warning", response_model=Warned)
def warning(client: Asker, table_id: str, body: Meant, seat: SeatChoice = None) -> Response:
    """Whether a move would be a blunder. It is not played, and the game is marked assisted."""
    with client.parts.limits.coach(client.address):
        return client.answer(learning.warning(client.caller, table_id, body.move, seat))


@router.post("/tables/{table_id}/ideas", response_model=Ideas)
def ideas(client: Asker, table_id: str, seat: SeatChoice = None) -> Response:
    """The ideas of the game that bear on your turn. The game is marked assisted."""
    return client.working(lambda: learning.ideas(client.caller, table_id, seat))


@router.post("/tables/{table_id}/tracker", response_model=Tracked)
def tracker(client: Asker, table_id: str, seat: SeatChoice = None) -> Response:
    return client.answer(learning.tracker(client.caller, table_id, seat))


@router.get("/tables/{table_id}/review", response_model=Review)
def review(
    client: Asker,
    table_id: str,
    seat: SeatChoice = None,
    rounds: Annotated[int | None, Query(ge=1, description="Only the first so many.")] = None,
) -> Response:
    """A review of the finished rounds, for any seat: their decks are public."""
    with client.parts.limits.coach(client.address):
        return client.answer(learning.review(client.caller, table_id, seat, rounds))


@router.get("/exercises", response_model=Exercises)
def exercises(client: Anyone, day: datetime.date | None = None) -> Response:
    return client.answer(learning.exercises(client.caller, day.isoformat() if day else None))


@router.post("/practice", response_model=Practised)
def practise(client: Asker, body: Attempt) -> Response:
    return client.working(lambda: learning.practise(client.caller, **body.model_dump()))


@router.post("/practice/solution", response_model=Solution)
def solution(client: Asker, body: Exercise) -> Response:
    with client.parts.limits.coach(client.address):
        return client.answer(learning.solution(client.caller, **body.model_dump()))


@router.post("/practice/selection", response_model=Choices)
def practice_selection(client: Asker, body: Chosen) -> Response:
    return client.working(lambda: learning.practice_selection(client.caller, **body.model_dump()))
