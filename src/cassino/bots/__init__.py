"""Choosing a move from a view."""

from __future__ import annotations

from typing import Protocol

from cassino.bots.simple import GreedyBot, RandomBot
from cassino.rules.errors import CassinoError, quote, suggest
from cassino.rules.moves import Move
from cassino.rules.view import View

NAMES = ("random", "greedy")


class Bot(Protocol):
    """Anything that chooses a move from a view."""

    def choose(self, view: View) -> Move: ...


def bot(name: str, *, seed: int | None = None) -> Bot:
    if name not in NAMES:
        raise CassinoError("unknown_bot", f"There is no bot {quote(name)}. {suggest(name, NAMES)}")
    return RandomBot(seed) if name == "random" else GreedyBot()
