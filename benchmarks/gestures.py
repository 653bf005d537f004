"""How many taps and drags it takes to enter the expert's moves: python benchmarks/gestures.py

It asks what the page asks, and counts the shortest way to each move: some taps on table cards, then
a drop, then a button if the drop could mean more than one move, and another to leave cards behind.
"""

import sys
from collections import Counter
from itertools import combinations

import cassino
from cassino.rules.view import spot_of
from cassino.tables.views.choices import choices


def gestures(view: cassino.View, move: cassino.Move) -> int:
    spot, text = spot_of(view), str(move)
    pieces = sorted({spot.with_whole_builds([card]) for card in move.cards})
    least = 99
    for count in range(len(pieces) + 1):
        before = max(count, 1)  # the last piece is chosen by dropping the card on it
        for some in combinations(pieces, count) if before < least else ():
            found = choices(view, move.card, [card for piece in some for card in piece])
            if found["only" if some else "laid"] == text:
                least = before
            for offer in found["offers"]:
                if offer["move"] == text:
                    least = min(least, before + 1 + bool(offer["leaves"]))
    return least


def main(rules: str = "standard", rounds: int = 100) -> None:
    moves, total = Counter[str](), Counter[str]()
    for seed in range(rounds):
        now, expert = cassino.Round.deal(rules, 2, seed=seed), cassino.bot("expert", seed=seed)
        while now.turn is not None:
            view = now.view(now.turn)
            move = expert.choose(view)
            moves[move.kind] += 1
            total[move.kind] += gestures(view, move)
            now = now.play(move)
    print(f"{total.total() / moves.total():.2f} gestures a move, over {moves.total()} moves")
    for kind, count in moves.items():
        print(f"  {kind}: {total[kind] / count:.2f}, over {count}")


if __name__ == "__main__":
    main(*sys.argv[1:2])
