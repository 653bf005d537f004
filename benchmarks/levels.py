"""Each level's lead over the one below under every named set, and the time that a move takes.

Each deck is played from both sides. For speed, level 9 solves no endings here, and 10 is left out.
"""

import argparse
import statistics
import time
from itertools import pairwise

import cassino
from cassino.bots.levels import LEVELS, Level
from cassino.bots.searching import LevelBot
from cassino.lab.arena.intervals import mean_of
from cassino.rules.scoring import lead_of
from cassino.rules.variants import NAMED


def gap(rules: cassino.Rules, players: int, lower: Level, higher: Level, decks: int) -> str:
    pair, leads = [LevelBot(each._replace(solves=False)) for each in (higher, lower)], []
    for side in range(2):
        seated = [pair[seat % 2 != side] for seat in range(players)]
        played = cassino.lab.simulate(seated, decks, rules=rules, seed=1225)
        leads.append([lead_of(rules, points, side) for points in played.points])
    found = mean_of(list(map(statistics.fmean, zip(*leads, strict=True))))
    return f"{found.mean:+.2f}±{(found.high or 0) - found.mean:.2f}"


def timing(level: str) -> str:
    bot, times = cassino.bot(level), []
    for seed in range(10):
        now = cassino.Round.deal(seed=seed)
        while now.turn is not None:
            start = time.perf_counter()
            move = bot.choose(now.view(now.turn))
            times.append(1000 * (time.perf_counter() - start))
            now = now.play(move)
    return f"{level}: {statistics.fmean(times[1:]):.1f} ms a move, {max(times[1:]):.0f} at most"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=4000)
    decks = parser.parse_args().decks
    print(*map(timing, LEVELS), sep="\n")
    for name, players in [*((name, 2) for name in NAMED), ("standard", 4)]:
        rules, pairs = cassino.Rules.parse(name), pairwise(list(LEVELS.values())[:9])
        print(name, players, *(gap(rules, players, *two, decks) for two in pairs), flush=True)


if __name__ == "__main__":
    main()
