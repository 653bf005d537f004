"""The two bots that all others are measured against. Their play must never change."""

from __future__ import annotations

from itertools import islice
from random import Random

from cassino.kernel.search.worth import SWEEP_WORTH, card_worths
from cassino.rules import capture, legal
from cassino.rules.moves import Move
from cassino.rules.queries.largest import best_capture, gain
from cassino.rules.view import View, spot_of


class RandomBot:
    """Picks uniformly among the legal moves; on a crowded table, among the first 1,000."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, view: View) -> Move:
        return self._rng.choice(list(islice(legal.moves(spot_of(view)), 1000)))


class GreedyBot:
    """Makes the capture of most worth, or else trails its card of least worth. Never builds."""

    def choose(self, view: View) -> Move:
        spot = spot_of(view)
        card_worth = card_worths(view.rules).__getitem__

        def capture_worth(move: Move) -> int:
            sweeps = capture.is_sweep(spot, spot.sort_out(move.cards))
            return card_worth(move.card) + gain(spot, move, card_worth) + SWEEP_WORTH * sweeps

        captures = [move for card in view.hand if (move := best_capture(spot, card, card_worth))]
        if captures:
            return min(captures, key=lambda move: (-capture_worth(move), str(move)))
        return Move(min(view.hand, key=lambda card: (card_worth(card), str(card))))
