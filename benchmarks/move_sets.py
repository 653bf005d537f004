"""What the search's move set costs.

cassino arena benchmarks/move_sets.py:WideSampler sampler --deals 2000 --seed 1226
"""

from cassino.bots.searching import SamplerBot
from cassino.kernel import layout


class WideSampler(SamplerBot):
    """Chooses its own move from the distinct list."""

    moves = layout.DISTINCT
