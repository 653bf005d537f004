"""Moves, positions and games as text."""
