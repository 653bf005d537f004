"""To try a new net in the search, the bot is `benchmarks.nets:expert_with,net=FILE`."""

from pathlib import Path

from cassino.bots import weights
from cassino.bots.analysis import Budget
from cassino.bots.searching import ExpertBot
from cassino.bots.styles import BEST


def expert_with(net: str, seed: int | None = None, think: float = 0.1) -> ExpertBot:
    loaded = weights.load(Path(net))
    return ExpertBot(seed, Budget(seconds=think), BEST._replace(net=lambda *_: loaded))
