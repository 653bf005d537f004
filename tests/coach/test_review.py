import json
import random
from dataclasses import replace
from functools import reduce
from itertools import count

import pytest

import cassino
from cassino.bots.analysis import Budget, Search, finished
from cassino.bots.styles import QUICK
from cassino.coach import judging
from cassino.coach.judging import judge
from cassino.coach.mistakes.kinds import KINDS
from cassino.lab.arena.intervals import mean_of
from cassino.tables.views.coaching import story
from tests.cli.running import cassino as command
from tests.coach.playing_on import gains_of_the_better_moves
from tests.endings import ending, value
from tests.games import played


def test_each_of_100_planted_blunders_is_flagged():
    planted = 0
    for seed in count():
        now = ending(seed, 4 + seed % 3, cassino.Rules(target=999 if seed % 2 else 21))
        values = {move: value(now.play(move), now.turn) for move in now.legal_moves()}
        best = max(values.values())
        for move in [move for move in values if best[1] - values[move][1] >= 2][:1]:
            assert judge(now.view(now.turn), move).is_mistake, (now, move)
            planted += 1
        if planted == 100:
            return


def test_a_best_move_is_never_flagged_in_an_ending():
    for seed in range(60):
        now = ending(seed, 4 + seed % 3)
        values = {move: value(now.play(move), now.turn) for move in now.legal_moves()}
        for move in [move for move in values if values[move] == max(values.values())][:3]:
            assert judge(now.view(now.turn), move).cost == 0, (now, move)


def test_the_moves_called_better_do_better_when_another_bot_plays_on_with_the_real_cards(
    long_match,
):
    claimed, gained = zip(*gains_of_the_better_moves("random", range(25)), strict=True)
    assert mean_of(gained).low > mean_of(claimed).mean / 3 > 0


def test_a_stated_cost_is_no_more_than_a_second_look_agrees_to():
    """Against `builder`, whose moves do not mean what the search reads into them."""
    first, stated = [], []
    for now in played(bots=("builder", "builder"), moves=40).round.history()[:-1]:
        view = now.view(now.turn)
        move = cassino.bot("builder").choose(view)
        choices = Search(view, 0, judging.BUDGET, QUICK).analysis(also=[move]).choices
        first.append(judging.among(choices, now.turn, move, exact=False).cost)
        judged = judge(view, move)
        stated.append(judged.cost)
        assert judged.cost <= first[-1] + 1e-9
        assert judged.cost >= judging.MISTAKE or not judged.is_mistake
        assert judged.cost == judge(view, move, shown=5).cost
    assert 0 < sum(stated) < 0.85 * sum(first)


def test_a_second_look_that_runs_out_of_time_changes_no_lead():
    view = cassino.Round.deal(seed=1).view(0)
    found = Search(view, 0, judging.BUDGET, QUICK).analysis()
    hurried = Search(view, 0, Budget(seconds=0), QUICK)
    checked = finished(hurried.checking(found, [choice.move for choice in found.choices]))
    assert set(checked.choices) == set(found.choices)


def test_in_an_ending_the_luck_is_its_value_by_brute_force():
    """So the play is what the moves made of it."""
    spoilt = 0
    for seed in range(40):
        start = replace(ending(seed, 6, cassino.Rules(target=999)), totals=(0, 0), step=None)
        now, rng = start, random.Random(seed)
        while not now.is_over:
            now = now.play(rng.choice(list(now.legal_moves())))
        told = story([now], 0)
        assert told["luck"] == value(start, 0)[1]
        spoilt += told["play"] != 0
    assert spoilt > 5


def test_a_review_blames_the_worse_player():
    game = played("standard,target=31", ("random", "expert"))  # long enough for more than five
    told = story(game.rounds, 0)
    assert told["lead"] == game.totals[0] - game.totals[1]
    assert told["play"] < -3
    worst = sorted(m.cost for m in cassino.review(game) if m.seat == 0 and m.is_mistake)
    assert len(told["mistakes"]) == 5 < len(worst)
    assert round(worst[-1], 1) in [each["cost"] for each in told["mistakes"]]
    assert told["chances"][-1][1] == (game.winner == 0)


def given_up():
    """After ten moves."""
    game = played(moves=10)
    game.leave(game.turn)
    return game


def test_the_public_review_has_every_move_with_its_choices_and_their_lines():
    game = played(moves=10)
    reviewed = cassino.review(game)
    assert [each.move for each in reviewed] == [step.move for step in game.round.steps()]
    assert [each.position for each in reviewed] == game.round.history()[:-1]
    for each in reviewed:
        assert each.move in [choice.move for choice in each.choices]
        assert each.choices[0].line[0] == each.choices[0].move
        assert (each.kind in KINDS) == each.is_mistake
    with pytest.raises(cassino.CassinoError, match="Only a Game"):
        cassino.review(game.dumps())


def test_a_round_cut_short_is_reviewed_but_adds_nothing_to_the_lead():
    game = given_up()
    told = story([game.round], 0, result=game.result(0))
    assert (told["lead"], told["play"], told["luck"], told["chances"][-1]) == (0, 0, 0, (1, 0.0))


def test_the_command_gives_a_line_of_json_for_each_record_with_positions():
    games = [played("standard,target=1", ("random", "greedy")), given_up()]
    lines = command(
        "review", "-", "--json", "--seat", "0", typed="".join(game.dumps() for game in games)
    )
    whole, short = map(json.loads, lines.splitlines())
    assert [len(each["moves"]) for each in (whole, short)] == [24, 5]
    assert whole["seats"][0]["mistakes"][0]["kind"] in KINDS
    for move in whole["moves"][-3:]:
        now, best = cassino.Round.parse(move["position"], whole["rules"]), move["choices"][0]
        points = reduce(cassino.Round.play, best["line"], now).score().points
        assert (move["exact"], points[0] - points[1]) == (True, best["lead"])
