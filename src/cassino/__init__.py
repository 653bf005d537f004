"""Cassino, the fishing card game: its rules, its notation and its bots."""

from cassino.bots import Bot, analyse, bot, solve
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
    "review",
    "solve",
]
