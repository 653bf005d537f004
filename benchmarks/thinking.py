"""How the expert and the coach use their time."""

import random
import statistics
import time
from collections.abc import Callable
from typing import Any

import cassino
from cassino import Round, View
from cassino.coach.hints import hints
from cassino.rules.cards import DECK, cards_text
from cassino.rules.variants import NAMED
from cassino.tables.views.coaching import story
from tests.games import played


def timed(work: Callable[..., Any], *arguments: object) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def crowded(rng: random.Random) -> View:
    cards = rng.sample(DECK, 52)
    hands = f"{cards_text(cards[:4])}/{cards_text(cards[4:8])}"
    table = cards_text(cards[8 : 8 + rng.randint(12, 44)])
    return Round.parse(f"hands={hands} table={table}", rng.choice(["standard", "royal"])).view(0)


def self_play(rules: str, players: int, rounds: int) -> str:
    expert, times = cassino.bot("expert", seed=1), []
    for seed in range(rounds):
        now = Round.deal(rules, players, seed=seed)
        while now.turn is not None:
            seconds, move = timed(expert.choose, now.view(now.turn))
            now = now.play(move)
            times.append(1000 * seconds)
    return f"{rules}, {players}: mean {statistics.fmean(times):.0f} ms, slowest {max(times):.0f} ms"


def endings_solved(rounds: int) -> int:
    """Of last deals at their first move, where the search is deepest."""
    played = cassino.lab.simulate(["level8"] * 2, rounds, seed=1)
    deals = (played.round(number).history()[-9] for number in range(rounds))
    return sum(cassino.analyse(now.view(now.turn)).exact for now in deals)


def main() -> None:
    rng, hinting, reviews = random.Random(1), [], []
    for rules in NAMED:  # so that no time includes loading a net
        cassino.evaluate(Round.deal(rules).view(0))
    for rules, players in [("standard", 4), *((name, 2) for name in NAMED)]:
        print(self_play(rules, players, 40 if rules == "standard" else 5), flush=True)
    for settings in ({}, {"think": 0.1}):
        expert = cassino.bot("expert", seed=1, **settings)
        slowest = max(timed(expert.choose, crowded(rng))[0] for _ in range(100))
        print(f"slowest of 100 crowded tables, with {settings}: {1000 * slowest:.0f} ms")
    print(f"endings solved: {endings_solved(500)} of 500")
    for seed in range(3):
        game = played("standard", ("expert", "expert"), seed)
        turns = [now for ended in game.rounds for now in ended.history()[:-1:7]]
        hinting += [timed(hints, now.view(now.turn))[0] for now in turns]
        reviews.append(timed(story, game.rounds, 0)[0])
    print(f"slowest hint: {max(hinting):.2f} s; slowest review: {max(reviews):.1f} s")


if __name__ == "__main__":
    main()
