"""Lessons, puzzles and second tries."""
