"""The kernel beside the library and OpenSpiel's C++ hearts, and how long it takes to start."""

import os
import random
import subprocess
import sys
import tempfile
import time

import pyspiel

from cassino import Rules
from cassino.lab import speed

START = """
import resource, cassino
cassino.bot("expert", effort=1).choose(cassino.Round.deal(seed=1).view(0))
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
"""


def hearts_moves() -> float:
    """A search of one simulation is just its roll-outs. Unlike the kernel, they skip the deal."""
    game, rollouts = pyspiel.load_game("hearts", {"pass_cards": False}), 2000
    state, rng = game.new_initial_state(), random.Random(1)
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, 1, 1000, False, 1, False)

    def work() -> int:
        assert bot.mcts_search(state).explore_count == 1
        return rollouts * 52

    return speed.per_second(work)


def start(cache: str) -> str:
    began = time.perf_counter()
    command, settings = [sys.executable, "-c", START], os.environ | {"CASSINO_CACHE": cache}
    megabytes = int(subprocess.check_output(command, env=settings))
    return f"{time.perf_counter() - began:.2f} s to the first move, {megabytes} MB at most"


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:  # first, while this process is small
        print("cold:", start(cache))
        for _ in range(3):
            print("warm:", start(cache))
    kernel, library = speed.kernel_rounds(Rules(), 2, 0), speed.library_rounds(Rules(), 2, 0)
    hearts = hearts_moves()
    print(f"kernel: {kernel:,.0f} rounds/s, {48 * kernel:,.0f} moves/s")
    print(f"{kernel / library:.0f} times the library, at {library:,.0f} rounds/s")
    print(f"{48 * kernel / hearts:.1f} times hearts, at {hearts:,.0f} moves/s")


if __name__ == "__main__":
    main()
