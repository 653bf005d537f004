"""Choosing a move from a view."""

from __future__ import annotations

import math
from typing import Protocol

from cassino.bots.simple import GreedyBot, RandomBot
from cassino.rules.errors import CassinoError, quote, suggest
from cassino.rules.moves import Move
from cassino.rules.view import View

# From weakest to strongest, with the names that players see.
LEVELS = {
    "random": "Playful",
    "greedy": "Beginner",
    "builder": "Casual",
    "sampler": "Strong",
    "expert": "Expert",
}
NEED_KERNEL = ("builder", "sampler", "expert")


class Bot(Protocol):
    """Anything that chooses a move from a view."""

    def choose(self, view: View) -> Move: ...


def bot(
    name: str, *, seed: int | None = None, think: float | None = None, effort: int | None = None
) -> Bot:
    """A built-in bot: random, greedy, builder, sampler or expert.

    `think` is the expert's seconds a move, 0.1 unless given. `effort` is a number of imagined
    worlds instead, for expert or sampler; with a seed, it repeats exactly. A bot that has no use
    for a setting ignores it.
    """
    check_name(name)
    if think is not None and not (isinstance(think, int | float) and 0 < think < math.inf):
        raise CassinoError("bad_setting", f"think is a number of seconds, not {quote(think)}.")
    if effort is not None and not (isinstance(effort, int) and 1 <= effort <= 1_000_000):
        raise CassinoError("bad_setting", f"effort is from 1 to 1000000, not {quote(effort)}.")
    if think is not None and effort is not None:
        raise CassinoError("bad_setting", "Give think or effort, not both.")
    if name not in NEED_KERNEL:
        return RandomBot(seed) if name == "random" else GreedyBot()
    from cassino.bots import searching  # `import cassino` must not load Numba

    if name == "builder":
        return searching.BuilderBot()
    if name == "sampler":
        return searching.SamplerBot(seed, effort)
    return searching.ExpertBot(seed, think, effort)


def check_name(name: str) -> None:
    if name not in LEVELS:
        raise CassinoError(
            "unknown_bot", f"There is no bot {quote(name)}. {suggest(str(name), LEVELS)}"
        )
