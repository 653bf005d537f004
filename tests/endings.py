"""Two-player last deals, and their values by brute force over the library's full move list."""

import random
from dataclasses import replace

import cassino
from cassino.rules import scoring
from tests.strategies import random_rules


def ending(seed, cards, rules=None):
    """A round from its last deal, when the hands hold this many cards between them."""
    rng = random.Random(seed)
    rules = rules or (random_rules(rng) if seed % 2 else cassino.Rules())
    totals = [rng.randrange(rules.target) for _ in range(2)]
    now, bot = cassino.Round.deal(replace(rules, target=999), seed=seed), cassino.bot("builder")
    while now.stock or sum(map(len, now.hands)) > cards:
        now = now.play(bot.choose(now.view(now.turn)))
    if rules.finish == "claim":  # each side is a few points short of claiming
        hauls = scoring.hauls_of(rules, now.piles, now.sweeps, now.last)
        rules = replace(rules, target=99, sweep_limit=0)
        sure = scoring.sure_totals(rules, hauls, (0, 0), now.carry)
        totals = [99 - points - rng.randint(1, 4) for points in sure]
    return replace(now, rules=rules, totals=tuple(totals))


def value(now, seat, low=(-2, 0), high=(2, 0)):
    """The game's result for the seat, then its lead. Past the bounds, it stops looking."""
    if now.is_over:
        score = now.score()
        result = 0 if score.winner is None else 1 if score.winner == seat else -1
        return result, scoring.lead_of(now.rules, score.points, seat)
    for move in sorted(now.legal_moves(), key=lambda move: -len(move.cards)):
        found = value(now.play(move), seat, low, high)
        low, high = (max(low, found), high) if now.turn == seat else (low, min(high, found))
        if low >= high:
            break
    return low if now.turn == seat else high
