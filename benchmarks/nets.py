"""Each net against the one that `expert1` has for the same game, with no search on either side."""

from pathlib import Path

from cassino import Rules
from cassino.bots import weights
from cassino.bots.analysis import Budget
from cassino.bots.searching import ExpertBot
from cassino.bots.styles import BEST
from cassino.kernel import layout
from cassino.kernel.runtime import pack
from cassino.kernel.runtime.records import as_numpy, records
from cassino.lab.arena.results import mean_of
from cassino.lab.training.rounds import lead_over
from cassino.rules.variants import NAMED

BLOCKS, DECKS = 20, 250


def expert_with(net: str, seed: int | None = None, think: float = 0.1) -> ExpertBot:
    """To try a new net in the search, the bot is `benchmarks.nets:expert_with,net=FILE`."""
    loaded = weights.load(Path(net))
    return ExpertBot(seed, Budget(seconds=think), BEST._replace(net=lambda *_: loaded))


def main() -> None:
    work, setups = records(layout.WORK)[0], records(layout.SETUP)
    work["scratch"]["random"] = 1226
    for name in NAMED:
        rules, cells = Rules.parse(name), []
        for players in (2, 3, 4) if name == "standard" else (2,):
            setups[0] = as_numpy(pack.pack_setup(rules, players, 0, ()))
            nets = [as_numpy(of(rules, players)) for of in (weights.net_for, weights.first_net_for)]
            found = mean_of([lead_over(setups, work, *nets, DECKS, False) for _ in range(BLOCKS)])
            cells.append(f"{players}: {found.mean:+.2f} ± {(found.high or 0) - found.mean:.2f}")
        print(name, *cells, sep="  ", flush=True)


if __name__ == "__main__":
    main()
