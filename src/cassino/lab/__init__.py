"""For measuring and training bots: the arena, self-play, and adapters for other libraries."""
