"""How the expert and the coach use their time."""

import math
import random
import time
from collections.abc import Callable
from typing import Any

import cassino
from cassino import Round, View
from cassino.bots import analysis, endings
from cassino.bots.packed_view import WARY, PackedView
from cassino.coach.hints import hints
from cassino.rules.cards import DECK, cards_text
from cassino.tables.views.coaching import story

THINK = 0.1


def timed(work: Callable[..., Any], *arguments: object) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def crowded(rng: random.Random) -> View:
    cards = rng.sample(DECK, 52)
    hands = f"{cards_text(cards[:4])}/{cards_text(cards[4:8])}"
    table = cards_text(cards[8 : 8 + rng.randint(12, 44)])
    return Round.parse(f"hands={hands} table={table}", rng.choice(["standard", "royal"])).view(0)


def endings_solved(rounds: int) -> float:
    """Of last deals at their first move, where the search is deepest."""
    quick, solved = cassino.bot("expert", seed=1, effort=20), 0
    for seed in range(rounds):
        now = Round.deal(seed=seed)
        while now.stock:
            now = now.play(quick.choose(now.view(now.turn)))
        packed = PackedView(now.view(now.turn), 0, WARY)
        deadline = time.perf_counter() + analysis.SOLVING_SHARE * THINK
        solved += endings.best_move(packed, deadline, math.inf) is not None
    return solved / rounds


def main() -> None:
    expert, rng = cassino.bot("expert", seed=1, think=THINK), random.Random(1)
    expert.choose(Round.deal(seed=0).view(0))
    usual, forced, hinting, reviews = [], [], [], []
    for seed in range(3):
        game = cassino.Game(seed=seed)
        while game.winner is None:
            view = game.round.view(game.round.turn)
            seconds, move = timed(expert.choose, view)
            (usual if len(list(view.legal_moves())) > 1 else forced).append(seconds)
            if len(view.moves) % 7 == 0:
                hinting.append(timed(hints, view)[0])
            game.play(move)
        reviews.append(timed(story, game.rounds, 0)[0])
    crowd = [timed(expert.choose, crowded(rng))[0] for _ in range(100)]
    print(
        f"think={THINK}, slowest move: {max(usual):.3f} s in self-play, {max(crowd):.3f} s crowded"
    )
    print(f"slowest forced move: {1000 * max(forced):.1f} ms")
    print(f"endings solved in time: {endings_solved(500):.1%} of 500")
    print(f"slowest hint: {max(hinting):.2f} s; slowest review: {max(reviews):.1f} s")


if __name__ == "__main__":
    main()
