"""The nets that ship with the package, and their file format."""

from __future__ import annotations

import struct
import zipfile
from array import array
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from cassino.kernel import layout
from cassino.kernel.layout import Net
from cassino.rules.errors import CassinoError
from cassino.rules.options import STANDARD, Rules

VERSION = 1
FOLDER = Path(__file__).parent / "nets"
LAYERS = ("first", "second", "second_bias", "third")


@lru_cache(maxsize=64)
def net_for(rules: Rules, players: int) -> Net:
    """One net knows two-player `standard` well; the other knows every game a little."""
    plays_alike = replace(
        rules,
        target=21,
        finish="higher",
        majority="most",
        partners=True,
        tie_break="round",
        carry_ties=False,
    )
    return _shipped("standard" if players == 2 and plays_alike == STANDARD else "general")


@cache
def _shipped(name: str) -> Net:
    return load(FOLDER / f"{name}.npz")


def load(path: Path) -> Net:
    """From NumPy's format, with 16-bit floats. Play needs no NumPy, which a browser lacks."""
    net = layout.new(layout.NET)
    with zipfile.ZipFile(path) as file:

        def numbers(name: str) -> bytes:
            return file.read(f"{name}.npy").partition(b"\n")[2]  # the header is one line

        if int.from_bytes(numbers("version"), "little") != VERSION:
            raise CassinoError("bad_net", f"{path.name} is not a net of version {VERSION}.")
        for layer in LAYERS:
            halves = numbers(layer)
            floats = array("f")
            for row in struct.iter_unpack(f"<{layout.NARROW}e", halves):  # so that little is held
                floats.extend(row)
            memoryview(getattr(net, layer)).cast("B")[:] = floats.tobytes()
    return net
