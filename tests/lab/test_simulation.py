import subprocess
import sys

import numpy as np
import pytest

import cassino
from cassino import CassinoError, Round
from cassino.lab import simulate
from cassino.rules.deal import shuffled
from cassino.rules.variants import NAMED

SEATED = ["level8", "level4", "builder", "level6", "level2", "level9"]
GAMES = [
    *((name, 2) for name in NAMED),
    ("standard", 5),
    ("standard,build_for_partner=true", 4),
    ("standard,finish=claim,target=5", 3),
    ("draw", 6),
    ("south_african", 3),
]


@pytest.mark.parametrize(("rules", "players"), GAMES)
def test_every_move_is_the_one_that_the_bot_makes_from_its_view(rules, players):
    played = simulate(SEATED[:players], 34, rules=rules, seed=1)
    bots = list(map(cassino.bot, SEATED))
    for number in (0, 1, 33):
        end = played.round(number)
        assert end.is_over
        assert (end.score().points, end.dealer) == (played.points[number], (number - 1) % players)
        for before, move, *_ in end.steps():
            assert bots[before.turn].choose(before.view(before.turn)) == move


def test_levels_that_do_not_search_are_never_shown_a_view(monkeypatch):
    monkeypatch.delattr(Round, "view")
    assert len(simulate(["level8", "builder"], 100).points) == 100


def test_any_bot_can_play_and_meets_the_same_decks():
    def first(view):
        return next(view.legal_moves())

    played, again = (simulate([first, "random"], 3, seed=5) for _ in range(2))
    assert played.points == again.points
    for each in (played, simulate(["level9", "level1"], 3, seed=5)):
        dealt = Round.deal(deck=shuffled(each.rules.cards(2), 5, 2))
        assert each.round(2).history()[0] == dealt
        assert each.round(2).score().points == each.points[2]


def test_with_no_seed_one_is_chosen_that_repeats_it():
    played = simulate(["level1", "level2"], 20)
    assert simulate(["level1", "level2"], 20, seed=played.seed).points == played.points
    assert simulate(["level1", "level2"], 20).points != played.points


def test_numpys_numbers_will_do():
    played = simulate(["builder"] * 2, np.int64(5), seed=np.int64(1))
    assert played.round(np.argmax(played.points, axis=0)[0]).is_over


def test_progress_counts_the_rounds():
    told = []
    simulate(["builder"] * 2, 40, progress=lambda *counts: told.append(counts))
    assert told == [(done, 40) for done in range(1, 41)]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: simulate("level8", 5), "for each seat"),
        (lambda: simulate(["level8"], 5), "2 to 6 players"),
        (lambda: simulate(["level8", "levl3"], 5), "level3"),
        (lambda: simulate(["builder"] * 2, 0), "whole number from 1"),
        (lambda: simulate(["builder"] * 2, 5, seed="a"), "seed"),
        (lambda: simulate(["builder"] * 2, 5).round(5), "from 0 to 4"),
        (lambda: simulate(["builder", lambda view: "zz"], 5), "played"),
    ],
)
def test_a_slip_is_named(call, cause):
    with pytest.raises(CassinoError, match=cause):
        call()


def test_import_cassino_is_enough_to_reach_it():
    code = "import cassino; print(len(cassino.lab.simulate(['builder'] * 2, 3).points))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "3\n"
