"""The ways of searching: the expert's, and a review's."""

from __future__ import annotations

from typing import NamedTuple

from cassino.bots.packed_view import LEARNED, LOOSE, SHORT, WARY, Manner
from cassino.rules.view import View


class Style(NamedTuple):
    manner: Manner  # against a lone opponent
    candidates: int  # four times as many near the target, where a small, sure point may rank low

    def manner_for(self, view: View) -> Manner:
        if has_long_hands(view):
            return SHORT
        return self.manner if view.players == 2 else LOOSE


BEST = Style(WARY, candidates=8)
QUICK = Style(LEARNED, candidates=5)  # for a whole game's review


def has_long_hands(view: View) -> bool:
    return view.rules.hand_size(view.players) > 5
