"""For measuring and training bots: simulation, the arena, self-play, and others' interfaces."""

from cassino.lab.simulation import simulate

__all__ = ["simulate"]
