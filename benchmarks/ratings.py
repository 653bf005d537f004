"""Whether ratings put the built-in bots in their order, and how many games that takes.

Each pair plays some real games. Then many clubs are simulated, which draw from those results.
"""

import argparse
import random
import statistics
from itertools import combinations

import cassino
from cassino.bots import BASELINES
from cassino.storage.ratings import Skill, updated

BOTS, CLUBS, MARKS = list(BASELINES), 400, (10, 20, 50, 100, 200, 400)


def stronger_wins(weaker: str, stronger: str, seed: int, effort: int) -> bool:
    game = cassino.Game(seed=seed, dealer=seed % 2)
    seated = [
        cassino.bot(n, seed=seed, effort=effort if n == "expert" else None)
        for n in (weaker, stronger)
    ]
    while (turn := game.turn) is not None:
        game.play(seated[turn].choose(game.round.view(turn)))
    return game.winner == 1


def club(shares: dict[tuple[int, int], float], rng: random.Random) -> tuple[list[list[int]], int]:
    """The ratings when each has played about so many games, and when the middle one settled."""
    skills, games, found, settled = [Skill()] * len(BOTS), [0] * len(BOTS), [], 0
    for mark in MARKS:
        while sum(games) < mark * len(BOTS):
            pair = rng.choice(list(shares))
            ranks = [1, 0] if rng.random() < shares[pair] else [0, 1]
            before = [skills[each] for each in pair]
            for seat, each in enumerate(pair):
                skills[each], games[each] = updated(before, [0, 1], ranks, seat), games[each] + 1
                if each == len(BOTS) // 2 and skills[each].provisional:
                    settled = games[each] + 1
        found.append([skill.rating for skill in skills])
    return found, settled


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="real ones, for each pair")
    parser.add_argument("--effort", type=int, default=200, help="the expert's")
    options, shares, rng = parser.parse_args(), {}, random.Random(1)
    for low, high in combinations(range(len(BOTS)), 2):
        wins = (
            stronger_wins(BOTS[low], BOTS[high], n, options.effort) for n in range(options.games)
        )
        shares[low, high] = statistics.mean(wins)
        print(f"{BOTS[high]} beats {BOTS[low]}: {shares[low, high]:.0%}", flush=True)
    clubs = [club(shares, rng) for _ in range(CLUBS)]
    for place, mark in enumerate(MARKS):
        ratings = [found[place] for found, _ in clubs]
        in_order = statistics.mean(each == sorted(set(each)) for each in ratings)
        usual = [round(statistics.median(each)) for each in zip(*ratings, strict=True)]
        print(f"{mark} games each: in order in {in_order:.0%} of clubs; median ratings {usual}")
    print(
        f"{BOTS[len(BOTS) // 2]} settles after {statistics.median(s for _, s in clubs):.0f} games"
    )


if __name__ == "__main__":
    main()
