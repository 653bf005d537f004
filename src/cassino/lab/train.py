"""Train a net by self-play: `python -m cassino.lab.train standard FILE`.

The same seed gives the same net on the same kind of processor. An interrupted run goes on from its
checkpoint.
"""

from __future__ import annotations

import argparse
import os
import time
from pathlib import Path

import numpy as np

from cassino.bots import weights
from cassino.kernel import layout
from cassino.kernel.layout import Array, Net
from cassino.kernel.net import features
from cassino.kernel.runtime import pack
from cassino.kernel.runtime.records import as_numpy, records
from cassino.lab.training import contrast, selfplay
from cassino.rules.options import Rules
from cassino.rules.variants import NAMED

STEPS = 200
FIRST_RATE, LAST_RATE = 1e-3, 5e-6

GAMES = {
    "standard": [("standard", 2)],
    "general": [
        *((name, players) for name in NAMED for players in (2, 2, 3, 4)),
        *(("standard", players) for players in (3, 4, 4)),
        ("standard,partners=false", 4),
        ("standard,must_capture=false", 2),
    ],
}


def new_net(seed: int) -> Net:
    rng, net = np.random.default_rng(seed), records(layout.NET)[0]
    net["first"][: features.USED] = rng.normal(0, 0.06, (features.USED, layout.WIDE))
    net["second"] = rng.normal(0, (2 / layout.WIDE) ** 0.5, net["second"].shape)
    net["third"] = np.resize([0.2, -0.2], layout.NARROW)
    return net


def save(net: Net, path: Path) -> None:
    layers = {layer: net[layer].astype("<f2") for layer in weights.LAYERS}
    with path.open("wb") as file:
        np.savez_compressed(file, version=weights.VERSION, **layers)


def setups_for(kind: str) -> Array:
    setups = records(layout.SETUP, len(GAMES[kind]))
    for index, (rules, players) in enumerate(GAMES[kind]):
        setups[index] = as_numpy(pack.pack_setup(Rules.parse(rules), players, 0, ()))
    return setups


def train(kind: str, out: Path, rounds: int, seed: int, refine: Path | None) -> None:
    net, done = as_numpy(weights.load(refine)) if refine else new_net(seed), 0
    checkpoint, run = out.with_suffix(".checkpoint.npz"), repr((kind, rounds, seed, refine))
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            if saved["run"] == run:
                net.base[0], done = saved["net"], int(saved["done"])
    scratch, mind, question = (
        records(part)[0] for part in (layout.SCRATCH, layout.MIND, layout.QUESTION)
    )
    states, lists = records(layout.STATE, 5), records(layout.MOVE_LIST)
    memories = records(selfplay.MEMORY, selfplay.MOST_MEMORIES)
    table = (setups_for(kind), states, scratch, lists, net, mind)
    start, share = time.monotonic(), max(1, rounds // STEPS)
    for step in range(done, STEPS):
        scratch["random"] = np.random.default_rng([seed, step]).integers(1 << 63)
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - step / STEPS) ** 2
        if refine:
            error = contrast.learn(*table, memories, question, share, rate)
        else:
            error = selfplay.learn(*table, memories, share, rate)
        np.savez(checkpoint.with_suffix(".new.npz"), run=run, net=net, done=step + 1)
        os.replace(checkpoint.with_suffix(".new.npz"), checkpoint)
        if (step + 1) % 20 == 0:
            scratch["random"] = seed
            lead = selfplay.lead_over_builder(*table, min(rounds // 10 + 1, 20_000))
            progress = f"{step + 1}/{STEPS}, {(time.monotonic() - start) / 60:.1f} min"
            print(f"{progress}: error {error:.3f}, {lead:+.2f} over builder", flush=True)
    save(net, out)
    checkpoint.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m cassino.lab.train", description=__doc__)
    parser.add_argument("kind", choices=GAMES)
    parser.add_argument("file", type=Path)
    parser.add_argument("--rounds", type=int, default=4_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--refine", type=Path, metavar="NET", help="the second stage, from NET")
    options = parser.parse_args()
    if options.rounds < 1 or options.seed < 0:
        parser.error("--rounds is 1 or more, and --seed is 0 or more.")
    if not options.file.parent.is_dir() or (options.refine and not options.refine.is_file()):
        parser.error("FILE must be in a folder that exists, and NET must be a file.")
    train(options.kind, options.file, options.rounds, options.seed, options.refine)


if __name__ == "__main__":
    main()
