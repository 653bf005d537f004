"""What lessons, puzzles and second tries have in common: a position, and a judge of moves."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from cassino.rules.moves import Move
from cassino.rules.round import Round
from cassino.words import Text, Words


class Verdict(NamedTuple):
    right: bool
    text: Text
    done: bool = False
    replies: tuple[Move, ...] = ()  # the other seat's moves that follow


class Exercise(Protocol):
    @property
    def title(self) -> Words: ...

    @property
    def start(self) -> Round: ...

    def prompt(self, now: Round) -> Words:
        """What the player is asked to do now."""

    def judge(self, now: Round, move: Move) -> Verdict:
        """The answer to a legal move."""
