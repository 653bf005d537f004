"""`cassino.review`. It loads the search only when it is called, so that importing stays quick."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING

from cassino.rules.errors import CassinoError, quote
from cassino.rules.game import Game
from cassino.rules.moves import Move
from cassino.rules.round import Round
from cassino.words import say

if TYPE_CHECKING:
    from cassino.bots.analysis import Choice
    from cassino.coach.mistakes.explanation import Explanation


@dataclass(frozen=True)
class Reviewed:
    """One move of a game, judged from its own player's view."""

    round: int  # from 1
    number: int  # in the round, from 1
    seat: int
    position: Round = field(repr=False)  # before the move
    move: Move
    choices: tuple[Choice, ...] = field(repr=False)  # the best first; `move` is among them
    exact: bool
    cost: float  # in points of lead; 0 if the search cannot tell the move from the best
    is_mistake: bool
    explanation: Explanation = field(repr=False, compare=False)

    @property
    def kind(self) -> str | None:
        """Of mistake."""
        return self.explanation.kind

    @property
    def reason(self) -> str:
        """In English."""
        return str(self.explanation.words)


def review(game: Game) -> list[Reviewed]:
    """Every move so far: its position, the choices there, and what it cost."""
    if not isinstance(game, Game):
        words = say("Only a Game can be reviewed, not {given}.", given=quote(game))
        raise CassinoError("not_a_game", words)
    return of_rounds(game.rounds_so_far())


def of_rounds(rounds: Sequence[Round]) -> list[Reviewed]:
    from cassino.coach.judging import judge_round
    from cassino.coach.mistakes.explanation import Explanation

    return [
        Reviewed(
            place, number, judged.seat, now, judged.played, judged.choices, judged.exact,
            judged.cost, judged.is_mistake, Explanation(now, judged),
        )
        for place, each in enumerate(rounds, 1)
        for number, now, judged in zip(count(1), each.history(), judge_round(each))
    ]  # fmt: skip
