"""Train a small net to beat `greedy`, then enter it in the arena.

.venv/bin/pip install -e ".[gymnasium]"
python examples/train_policy.py
cassino arena examples/train_policy.py:trained greedy builder --deals 500
cassino play --bot examples/train_policy.py:trained
"""

import argparse
import os

os.environ.setdefault(
    "OPENBLAS_NUM_THREADS", "1"
)  # on a busy machine, more only wait on each other

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cassino import Card, Rules
from cassino.lab.arena import tournament
from cassino.lab.policy import PolicyBot

FILE = "policy.npz"
GAMES, STEPS, BATCH, HIDDEN = 1024, 16, 1024, 128
DISCOUNT, SMOOTHING, RATE, ENTROPY = 0.95, 0.7, 0.004, 0.01
Numbers = NDArray[np.float32]

CARDS = [Card(number) for number in range(52)]
WORTH = np.array([Rules().card_points(c) + 0.3 + 0.2 * (c.suit == "S") for c in CARDS], np.float32)
RANKS = np.eye(13, dtype=np.float32).repeat(4, axis=0)  # each card's rank
# The net scores ranks as well as actions, so what it learns of one 8 holds for the others.
SPREAD = np.vstack([np.eye(70), np.pad(RANKS.T, ((0, 0), (0, 18)))]).astype(np.float32)


def features(seen: Numbers) -> Numbers:
    """From the observations that docs/research.md describes, with cards counted by rank."""
    counts = (seen[:, :260].reshape(-1, 52) @ RANKS).reshape(-1, 65)
    builds = seen[:, 572:636].reshape(-1, 16, 4)[:, :10, :2].reshape(-1, 20)
    prizes = seen[:, :104][:, np.tile(WORTH > 1, 2)]
    held, loose = counts[:, :13], counts[:, 13:26]
    parts = [counts[:, :26], counts[:, 26:39] / 4, counts[:, 39:], builds, prizes, held * loose > 0]
    return np.hstack([*parts, seen[:, 636:646], seen[:, 652:654], seen[:, 668:]], dtype=np.float32)


def haul(seen: Numbers) -> Numbers:
    """Roughly, the lead so far. Learning from its changes is far quicker than from the end's."""
    return (seen[:, 260:312] - seen[:, 312:364]) @ WORTH


def think(net: list[Numbers], x: Numbers, masks: NDArray[np.int8]) -> list[Numbers]:
    """Each layer's output; the last two are the chance of each action, and the value to come."""
    first = np.maximum(x @ net[0] + net[1], 0)
    second = np.maximum(first @ net[2] + net[3], 0)
    out = second @ net[4] + net[5]
    scores = out[:, 1:] @ SPREAD - np.float32(1000) * (1 - masks)
    odds = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -30))
    return [first, second, odds / odds.sum(1, keepdims=True), out[:, 0]]


def gradients(net: list[Numbers], *batch: NDArray) -> list[Numbers]:  # type: ignore[type-arg]
    """Of the loss of proximal policy optimization."""
    x, masks, actions, old, advantage, target = batch
    first, second, chances, value = think(net, x, masks)
    rows, logs = np.arange(len(x)), np.log(chances)
    ratio = chances[rows, actions] / old
    push = advantage * ratio * np.where(advantage > 0, ratio < 1.2, ratio > 0.8)
    scores = chances * (push[:, None] + ENTROPY * (logs - (chances * logs).sum(1, keepdims=True)))
    scores[rows, actions] -= push
    slope, found = np.column_stack([0.3 * (value - target), scores @ SPREAD.T]) / len(x), []
    for below, weights in ((second, net[4]), (first, net[2])):
        found += [slope.sum(0), below.T @ slope]
        slope = slope @ weights.T * (below > 0)
    return [x.T @ slope, slope.sum(0), *found[::-1]]


def train(rounds: int, seed: int) -> list[Numbers]:
    envs = gymnasium.make_vec("cassino.lab.gym:Cassino-v0", GAMES, opponent="greedy")
    (seen, info), rng = envs.reset(seed=seed), np.random.default_rng(seed)
    sizes, net = [features(seen).shape[1], HIDDEN, HIDDEN, 1 + len(SPREAD)], []
    for inputs, outputs, scale in zip(sizes, sizes[1:], (0.2, 0.1, 0.01), strict=False):
        net += [scale * rng.standard_normal((inputs, outputs), np.float32)]
        net += [np.zeros(outputs, np.float32)]
    means, squares = [0 * each for each in net], [0 * each for each in net]
    leads: list[float] = []
    while (done := len(leads) / rounds) < 1:
        steps = []
        for _ in range(STEPS):
            x, masks, before = features(seen), info["action_mask"], haul(seen)
            *_, chances, value = think(net, x, masks)
            actions = (chances * masks / (rng.standard_exponential(masks.shape) + 1e-9)).argmax(1)
            seen, lead, ended, _, info = envs.step(actions)
            chance = chances[np.arange(GAMES), actions]
            steps.append((x, masks, actions, chance, value, haul(seen) - before, ~ended))
            leads += lead[ended].tolist()
        x, masks, actions, chance, value, gain, goes_on = map(np.array, zip(*steps, strict=True))
        advantage, later = 0 * value, 0 * value[0]
        after = think(net, features(seen), info["action_mask"])[-1]
        for n in reversed(range(STEPS)):
            later = gain[n] - value[n] + DISCOUNT * goes_on[n] * (after + SMOOTHING * later)
            advantage[n], after = later.astype(np.float32), value[n]
        real = masks.any(2)  # the others only began a new round
        played = [a[real] for a in (x, masks, actions, chance, advantage, value + advantage)]
        for rows in np.array_split(rng.permutation(real.sum()), GAMES * STEPS // BATCH):
            slopes = gradients(net, *(each[rows] for each in played))
            for weights, slope, mean, square in zip(net, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)  # Adam
                square += 0.01 * (slope**2 + 1e-12 - square)
                weights -= RATE * (1 - done) * mean / np.sqrt(square)
        if int(10 * len(leads) / rounds) > int(10 * done):
            print(f"{len(leads)} rounds: a lead of {np.mean(leads[-5000:]):+.2f} while exploring")
    return net


def trained(file: str = FILE) -> PolicyBot:
    net = list(np.load(file).values())
    return PolicyBot(
        lambda seen, mask: int(think(net, features(seen[None]), mask[None])[2].argmax())
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a policy, save it and measure it.")
    parser.add_argument("--rounds", type=int, default=300_000)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    np.savez(FILE, *train(options.rounds, options.seed))
    print(tournament({"trained": trained(), "greedy": "greedy"}, deals=options.deals))
