"""The rules, a move and a count, in words."""
