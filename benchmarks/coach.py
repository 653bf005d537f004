"""Whether the coach is right. Run it as `python -m benchmarks.coach costs`, or `truth [ROUNDS]`."""

import sys

from cassino.lab.arena.intervals import mean_of
from tests.coach import truth
from tests.coach.playing_on import gains_of_the_better_moves


def costs(rounds: int = 200) -> None:
    for name in ("random", "builder", "sampler"):
        claimed, gained = zip(*gains_of_the_better_moves(name, range(rounds)), strict=True)
        mean, low, high = mean_of(gained)
        print(
            f"{name}: {len(claimed)} mistakes in {40 * rounds} moves, said to cost "
            f"{mean_of(claimed).mean:.2f}; really {mean:.2f} ({low:.2f} to {high:.2f})",
            flush=True,
        )


def sentences(rounds: int = 200) -> None:
    cases = [case for seed in range(rounds) for case in truth.positions(seed)]
    cases += truth.rare()
    seen, false = truth.check(cases)
    for pattern in sorted(truth.CHECKS, key=lambda pattern: -seen[pattern]):
        print(f"{seen[pattern]:6} {pattern.pattern}")
    print(*false, sep="\n")
    print(f"{len(cases)} positions, {seen.total()} sentences, {len(false)} false")
    sys.exit(bool(false))


if __name__ == "__main__":
    {"costs": costs, "truth": sentences}[sys.argv[1]](*map(int, sys.argv[2:]))
