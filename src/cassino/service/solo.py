"""One round against bots at no table: the daily deal, or a friend's challenge.

The client keeps its own moves. The bots' follow from those, the same on every machine.
"""

from __future__ import annotations

import datetime
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta

from cassino import bots
from cassino.bots.characters import character
from cassino.rules.errors import CassinoError
from cassino.rules.options import MOST_PLAYERS, from_store
from cassino.rules.queries.nearest import nearest_named
from cassino.rules.round import Round, spot_to_move
from cassino.rules.scoring import lead_of
from cassino.service.operation import operation
from cassino.tables.views import study
from cassino.tables.views.board import hide_spade_race
from cassino.tables.views.choices import chosen
from cassino.tables.views.naming import naming
from cassino.tables.views.shapes.board import Choices
from cassino.tables.views.shapes.study import Solo, Study
from cassino.words import Text, say

OPPONENT = "builder"  # people compare their dailies, and a baseline's play never changes

Moves = Annotated[tuple[str, ...], Meta(max_length=24)]
Sent = Annotated[tuple[str, ...], Meta(max_length=48)]
Seated = Annotated[tuple[str | None, ...], Meta(max_length=MOST_PLAYERS)]


class Deal(NamedTuple):
    opening: Round
    seated: tuple[str | None, ...]  # None is the player
    sent: tuple[str, ...] = ()  # the friend's round: while it is followed, the bots do as they did

    @property
    def seat(self) -> int:
        return self.seated.index(None)

    @property
    def names(self) -> list[Text]:
        return [
            (bot and character(bot, self.seated[:seat].count(bot)))
            or say("Player {number}", number=seat + 1)
            for seat, bot in enumerate(self.seated)
        ]


@operation("POST /daily", "work")
def daily(day: datetime.date, moves: Moves = (), rules: str = "standard") -> Solo:
    """The day's round after your moves, under the named set that is nearest to `rules`."""
    return _shown(_of_the_day(day, rules), moves)


@operation("POST /daily/selection", "work")
def daily_selection(
    day: datetime.date, moves: Moves = (), card: str = "", cards: str = "", rules: str = "standard"
) -> Choices:
    return _chosen(_of_the_day(day, rules), moves, card, cards)


@operation("POST /daily/study", "work")
def daily_study(day: datetime.date, moves: Moves = (), rules: str = "standard") -> Study:
    return _studied(_of_the_day(day, rules), moves)


@operation("POST /challenge", "coach")
def challenge(
    rules: str, position: str, seated: Seated, sent: Sent = (), moves: Moves = ()
) -> Solo:
    """A round from `position`, after your moves. `seated` has each seat's bot, and null for you."""
    return _shown(_as_sent(rules, position, seated, sent), moves)


@operation("POST /challenge/selection", "coach")
def challenge_selection(
    rules: str,
    position: str,
    seated: Seated,
    sent: Sent = (),
    moves: Moves = (),
    card: str = "",
    cards: str = "",
) -> Choices:
    return _chosen(_as_sent(rules, position, seated, sent), moves, card, cards)


@operation("POST /challenge/study", "coach")
def challenge_study(
    rules: str, position: str, seated: Seated, sent: Sent = (), moves: Moves = ()
) -> Study:
    return _studied(_as_sent(rules, position, seated, sent), moves)


def _of_the_day(day: datetime.date, rules: str) -> Deal:
    seed = day.year * 10_000 + day.month * 100 + day.day
    opening = Round.deal(nearest_named(from_store(rules)), 2, seed=seed, dealer=1)
    return Deal(opening, (None, OPPONENT))


def _as_sent(
    rules: str, position: str, seated: tuple[str | None, ...], sent: tuple[str, ...]
) -> Deal:
    opening = Round.parse(position, from_store(rules))
    others = [bot for bot in seated if bot in bots.BUILT_IN]
    if not (None in seated and len(seated) == len(others) + 1 == opening.players):
        words = say("A challenge is a round of one player against the computer.")
        raise CassinoError("bad_seat", words)
    return Deal(opening, seated, sent)


def _shown(deal: Deal, moves: tuple[str, ...]) -> Solo:
    now, seat = _played(deal, moves), deal.seat
    view = study.with_events(now, seat, naming(now.rules, deal.names, [seat]), deal.seated)
    hide_spade_race(view)
    own = [str(step.move) for step in now.steps() if step.before.turn == seat]
    side = now.rules.side_of(seat, now.players)
    lead = round(lead_of(now.rules, now.score().points, side)) if now.is_over else None
    return {"view": view, "moves": own, "lead": lead}


def _chosen(deal: Deal, moves: tuple[str, ...], card: str, cards: str) -> Choices:
    now = _played(deal, moves)
    return chosen(now.view(spot_to_move(now).seat), card, cards)


def _studied(deal: Deal, moves: tuple[str, ...]) -> Study:
    now = _played(deal, moves)
    if not now.is_over:
        raise CassinoError("no_round", say("There is nothing to review until a round is finished."))
    return study.of_one_round(now, deal.names, list(deal.seated))


@lru_cache(maxsize=256)  # so that a move costs only its own replies
def _played(deal: Deal, moves: tuple[str, ...]) -> Round:
    now = _played(deal, moves[:-1]).play(moves[-1]) if moves else deal.opening
    while now.turn is not None and (name := deal.seated[now.turn]):
        bot = bots.bot(name, seed=len(moves))
        made = tuple(str(step.move) for step in now.steps())
        as_sent = deal.sent[len(made) :] if deal.sent[: len(made)] == made else ()
        now = now.play(as_sent[0] if as_sent else bot.choose(now.view(now.turn)))
    return now
