"""The kernel beside the library and OpenSpiel's C++ hearts, and how long it takes to start."""

import os
import random
import subprocess
import sys
import tempfile
import time

import cassino
from cassino import Round, Rules
from cassino.lab import speed

START = """
import resource, cassino
cassino.bot("expert").choose(cassino.Round.deal(seed=1).view(0))
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
"""


def hearts_moves() -> float:
    """A search of one simulation is just its roll-outs. Unlike the kernel, they skip the deal."""
    import pyspiel  # only now: a child's peak memory starts from this process's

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


def searches(build: str) -> tuple[float, list[str]]:
    """Processor seconds for the expert's moves in three rounds, and those moves."""
    os.environ["CASSINO_KERNEL"], views = build, []
    for seed in range(3):
        now, player = Round.deal(seed=seed), cassino.bot("greedy")
        while not now.is_over:
            views.append(now.view(now.turn))
            now = now.play(player.choose(views[-1]))
    cassino.bot("expert", effort=1).choose(views[0])
    began = time.thread_time()
    moves = [str(cassino.bot("expert", seed=1, effort=100).choose(view)) for view in views]
    return time.thread_time() - began, moves


def main() -> None:
    for _ in range(3):
        with tempfile.TemporaryDirectory() as cache:
            print("new install:", start(cache))
            print("after that: ", start(cache))
    kernel, library = speed.kernel_rounds(Rules(), 2, 0), speed.library_rounds(Rules(), 2, 0)
    hearts = hearts_moves()
    print(f"kernel: {kernel:,.0f} rounds/s, {48 * kernel:,.0f} moves/s")
    print(f"{kernel / library:.0f} times the library, at {library:,.0f} rounds/s")
    print(f"{48 * kernel / hearts:.1f} times hearts, at {hearts:,.0f} moves/s")
    began = time.process_time()
    cassino.lab.simulate(["level8", "level7"], 10_000, seed=1)
    print(f"simulate: {10_000 / (time.process_time() - began):,.0f} rounds/s")
    for _ in range(3):
        (wasm, ours), (native, theirs) = searches("wasm"), searches("native")
        same = sum(one == other for one, other in zip(ours, theirs, strict=True))
        print(f"search: {native / wasm:.2f} of Numba's speed; {same} of {len(ours)} moves the same")


if __name__ == "__main__":
    main()
