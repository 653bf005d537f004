"""The rules library's speed, beside python-chess's. Needs `pip install chess`."""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress

import chess

import cassino
from cassino.rules.cards import DECK, cards_text
from cassino.rules.sums import tallies


def cassino_round(rng: random.Random) -> int:
    now = cassino.Round.deal(seed=rng.getrandbits(32))
    while not now.is_over:
        now = now.play(rng.choice(list(now.legal_moves())))
    return 48


def chess_game(rng: random.Random) -> int:
    """Stops at 100 moves, about a real game's length, and checks for no draw."""
    board = chess.Board()
    while len(board.move_stack) < 100 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return len(board.move_stack)


def moves_a_second(play: Callable[[random.Random], int], rng: random.Random) -> float:
    start, moves = time.process_time(), 0
    while time.process_time() - start < 1:
        moves += play(rng)
    return moves / (time.process_time() - start)


def cold_ms(work: Callable[..., object], *arguments: object) -> float:
    tallies.split.cache_clear()
    tallies.groups.cache_clear()
    start = time.perf_counter()
    with suppress(cassino.IllegalMove):
        work(*arguments)
    return 1000 * (time.perf_counter() - start)


def crowded(rules: str, rng: random.Random) -> None:
    """Half the captures total a multiple of the card's value, which no quick test can refuse."""
    check = first = greedy = 0.0
    for trial in range(300):
        cards = list(DECK if rules == "royal" else DECK[:40])
        card = rng.choice(cards[:4] + cards[24:])
        value = 14 if rules == "royal" and card.rank == 1 else card.rank
        cards.remove(card)
        cards.sort(key=lambda other: (other.rank > value, rng.random()))
        table = cards[: rng.randint(25, 40)]
        while trial % 2 and sum(other.rank for other in table) % value and len(table) > 25:
            table.pop()
        now = cassino.Round.parse(f"hands={card}/ table={cards_text(table)}", rules)
        check = max(check, cold_ms(now.play, f"{card}x{cards_text(table)}"))
        first = max(first, cold_ms(next, now.legal_moves()))
        if trial < 60:
            greedy = max(greedy, cold_ms(cassino.bot("greedy").choose, now.view(0)))
    print(f"{rules}, 25 to 40 table cards, slowest:")
    print(f"  check a capture {check:.1f} ms, first move {first:.1f} ms, greedy {greedy:.0f} ms")


def main() -> None:
    rng = random.Random(1)
    runs = [(moves_a_second(cassino_round, rng), moves_a_second(chess_game, rng)) for _ in range(5)]
    ours, theirs = (sum(side) / len(runs) for side in zip(*runs, strict=True))
    print(
        f"random play: {ours:,.0f} moves/s; python-chess {theirs:,.0f}; ratio {ours / theirs:.2f}"
    )
    crowded("standard", rng)
    crowded("royal", rng)
    code = "import time; t = time.perf_counter(); import cassino; print(time.perf_counter() - t)"
    times = sorted(float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(5))
    print(f"import cassino: {1000 * times[2]:.0f} ms")


if __name__ == "__main__":
    main()
