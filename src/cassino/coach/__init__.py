"""Hints, reviews, lessons and puzzles: numbers into words."""
