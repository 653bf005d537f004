"""The coach: hints, the tracker, reviews, lessons and puzzles."""

from __future__ import annotations

import datetime
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from cassino.coach import puzzles
from cassino.coach.lessons import LESSONS
from cassino.rules.cards import Card, parse_cards
from cassino.tables.choices import choices
from cassino.tables.practice import Practice
from cassino.tables.scenes import Json
from cassino.web.context import Asker, Body, SeatChoice

router = APIRouter(prefix="/api")


class Exercise(Body):
    exercise: str = Field(examples=["lesson/pair", "puzzle/1"])
    moves: list[str] = Field(default=[], max_length=48)


class Attempt(Exercise):
    move: str | None = None


class Chosen(Exercise):
    card: str = ""
    cards: str = ""


@router.post("/tables/{table_id}/hint")
def hint(caller: Asker, table_id: str, seat: SeatChoice = None) -> Json:
    room, mine = caller.seated(table_id, seat)
    with caller.services.limits.coach(caller.address):
        return {"hints": caller.services.coaching.hints(room, mine)}


@router.post("/tables/{table_id}/tracker")
def tracker(caller: Asker, table_id: str, seat: SeatChoice = None) -> Json:
    return caller.services.coaching.tracker(*caller.seated(table_id, seat))


@router.get("/tables/{table_id}/review")
def review(
    caller: Asker,
    table_id: str,
    seat: SeatChoice = None,
    rounds: Annotated[int | None, Query(ge=1, description="Only the first so many.")] = None,
) -> Json:
    """A review of the finished rounds, for any seat: their decks are public."""
    room = caller.room(table_id)
    seat = room.table.viewer(caller.player, None) or 0 if seat is None else seat
    with caller.services.limits.coach(caller.address):
        return {"seat": seat, **caller.services.coaching.review(room, seat, rounds)}


@router.get("/exercises")
def exercises(day: datetime.date | None = None) -> Json:
    return {
        "lessons": [{"name": name, "title": lesson.title} for name, lesson in LESSONS.items()],
        "puzzles": puzzles.by_grade(),
        "today": puzzles.of_the_day(day or datetime.date.today()).number,
    }


@router.post("/practice")
def practise(caller: Asker, body: Attempt) -> Json:
    with caller.services.limits.work(caller.address):
        return Practice(caller.services.club, body.exercise, body.moves).attempt(body.move)


@router.post("/practice/selection")
def practice_selection(caller: Asker, body: Chosen) -> Json:
    with caller.services.limits.work(caller.address):
        practice = Practice(caller.services.club, body.exercise, body.moves)
        card = Card.parse(body.card) if body.card else None
        return choices(practice.now.view(practice.seat), card, parse_cards(body.cards)).as_json()
