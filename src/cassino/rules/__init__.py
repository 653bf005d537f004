"""The rules of Cassino, on the standard library alone."""
