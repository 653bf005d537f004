"""The rules library's speed, beside python-chess's. Needs `pip install chess`."""

import random
import subprocess
import sys
import time
from collections.abc import Callable

import chess

import cassino


def cassino_round(rng: random.Random) -> int:
    now = cassino.Round.deal(seed=rng.getrandbits(32))
    while not now.is_over:
        now = now.play(rng.choice(list(now.legal_moves())))
    return 48


def chess_game(rng: random.Random) -> int:
    """Stops at 350 moves, about a random game's length, and checks for no draw."""
    board = chess.Board()
    while len(board.move_stack) < 350 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return len(board.move_stack)


def moves_a_second(play: Callable[[random.Random], int], rng: random.Random) -> float:
    start, moves = time.process_time(), 0
    while time.process_time() - start < 0.1:
        moves += play(rng)
    return moves / (time.process_time() - start)


def sampling(move: int, rng: random.Random) -> float:
    """Microseconds for each of ten samples of a view."""
    played = cassino.lab.simulate(["level8"] * 2, 300, seed=1)
    views = [played.round(number).history()[move].view(0) for number in range(300)]
    start = time.process_time()
    samples = [view.sample(rng) for view in views for _ in range(10)]
    return 1e6 * (time.process_time() - start) / len(samples)


def main() -> None:
    rng = random.Random(1)
    # In short turns, so that a machine's changes of pace fall on both alike.
    runs = [
        (moves_a_second(cassino_round, rng), moves_a_second(chess_game, rng)) for _ in range(50)
    ]
    ours, theirs = (sum(side) / len(runs) for side in zip(*runs, strict=True))
    print(
        f"random play: {ours:,.0f} moves/s; python-chess {theirs:,.0f}; ratio {ours / theirs:.2f}"
    )
    print(f"a sample: {sampling(0, rng):.0f} µs at the first move, {sampling(42, rng):.0f} at 42")
    code = "import time; t = time.perf_counter(); import cassino; print(time.perf_counter() - t)"
    times = sorted(float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(5))
    print(f"import cassino: {1000 * times[2]:.0f} ms")


if __name__ == "__main__":
    main()
