"""The kernel's records as NumPy sees them, which is how Numba takes them."""

from __future__ import annotations

import ctypes
from functools import cache
from typing import Any

import numpy as np

from cassino.kernel import layout
from cassino.kernel.layout import Array


@cache
def dtype_of(kind: Any) -> np.dtype[Any]:
    shape = []
    while issubclass(kind, ctypes.Array):
        shape.append(kind._length_)
        kind = kind._type_
    if issubclass(kind, ctypes.Structure):
        one = np.dtype([(field[0], dtype_of(field[1])) for field in kind._fields_], align=True)
    else:
        one = np.dtype(kind)
    return np.dtype((one, tuple(shape))) if shape else one


def as_numpy(record: Any) -> Any:
    """The same memory, not a copy."""
    return np.frombuffer(record, dtype_of(record.__class__))[0]


def records(kind: Any, count: int = 1) -> Array:
    return np.frombuffer(layout.new(kind * count), dtype_of(kind))
