"""From 19-19 in `dominican`, where 10♦ wins: what the expert expects, and how often it then wins.

Two experts play. Each turn counts under where its move leaves 10♦. A move that leaves it on the
table is rare, so from there the game is played on many times, with the hidden cards dealt anew at
the end of a deal, where that is fair.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean

import cassino
from cassino import Round
from cassino.lab.arena.intervals import mean_of
from cassino.rules.cards import BIG_CASINO

AGAIN = 20

rng = Random(1226)


def turns(now: Round) -> Iterator[tuple[Round, Round, float]]:
    """Until 10♦ is won: the round before a move and after it, and the chance that was expected."""
    while now.turn is not None and winner(now) is None:
        best = cassino.analyse(now.view(now.turn), seed=rng.getrandbits(32)).choices[0]
        yield now, (now := now.play(best.move)), best.win


def winner(now: Round) -> int | None:
    return next((seat for seat, pile in enumerate(now.piles) if BIG_CASINO in pile), None)


def played_on(now: Round) -> int | None:
    return winner([now, *(after for _, after, _ in turns(now))][-1])


def place(before: Round, after: Round) -> str:
    on_table = BIG_CASINO in after.loose or any(BIG_CASINO in b.cards for b in after.builds)
    if not on_table:
        return "in its hand" if BIG_CASINO in before.hands[before.turn or 0] else "unseen"
    return "on the table" if len(after.stock) == len(before.stock) else "left for the next deal"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    rows: dict[tuple[str, str], dict[int, list[tuple[float, float]]]] = defaultdict(dict)
    for game in range(parser.parse_args().games):
        played = list(turns(Round.deal("dominican", seed=game, totals=(19, 19))))
        for before, after, expected in played[:-1]:
            seat, where, results = before.turn, place(before, after), [winner(played[-1][1])]
            if where == "left for the next deal":
                worlds = (before.view(seat).sample(rng) for _ in range(AGAIN))
                results = [played_on(world.play(after.steps()[-1].move)) for world in worlds]
            row = rows[where, "dealer" if seat == before.dealer else "other"]
            row.setdefault(game, []).append((expected, fmean(each == seat for each in results)))
    for (where, who), games in sorted(rows.items()):
        pairs = [pair for game in games.values() for pair in game]
        expected, won = map(fmean, zip(*pairs, strict=True))
        size = len(pairs) / len(games)
        gap = mean_of([sum(a - b for a, b in game) / size for game in games.values()])
        print(
            f"{where}, {who}: expects {expected:.1%}, wins {won:.1%} "
            f"± {(gap.high or 0) - gap.mean:.1%}, in {len(games)} games"
        )


if __name__ == "__main__":
    main()
