"""All that a player is ever shown. `shapes.py` has the types."""
