"""The daily deal: one round, the same for everyone. The client keeps its own moves."""

from __future__ import annotations

import datetime
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from cassino import bots
from cassino.rules.errors import CassinoError
from cassino.rules.moves import Move
from cassino.rules.options import STANDARD
from cassino.rules.round import Round, spot_to_move
from cassino.rules.scoring import lead_of
from cassino.service.operation import operation
from cassino.tables.views import study
from cassino.tables.views.board import hide_spade_race
from cassino.tables.views.characters import character
from cassino.tables.views.choices import chosen
from cassino.tables.views.naming import naming
from cassino.tables.views.shapes.board import Choices
from cassino.tables.views.shapes.study import Daily, Par, Study
from cassino.words import say

# People compare results, so the deck and the opponent may never change. Par has a seed and a fixed
# effort: it is the same on every machine, and moves only with a release that improves the expert.
OPPONENT = "builder"
PAR_BOT, PAR_EFFORT = "expert", 100
_NAME = character(OPPONENT) or OPPONENT

Moves = Annotated[tuple[str, ...], Meta(max_length=24)]


@operation("POST /daily", "work")
def daily(day: datetime.date, moves: Moves = ()) -> Daily:
    """The day's round after your moves, each answered by the bot."""
    now = _played(day, moves)
    view = study.with_events(now, 0, naming(STANDARD, [None, _NAME], [0]), [None, OPPONENT])
    hide_spade_race(view)
    own = [str(step.move) for step in now.steps() if step.before.turn == 0]
    return {"view": view, "moves": own, "lead": _lead(now) if now.is_over else None}


@operation("POST /daily/selection", "work")
def daily_selection(
    day: datetime.date, moves: Moves = (), card: str = "", cards: str = ""
) -> Choices:
    now = _played(day, moves)
    return chosen(now.view(spot_to_move(now).seat), card, cards)


@operation("GET /daily/par", "coach")
def daily_par(day: datetime.date) -> Par:
    """The lead that the expert gets from the player's seat."""
    return {"lead": _par(day)}


@operation("POST /daily/study", "work")
def daily_study(day: datetime.date, moves: Moves = ()) -> Study:
    now = _played(day, moves)
    if not now.is_over:
        raise CassinoError("no_round", say("There is nothing to review until a round is finished."))
    return study.of_one_round(now, [say("Player {number}", number=1), _NAME], [None, OPPONENT])


@lru_cache(maxsize=8)
def _par(date: datetime.date) -> int:
    now, expert = _dealt(date), bots.bot(PAR_BOT, seed=date.toordinal(), effort=PAR_EFFORT)
    while not now.is_over:
        now = _answered(now, expert.choose(now.view(0)))
    return _lead(now)


@lru_cache(maxsize=16)  # or each tap on a card would have the bot make all its moves again
def _played(date: datetime.date, moves: tuple[str, ...]) -> Round:
    now = _dealt(date)
    for move in moves:
        now = _answered(now, move)
    return now


def _dealt(date: datetime.date) -> Round:
    return Round.deal(STANDARD, 2, seed=date.year * 10_000 + date.month * 100 + date.day, dealer=1)


def _answered(now: Round, move: Move | str) -> Round:
    now = now.play(move)
    return now.play(bots.bot(OPPONENT).choose(now.view(1)))  # the dealer plays last


def _lead(ended: Round) -> int:
    return round(lead_of(STANDARD, ended.score().points, 0))
