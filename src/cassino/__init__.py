"""Cassino, the fishing card game: its rules, its notation and its bots."""

from importlib import import_module
from typing import TYPE_CHECKING

from cassino.bots import Bot, analyse, bot, evaluate, solve
from cassino.coach.review import review
from cassino.rules.cards import Card
from cassino.rules.errors import AmbiguousMove, CassinoError, IllegalMove, NotationError, RulesError
from cassino.rules.game import Game
from cassino.rules.moves import Build, Move
from cassino.rules.options import Rules
from cassino.rules.round import Round
from cassino.rules.scoring import Score
from cassino.rules.view import View

__version__ = "0.1.0"

__all__ = [
    "AmbiguousMove",
    "Bot",
    "Build",
    "Card",
    "CassinoError",
    "Game",
    "IllegalMove",
    "Move",
    "NotationError",
    "Round",
    "Rules",
    "RulesError",
    "Score",
    "View",
    "analyse",
    "bot",
    "evaluate",
    "review",
    "solve",
]

if TYPE_CHECKING:
    from cassino import lab as lab
else:

    def __getattr__(name: str) -> object:
        """`cassino.lab` loads when it is first asked for."""
        if name == "lab":
            return import_module("cassino.lab")
        raise AttributeError(f"module 'cassino' has no attribute {name!r}")
