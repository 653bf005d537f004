"""The game, and the score sheet, in a terminal."""
