import random
import sys
from itertools import pairwise

import pytest
from hypothesis import given

from cassino import IllegalMove, Round
from cassino.extras import need
from cassino.kernel.learning.layout import starts
from cassino.lab import observation, steps
from cassino.lab.policy import PolicyBot
from cassino.rules.view import spot_of
from tests.strategies import crowded, seeds, tangled


def ends(each, path=()):
    if path and path[-1] >= steps.TAKE:
        return [str(steps.move_of(each.spot, path))]
    assert each.after(path), "a dead end"
    return [move for action in each.after(path) for move in ends(each, (*path, action))]


@pytest.mark.parametrize("few", [steps.FEW, 0], ids=["listing", "asking"])
@given(seeds)
def test_every_legal_move_has_one_path_and_no_path_is_a_dead_end(few, seed):
    now = tangled(seed, most_loose=7)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(steps, "FEW", few)
        found = ends(steps.Steps(spot_of(now.view(0))))
    assert sorted(found) == sorted(map(str, now.legal_moves()))


@pytest.mark.parametrize("rules", ["standard", "royal"])
def test_a_policy_plays_a_crowded_table(rules):
    rng, now = random.Random(1), crowded(30, rules)
    bot = PolicyBot(lambda _, mask: rng.choice(mask.nonzero()[0][:3]))
    assert len(now.play(bot.choose(now.view(0))).loose) < 28


def test_a_policy_that_ignores_the_mask_is_told_so():
    with pytest.raises(IllegalMove, match="not one of"):
        PolicyBot(lambda *_: 69).choose(Round.deal(seed=1).view(0))


def test_an_observation_has_its_documented_layout():
    now = Round.parse(
        "hands=8C,KS/8D,2C table=3S,[8@0:2D,6S] piles=AC,AD/ turn=1 last=0 sweeps=1/0"
    )
    numbers = observation.observe(now.view(1), (4,))
    start = starts(2, False)
    ends = dict(pairwise(start))
    assert len(numbers) == 669

    def block(name):
        part = numbers[start[name] : start[ends[name]]]
        return {int(place): round(float(part[place]), 3) for place in part.nonzero()[0]}

    assert len(block("unseen")) == 45
    assert {name: block(name) for name in ends if name != "unseen"} == {
        "hand": {4: 1, 29: 1}, "loose": {11: 1}, "played": {4: 1}, "chosen": {},
        "piles": {52: 1, 53: 1}, "tops": {1: 1}, "build_value": {5: 0.5, 23: 0.5},
        "build_owner": {29: 1}, "build_single": {7: 1}, "hand_sizes": {0: 0.5, 1: 0.5},
        "sweeps": {1: 0.042}, "dealer": {0: 1}, "last": {1: 1}, "stock": {}, "depth": {},
    }  # fmt: skip


def test_the_new_games_have_longer_observations():
    assert len(observation.observe(Round.deal(players=5).view(0))) == 813
    now = Round.parse("hands=8C/8D table=[8@0:6S,2D] piles=AC,3C,AD/", "south_african")
    depths = observation.observe(now.view(0))[669:]
    assert {int(card): round(1 / depths[card]) for card in depths.nonzero()[0]} == {
        0: 3, 8: 2, 1: 1, 23: 2, 5: 1,
    }  # fmt: skip


def test_a_missing_extra_names_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    with pytest.raises(ImportError, match=r'pip install -e "\.\[openspiel\]"'):
        need("pyspiel", "openspiel")
