"""Whether the coach's mistakes are real. Run it as `python -m benchmarks.coach`."""

from cassino.lab.arena.results import mean_of
from tests.coach.playing_on import gains_of_the_better_moves

ROUNDS = 200

if __name__ == "__main__":
    for name in ("random", "builder", "sampler"):
        claimed, gained = zip(*gains_of_the_better_moves(name, range(ROUNDS)), strict=True)
        mean, low, high = mean_of(gained)
        print(
            f"{name}: {len(claimed)} mistakes in {40 * ROUNDS} moves, said to cost "
            f"{mean_of(claimed).mean:.2f}; really {mean:.2f} ({low:.2f} to {high:.2f})"
        )
