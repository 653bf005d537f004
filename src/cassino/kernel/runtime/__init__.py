"""Compiling the kernel, keeping it, loading it and passing data to it."""
