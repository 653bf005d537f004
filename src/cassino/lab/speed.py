"""Random rounds a second, in processor time on one core."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable
from itertools import islice
from random import Random

from cassino.kernel import layout
from cassino.kernel.runtime import pack
from cassino.kernel.runtime.load import kernel
from cassino.rules import deal
from cassino.rules.options import Rules
from cassino.rules.round import Round


def per_second(work: Callable[[], int], seconds: float = 0.4) -> float:
    """The median of five runs. `work` says how many things it did."""
    work()
    rates = []
    for _ in range(5):
        start, done = time.thread_time(), 0
        while (spent := time.thread_time() - start) < seconds:
            done += work()
        rates.append(done / spent)
    return statistics.median(rates)


def kernel_rounds(rules: Rules, players: int, seed: int) -> float:
    loaded, net = kernel(), layout.new(layout.NET)
    space = loaded.work()
    space.setup = pack.pack_setup(rules, players, deal.first_dealer(players), ())
    space.scratch.random = seed % 2**64

    def work() -> int:
        loaded.random_rounds(space, net, 2000)
        return 2000

    return per_second(work)


def library_rounds(rules: Rules, players: int, seed: int) -> float:
    rng = Random(seed)

    def work() -> int:
        now = Round.deal(rules, players, seed=rng.getrandbits(32))
        while not now.is_over:
            now = now.play(rng.choice(list(islice(now.legal_moves(), 1000))))
        return 1

    return per_second(work)
