from itertools import count

import pytest

import cassino
from cassino.coach import review
from tests.endings import ending, value
from tests.games import played

pytestmark = pytest.mark.usefixtures("kernel")


def test_each_of_100_planted_blunders_is_flagged():
    planted = 0
    for seed in count():
        now = ending(seed, 4 + seed % 3, cassino.Rules(target=999 if seed % 2 else 21))
        values = {move: value(now.play(move), now.turn) for move in now.legal_moves()}
        best = max(values.values())
        for move in [move for move in values if best[1] - values[move][1] >= 2][:1]:
            assert review.judge(now.view(now.turn), move).is_mistake, (now, move)
            planted += 1
        if planted == 100:
            return


def test_under_2_percent_of_experts_moves_are_flagged():
    game, expert = (
        cassino.Game("standard,target=30", seed=2),
        cassino.bot("expert", seed=1, effort=400),
    )
    while game.winner is None:
        game.play(expert.choose(game.round.view(game.round.turn)))
    judged = [move for finished in game.rounds for move in review.judge_round(finished)]
    assert sum(move.is_mistake for move in judged) < 0.02 * len(judged)


def test_a_review_blames_the_worse_player_and_its_parts_add_up():
    game = played("standard,target=11", ("random", "expert"))
    judged = [review.judge_round(finished) for finished in game.rounds]
    story = review.review(game.rounds, judged, 0)
    assert story.lead == game.totals[0] - game.totals[1] == pytest.approx(story.play + story.luck)
    assert story.play < -3
    assert len(story.mistakes) == 5
    assert story.chances[-1][1] == (game.winner == 0)
