"""The rules again, on bit masks, with search. Importing this package loads no Numba."""
