"""Two-player last deals, and their values by brute force over the library's full move list."""

import random
from dataclasses import replace

import cassino
from tests.strategies import random_rules


def ending(seed, cards, rules=None):
    """A round from its last deal, when the hands hold this many cards between them."""
    rng = random.Random(seed)
    rules = rules or (random_rules(rng) if seed % 2 else cassino.Rules())
    totals = [rng.randrange(rules.target) for _ in range(2)]
    now, bot = cassino.Round.deal(rules, seed=seed), cassino.bot("builder")
    while now.stock or sum(map(len, now.hands)) > cards:
        now = now.play(bot.choose(now.view(now.turn)))
    return replace(now, totals=tuple(totals))


def value(now, seat):
    """The game's result for the seat, then its lead."""
    if now.is_over:
        score = now.score()
        result = 0 if score.winner is None else 1 if score.winner == seat else -1
        return result, score.points[seat] - score.points[1 - seat]
    best = max if now.turn == seat else min
    return best(value(now.play(move), seat) for move in now.legal_moves())
