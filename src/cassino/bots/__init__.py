"""Analysing a view, and choosing a move."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Protocol

from cassino.bots.levels import EXPERTS, LEVELS, level_of
from cassino.bots.simple import GreedyBot, RandomBot
from cassino.rules.errors import CassinoError, quote, suggest
from cassino.rules.moves import Move
from cassino.rules.round import Round
from cassino.rules.view import View, spot_of
from cassino.words import Text, say

if TYPE_CHECKING:
    from cassino.bots.analysis import Analysis, Budget

# From weakest to strongest, with the titles that players see.
BASELINES = {
    "random": say("Playful"),
    "greedy": say("Beginner"),
    "builder": say("Casual"),
    "sampler": say("Strong"),
    "expert": say("Expert"),
}
BUILT_IN = BASELINES | {
    name: say("Level {number}", number=number) for number, name in enumerate(LEVELS, 1)
}
SEARCHING = ("builder", "sampler", "expert", *LEVELS)  # those that need the kernel
MOST_THREADS = 64


class Bot(Protocol):
    """Anything that chooses a move from a view."""

    def choose(self, view: View) -> Move: ...


def title_of(name: str | None) -> Text:
    """What players see under a built-in bot's name. A baseline goes by its peer's."""
    return BUILT_IN.get(level_of(name), "")


def name_for(text: str) -> str:
    """A bot's name, from that or from the level that players see: `sampler` for `Strong`."""
    from cassino.words.languages import put  # `import cassino` stays quick

    titles = {
        shown.casefold(): name
        for name, title in BUILT_IN.items()
        for shown in (str(title), put(title))
    }
    return titles.get(text.casefold(), text.lower())


def bot(
    name: str, *, seed: int | None = None, think: float | None = None, effort: int | None = None
) -> Bot:
    """A built-in bot: level1 to level10, or random, greedy, builder, sampler or expert.

    The expert makes a fixed effort, unless it is given `think`, in seconds a move, or `effort`, a
    number of imagined worlds, which sampler takes too. With a seed and no `think`, it repeats
    exactly. A bot that has no use for a setting ignores it.
    """
    if name not in BUILT_IN:
        words = say(
            "There is no bot {given}. {advice}",
            given=quote(name),
            advice=suggest(str(name), BUILT_IN),
        )
        raise CassinoError("unknown_bot", words)
    _check_limits(think, effort)
    if name not in SEARCHING:
        return RandomBot(seed) if name == "random" else GreedyBot()
    from cassino.bots import searching  # `import cassino` stays quick

    if name == "builder":
        return searching.BuilderBot()
    if name == "sampler":
        return searching.SamplerBot(seed, effort)
    if name in EXPERTS:
        return searching.ExpertBot(seed, _budget(think, effort))
    return searching.LevelBot(LEVELS[name])


def analyse(
    view: View,
    *,
    think: float | None = None,
    effort: int | None = None,
    seed: int | None = None,
    threads: int = 1,
) -> Analysis:
    """The promising moves of the seat to move, the best first.

    The settings are those of `bot`. With the same ones, a new expert plays the first choice. An
    `effort` with a seed gives the same answer on any number of `threads`.
    """
    _check_view(view)
    _check_limits(think, effort)
    if not (isinstance(threads, int) and 1 <= threads <= MOST_THREADS):
        words = say(
            "threads is from 1 to {most}, not {given}.", most=MOST_THREADS, given=quote(threads)
        )
        raise CassinoError("bad_setting", words)
    from cassino.bots import searching

    budget = _budget(think, effort)._replace(threads=threads)
    return searching.ExpertBot(seed, budget).search(view).analysis()


def evaluate(view: View) -> dict[Move, float]:
    """The promising moves, the best first, each with the lead that the net expects at sight."""
    _check_view(view)
    from cassino.bots import analysis

    return analysis.evaluate(view)


def solve(now: Round) -> Analysis:
    """Every legal move and its exact value, if both sides saw all hands and the stock.

    It refuses a round with more than 16 cards still to be played, or more than 12 loose ones.
    """
    if not isinstance(now, Round):
        raise CassinoError("not_a_round", say("solve takes a Round, with its hands open."))
    from cassino.bots import analysis

    return analysis.solve(now)


def _check_view(view: View) -> None:
    if not isinstance(view, View):
        raise CassinoError("not_a_view", say("Give a View, like now.view(now.turn)."))
    spot_of(view)  # refuse before waiting for the kernel


def _budget(think: float | None, effort: int | None) -> Budget:
    from cassino.bots.analysis import AT_A_TABLE, Budget

    return Budget(worlds=effort) if effort else Budget(seconds=think) if think else AT_A_TABLE


def _check_limits(think: float | None, effort: int | None) -> None:
    if think is not None and not (isinstance(think, int | float) and 0 < think < math.inf):
        raise CassinoError(
            "bad_setting", say("think is a number of seconds, not {given}.", given=quote(think))
        )
    if effort is not None and not (isinstance(effort, int) and 1 <= effort <= 1_000_000):
        raise CassinoError(
            "bad_setting", say("effort is from 1 to 1000000, not {given}.", given=quote(effort))
        )
    if think is not None and effort is not None:
        raise CassinoError("bad_setting", say("Give think or effort, not both."))
