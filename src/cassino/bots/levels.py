"""The ten levels: how each one plays, and how strong that makes it."""

from __future__ import annotations

from typing import NamedTuple


class Habits(NamedTuple):
    """`layout.HABITS` explains each field."""

    forgets: float = 0
    haste: float = 0
    overlooks: float = 0
    a_card: float = 0
    a_spade: float = 0
    a_build: float = 0


class Level(NamedTuple):
    lead: float  # a round, over the level below, as measured in docs/bots.md
    habits: Habits = Habits()
    solves: bool = False  # a two-player last deal


# The dials fall together, so that the order holds under rules in which some of them do nothing.
LEVELS = {
    "level1": Level(0, Habits(1, 0.88, 0.42)),
    "level2": Level(0.74, Habits(1, 0.74, 0.29, a_card=4)),
    "level3": Level(0.58, Habits(1, 0.66, 0.22, a_spade=8)),
    "level4": Level(0.67, Habits(1, 0.62, 0.17, a_build=0.25)),
    "level5": Level(0.68, Habits(1, 0.4, 0.025)),
    "level6": Level(0.63, Habits(0.6)),
    "level7": Level(0.55, Habits(0.16)),
    "level8": Level(0.51, Habits(0.03)),
    "level9": Level(0.62, solves=True),
    "level10": Level(0.57),  # the expert
}
EXPERTS = ("expert", "level10")
# The highest level that each baseline is a match for.
PEERS = {"greedy": "level1", "builder": "level4", "sampler": "level8", "expert": "level10"}


def level_of(bot: str | None) -> str:
    """A baseline counts as its peer. Any other bot is itself."""
    return PEERS.get(bot or "", bot or "")
