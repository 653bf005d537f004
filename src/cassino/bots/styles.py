"""The ways of searching: the expert's, and a review's."""

from __future__ import annotations

from typing import NamedTuple

from cassino.bots.packed_view import LEARNED, LOOSE, SHORT, WARY, Manner
from cassino.rules.view import View


class Style(NamedTuple):
    manner: Manner  # against a lone opponent
    candidates: int  # four times as many near the target, where a small, sure point may rank low
    per_game: float  # a won game is worth this many points of lead
    closing: int  # this near the target, little but the game matters

    def manner_for(self, view: View) -> Manner:
        if view.rules.deck == 40:
            return SHORT
        return self.manner if view.players == 2 else LOOSE


BEST = Style(WARY, candidates=8, per_game=60, closing=2)
QUICK = BEST._replace(manner=LEARNED, candidates=5)  # for a whole game's review
