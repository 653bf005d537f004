"""A view as numbers from 0 to 1. Seats are counted clockwise from the viewer's own."""

from __future__ import annotations

from collections.abc import Sequence

from cassino.extras import need

need("numpy", "native")

import numpy as np
from numpy.typing import NDArray

from cassino.kernel.learning.layout import ACTIONS, START, TAKE
from cassino.kernel.learning.layout import SIZE as SIZE
from cassino.rules.view import View

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]


def observe(view: View, path: Sequence[int] = ()) -> Observation:
    """`path` is the actions of the viewer's own move so far."""
    numbers, players, me = np.zeros(SIZE, np.float32), view.players, view.seat or 0
    ones = [START["dealer"] + (view.dealer - me) % players]
    if view.last is not None:
        ones.append(START["last"] + (view.last - me) % players)
    sets = (view.hand, view.loose, view.unseen, path[:1], [a for a in path[1:] if a < TAKE])
    for block, cards in enumerate(sets):
        ones += [52 * block + card for card in cards]
    for place in range(players):
        seat = (me + place) % players
        start = START["piles"] + 52 * place
        ones += [start + card for card in view.piles[seat]]
        ones += [START["tops"] + card for card in view.piles[seat][-1:]]
        numbers[START["hand_sizes"] + place] = view.hand_sizes[seat] / 4
        numbers[START["sweeps"] + place] = view.sweeps[seat] / 24
    for build in view.builds:
        for card in build.cards:
            numbers[START["build_value"] + card] = build.value / 16
        ones.append(START["build_owner"] + 4 * (build.value - 1) + (build.owner - me) % players)
        numbers[START["build_single"] + build.value - 1] = build.is_single
    numbers[START["stock"]] = view.stock_size / 40
    numbers.put(ones, 1)
    return numbers


def mask_of(actions: Sequence[int]) -> Mask:
    mask = np.zeros(ACTIONS, np.int8)
    mask.put(actions, 1)
    return mask
