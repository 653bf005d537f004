"""Train a linear policy against random play, by REINFORCE. Needs the `pettingzoo` extra.

python examples/train_policy.py
cassino arena examples/train_policy.py:trained random --deals 500
cassino play --bot examples/train_policy.py:trained
"""

import argparse

import numpy as np
from numpy.typing import NDArray

from cassino.lab import zoo
from cassino.lab.policy import PolicyBot

FILE = "policy.npy"
Numbers = NDArray[np.floating]


def trained(file: str = FILE) -> PolicyBot:
    weights = np.load(file)
    return PolicyBot(lambda observation, mask: int(chances(weights, observation, mask).argmax()))


def chances(weights: Numbers, observation: Numbers, mask: NDArray[np.int8]) -> Numbers:
    scores = np.where(mask, np.einsum("o,oa->a", observation, weights), -np.inf)
    odds: Numbers = np.exp(scores - scores.max())
    return odds / float(odds.sum())


def train(rounds: int, seed: int) -> Numbers:
    env, rng = zoo.env(), np.random.default_rng(seed)
    env.reset(seed=seed)
    size = env.observation_space("player_0")["observation"].shape[0]
    weights, usual = np.zeros((size, env.action_space("player_0").n)), 0.0
    for number in range(rounds):
        env.reset()
        learner, seen, surprises = env.agents[number % 2], [], []
        while not env.terminations[learner]:
            observation, mask = env.last()[0].values()
            action = rng.choice(mask.nonzero()[0])
            if env.agent_selection == learner and mask.sum() > 1:
                likely = chances(weights, observation, mask)
                action = rng.choice(len(likely), p=likely)
                seen.append(observation)
                surprises.append((np.arange(len(likely)) == action) - likely)
            env.step(action)
        # Make this round's choices likelier if it went better than usual, and rarer if worse.
        advantage = env.rewards[learner] - usual
        weights += 0.001 * advantage * np.einsum("so,sa->oa", seen, surprises)
        usual += 0.002 * advantage
        if (number + 1) % 2000 == 0:
            print(f"{number + 1} rounds: a lead of {usual:+.2f} while exploring")
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a policy and save it.")
    parser.add_argument("--rounds", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    np.save(FILE, train(options.rounds, options.seed))
