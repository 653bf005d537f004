"""The rule book, on the standard library alone. Start at `capture`, `build` and `trail`."""
