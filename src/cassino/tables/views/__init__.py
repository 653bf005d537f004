"""All that a player is ever shown. `shapes/` has the types."""
