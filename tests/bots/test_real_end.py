"""Bots play for what wins the game under the rules in force."""

import pytest

import cassino
from cassino import Round
from cassino.lab.arena import match

STOCK = "stock=7C,7D,7H,9C,9D,9H,QC,QD"


@pytest.mark.parametrize("name", ["greedy", "builder", "sampler", "expert"])
@pytest.mark.parametrize(
    ("rules", "position", "move"),
    [
        ("dominican", "hands=TC,2C/KH,KD table=TD,AS,AH totals=19/10", "TCxTD"),
        ("finish=claim", "hands=AC,8C/KH,KD table=AH,3S,5S,8S,4S,4H,KC totals=19/20", None),
        ("laisto", "hands=8C,4D/KH,KD table=AS,7S,KC", "4D"),
    ],
)
def test_it_plays_for_the_real_end(name, rules, position, move):
    now = Round.parse(f"{position} {STOCK}", rules)
    chosen = cassino.bot(name, seed=1, effort=200).choose(now.view(0))
    assert str(chosen) == move if move else now.play(chosen).score().winner == 0


@pytest.mark.parametrize("name", ["greedy", "builder", "expert,effort=16"])
def test_it_loses_points_better_than_chance(name):
    pieces = match.run(match.Match(name, "random", "laisto", deals=50))
    assert sum(lead for piece in pieces for lead in piece.leads) > 50
