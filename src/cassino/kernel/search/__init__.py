"""Choosing moves: by worth, in imagined worlds, and exactly."""
