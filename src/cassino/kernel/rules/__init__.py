"""The rules on bit masks. Differential tests hold them to `cassino.rules`."""
