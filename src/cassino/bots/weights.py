"""The nets that ship with the package, and their file format."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from cassino.kernel import layout, pack
from cassino.kernel.layout import Net
from cassino.rules.errors import CassinoError
from cassino.rules.options import STANDARD, Rules

VERSION = 1
FOLDER = Path(__file__).parent / "nets"
_LAYERS = ("first", "second", "second_bias", "third")


def net_for(rules: Rules, players: int) -> Net:
    """One net knows two-player `standard` well; the other knows every game a little."""
    plays_alike = replace(rules, target=21, finish="higher", majority="most", partners=True)
    return _shipped("standard" if players == 2 and plays_alike == STANDARD else "general")


@cache
def _shipped(name: str) -> Net:
    return load(FOLDER / f"{name}.npz")


def load(path: Path) -> Net:
    net = pack.records(layout.NET)[0]
    with np.load(path) as file:
        if file["version"] != VERSION:
            raise CassinoError("bad_net", f"{path.name} is not a net of version {VERSION}.")
        for layer in _LAYERS:
            net[layer] = file[layer]
    return net


def save(net: Net, path: Path) -> None:
    layers = {layer: net[layer].astype(np.float16) for layer in _LAYERS}
    with path.open("wb") as file:
        np.savez_compressed(file, version=VERSION, **layers)
