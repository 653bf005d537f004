"""The environments beside PettingZoo's hold'em; with a number of decks, ISMCTS against expert.

Needs `pip install rlcard pygame`.
"""

import random
import sys
import time
from typing import Any

import gymnasium
import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import cassino
from cassino.lab import speed, spiel, zoo  # noqa: F401  (spiel registers the game)
from cassino.lab.arena import intervals
from cassino.lab.steps import TAKE, path_of
from cassino.rules.view import spot_of

THINK = 0.1


def steps_a_second(env: Any) -> float:
    rng = random.Random(1)

    def episode() -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            seen, _, over, cut, _ = env.last()
            env.step(None if over or cut else rng.choice(seen["action_mask"].nonzero()[0]))
            steps += 1
        return steps

    return speed.per_second(episode, 1)


def vector_steps_a_second(**settings: Any) -> tuple[float, float]:
    """Real choices only, made at random: inside `step` alone, and with the choosing too."""
    envs, rng = (
        gymnasium.make_vec("cassino.lab.gym:Cassino-v0", 1024, **settings),
        np.random.default_rng(1),
    )
    masks, rates = envs.reset(seed=1)[1]["action_mask"], []
    for _ in range(5):
        began, inside, steps = time.thread_time(), 0.0, 0
        while (spent := time.thread_time() - began) < 1:
            actions = (rng.random(masks.shape, np.float32) * masks).argmax(1)
            steps += masks.any(1).sum()  # not those that only begin a new round
            start = time.thread_time()
            masks = envs.step(actions)[4]["action_mask"]
            inside += time.thread_time() - start
        rates.append((steps / inside, steps / spent))
    return tuple(np.median(rates, axis=0))


class Searcher:
    """ISMCTS counts simulations, not seconds. It is given what the expert's time would buy, spread
    over the real choices in a move, and the count is corrected as it goes."""

    def __init__(self, game: Any) -> None:
        rng = np.random.RandomState(1)
        self._bot = ismcts.ISMCTSBot(
            game, mcts.RandomRolloutEvaluator(1, rng), 6.0, 2, random_state=rng
        )
        self.seconds, self.moves, self.simulations, self._searches = 0.0, 0, 0, 0

    def move(self, state: Any) -> None:
        action, began = 0, time.process_time()
        searched = self._searches
        while action < TAKE:
            action, *others = state.legal_actions()
            if others:
                rate = self.simulations / self.seconds if self.seconds else 100
                choices = self._searches / self.moves if self.moves else 2
                self._bot._max_simulations = max(2, round(THINK * rate / choices))
                self.simulations += self._bot._max_simulations
                self._searches += 1
                action = self._bot.step(state)
            state.apply_action(action)
        self.seconds += time.process_time() - began
        self.moves += self._searches > searched


def match(decks: int) -> None:
    game = pyspiel.load_game("python_cassino")
    searcher, expert, leads = Searcher(game), cassino.bot("expert", seed=1, think=THINK), []
    for number in range(decks):
        lead = 0.0
        for seat in (0, 1):
            state, deck = game.new_initial_state(), random.Random(number).sample(range(52), 52)
            while not state.is_terminal():
                if state.is_chance_node():
                    state.apply_action(deck.pop())
                elif state.current_player() == seat:
                    view = state.view(seat)
                    for action in path_of(spot_of(view), expert.choose(view)):
                        state.apply_action(action)
                else:
                    searcher.move(state)
            lead += state.returns()[seat] / 2
        leads.append(lead)
    mean, low, high = intervals.mean_of(leads)
    print(f"expert leads ISMCTS by {mean:+.2f} (95%: {low:+.2f} to {high:+.2f}) on {decks} decks")
    each = searcher.seconds / searcher.moves, searcher.simulations / searcher.moves
    print("ISMCTS used {:.3f} s and {:.0f} simulations for each unforced move".format(*each))


def main() -> None:
    if len(sys.argv) > 1:
        return match(int(sys.argv[1]))
    from pettingzoo.classic import texas_holdem_v4

    ours, theirs = steps_a_second(zoo.env()), steps_a_second(texas_holdem_v4.env())
    print(f"PettingZoo: {ours:,.0f} steps/s; texas_holdem_v4 {theirs:,.0f}")
    others = [{"opponent": "random"}, {"opponent": "builder"}, {"players": 4}, {"rules": "laisto"}]
    for settings in ({"opponent": "greedy"}, *others):
        alone, whole = vector_steps_a_second(**settings)
        print(
            f"Gymnasium, {settings}: {whole:,.0f} steps/s, {whole / theirs:.0f} times hold'em; "
            f"{alone:,.0f} without the choosing"
        )
    return None


if __name__ == "__main__":
    main()
