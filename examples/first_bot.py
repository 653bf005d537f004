"""A whole bot. Try it: cassino arena examples/first_bot.py:Hoarder greedy"""

from itertools import islice

from cassino import Move, View


class Hoarder:
    """Goes for points and cards, and builds when no one else can hold the card to take it."""

    def choose(self, view: View) -> Move:
        def worth(move: Move) -> float:
            cards = sum(1 + 4 * view.rules.card_points(card) for card in (move.card, *move.cards))
            if move.kind == "build":
                takers = sum(card.rank == move.value for card in view.unseen)
                return cards * 0.8**takers
            return cards if move.kind == "capture" else -cards

        return max(islice(view.legal_moves(), 1000), key=worth)  # a crowded table has millions
