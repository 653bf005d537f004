"""The learned value of a position."""
