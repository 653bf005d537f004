"""Questions about a position that are answered without listing its moves."""
