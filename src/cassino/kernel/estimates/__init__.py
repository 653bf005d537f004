"""Informed guesses at how a round and a game will end. None of this is a rule."""
