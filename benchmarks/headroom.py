"""What a costlier search would gain against `sampler`, in two-player `standard`.

A match needs thousands of decks to show a tenth of a point. Here, at each of the expert's turns,
the costlier search chooses a move. A second run of it, on other worlds, says how much better that
is than the expert's. It shows where to look, and is no reason to accept a change: use a match.
"""

import argparse
import statistics
from collections.abc import Callable
from random import Random

import cassino
from cassino import Move, Round, View
from cassino.bots.analysis import Budget, Search
from cassino.bots.packed_view import WARY
from cassino.bots.styles import BEST, Style
from cassino.lab.arena.results import mean_of

Leads = dict[Move, float]

USUAL = BEST._replace(candidates=3, per_game=0)
AS_SAMPLER = USUAL._replace(manner=WARY._replace(glances=30, glance_share=1, temperature=0.06))
WORLDS, REPLIES, WORLDS_A_REPLY = 400, 24, 60

rng, sampler = Random(1226), cassino.bot("sampler", seed=1226)


def leads(view: View, worlds: int = WORLDS, style: Style = USUAL) -> Leads:
    found = Search(view, rng.getrandbits(64), Budget(worlds=worlds), style).analysis()
    return {choice.move: choice.lead for choice in found.choices}


def best(found: Leads) -> Move:
    return max(found, key=lambda move: found[move])


def knowing_the_opponent(view: View) -> Leads:
    """With the sampler's own way of choosing, both to read its hand and to foresee its replies."""
    return leads(view, style=AS_SAMPLER)


def searching_two_turns(view: View) -> Leads:
    """The seat's next move is searched too, from the view that it will have then."""
    found = leads(view)
    if len(view.hand) > 2:
        worlds = [view.sample(rng) for _ in range(REPLIES)]
        for move in [move for move in found if found[move] > found[best(found)] - 0.4]:
            found[move] += statistics.fmean(_gain_next_turn(now.play(move)) for now in worlds)
    return found


def _gain_next_turn(now: Round) -> float:
    view = now.play(sampler.choose(now.view(1))).view(0)
    by_net = Search(view, 0, Budget(worlds=1), USUAL).best_move()
    if (searched := best(leads(view, WORLDS_A_REPLY))) == by_net:
        return 0
    judged = leads(view, WORLDS_A_REPLY)
    return judged[searched] - judged[by_net]


def gain_in_a_round(costlier: Callable[[View], Leads], number: int) -> float:
    now, gain = Round.deal(seed=number, dealer=number % 2), 0.0
    while now.stock:  # the last deal is solved
        view = now.view(now.turn)
        move = best(leads(view)) if now.turn == 0 else sampler.choose(view)
        if now.turn == 0 and len(view.hand) > 1 and (other := best(costlier(view))) != move:
            judged = costlier(view)
            gain += judged[other] - judged[move]
        now = now.play(move)
    return gain


def main() -> None:
    ways = {way.__name__: way for way in (leads, knowing_the_opponent, searching_two_turns)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("search", choices=ways, help="`leads` is the usual one, so should gain 0")
    parser.add_argument("rounds", type=int)
    options = parser.parse_args()
    gains = [gain_in_a_round(ways[options.search], number) for number in range(options.rounds)]
    mean, low, high = mean_of(gains)
    print(f"{options.search}: {mean:+.2f} a round ({low:+.2f} to {high:+.2f})")


if __name__ == "__main__":
    main()
