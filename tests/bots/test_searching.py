import random
from dataclasses import replace
from itertools import pairwise

import pytest

import cassino
from cassino import Round
from cassino.bots import LEVELS
from cassino.lab import arena, results
from cassino.rules.options import NAMED
from tests.endings import ending, value
from tests.games import played
from tests.strategies import crowded, random_round

pytestmark = pytest.mark.usefixtures("kernel")


@pytest.mark.parametrize("rules", NAMED)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_bot_plays_every_game(rules, players):
    seats = ("expert", "sampler", "builder", "expert")[:players]
    assert len(played(rules, seats, moves=48).rounds) == 1


def test_no_bot_peeks():
    for seed in range(25):
        rng = random.Random(seed)
        now = rng.choice(random_round(seed)[:30])
        other = now.view(now.turn).sample(rng)
        assert (other.hands, other.stock) != (now.hands, now.stock)
        for name in LEVELS:
            first, second = (
                cassino.bot(name, seed=1, effort=40).choose(each.view(now.turn))
                for each in (now, other)
            )
            assert first == second
            now.play(first)


def test_expert_solves_300_endings_as_brute_force_does():
    expert, mattered = cassino.bot("expert", seed=1, effort=10), 0
    for seed in range(300):
        now = ending(seed, 8 if seed % 10 == 0 else 5 + seed % 2)
        values = {move: value(now.play(move), now.turn) for move in now.legal_moves()}
        assert values[expert.choose(now.view(now.turn))] == max(values.values()), now
        mattered += len(set(values.values())) > 1
    assert mattered > 100


@pytest.mark.parametrize(
    "position",
    [
        "hands=AS,2H,8S,TD/5C,6C,8C,KH table=2S,3H,4C,QH",
        "hands=3D,9S,TD,QH/3S,4H,7D,KH table=2H,6H,TS,JS",
    ],
)
@pytest.mark.parametrize("finish", ["higher", "count_out"])
def test_on_20_points_expert_takes_the_sure_one_where_it_would_otherwise_build(position, finish):
    def chosen(totals):
        view = Round.parse(f"{position} totals={totals}", f"standard,finish={finish}").view(0)
        return cassino.bot("expert", seed=1, effort=300).choose(replace(view, stock_size=40))

    assert chosen("0/0").kind == "build"
    sure = chosen("20/5")
    assert sure.kind == "capture"
    assert any(map(cassino.Rules().card_points, (sure.card, *sure.cards)))


@pytest.mark.parametrize("name", ["builder", "sampler", "expert"])
@pytest.mark.parametrize("rules", ["standard", "royal"])
def test_a_crowded_table_gets_a_legal_move(name, rules):
    now = crowded(40, rules)
    assert now.play(cassino.bot(name, seed=1).choose(now.view(0))).turn == 1


def test_a_small_search_does_not_spoil_the_experts_play_with_partners():
    match = arena.Match("expert,effort=16", "greedy", "swedish", players=4, deals=100)
    assert results.mean_of(results.deck_leads(arena.run(match))).low > 0


def test_each_of_the_first_four_bots_beats_the_one_below():
    for weaker, stronger in pairwise(list(LEVELS)[:4]):
        pieces = arena.run(arena.Match(stronger, weaker, deals=50))
        assert results.mean_of(results.deck_leads(pieces)).low > 0
