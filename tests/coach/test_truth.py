"""`python -m benchmarks.coach truth` does the same over thousands of positions."""

from random import Random

import pytest

from cassino import Round
from cassino.coach.judging import judge
from cassino.coach.mistakes.explanation import Explanation
from tests.coach import truth
from tests.games import LESSONS
from tests.strategies import random_round


def case(position, move, rules="standard"):
    now = Round.parse(position, rules)
    return now, now.view(now.turn).check(move)


def explained(now, move):
    return Explanation(now, judge(now.view(now.turn), move))


def test_each_sentence_is_true_in_a_sample_of_positions_under_all_rules():
    cases = [each for seed in range(len(truth.RULES)) for each in [*truth.positions(seed)][3::5]]
    seen, false = truth.check([*cases, *truth.rare()])
    assert false == []
    assert len(seen) > 0.75 * len(truth.CHECKS)


def test_a_false_sentence_is_caught(monkeypatch):
    monkeypatch.setattr("cassino.coach.wording.percent", lambda chance: 99)
    assert truth.check([case("hands=3C,JC/KC,KD table=6D", "3C")])[1]


def test_a_solved_blunder_names_the_reply_and_the_points_that_change_hands():
    told = explained(*case(LESSONS["last-capture"].position, "KDxKH"))
    assert (told.kind, list(map(str, told.reply))) == ("last", ["9Hx9C", "3C"])
    assert str(told.words) == (
        "Their best answer: 9♥ takes 9♣. They make the last capture, and win 3 leftovers. They "
        "get most cards (3 points) instead of you. That costs 6 points. Better: 3♣ trails. You "
        "make the last capture, and win 3 leftovers. You end with 27 cards, not 24. With best "
        "play you score 6 to their 5."
    )


@pytest.mark.parametrize(
    ("lesson", "move", "kind"),
    [("when-to-build", "AS", "build"), ("spades", "8Hx3D+5C", "races"),
     ("dealer", "JC", "counting"), ("to-the-score", "9C+4D+5C=9", "score")],
)  # fmt: skip
def test_a_mistake_is_given_its_kind(lesson, move, kind):
    assert explained(*case(LESSONS[lesson].position, move)).kind == kind


def test_a_move_within_the_noise_is_called_no_mistake():
    position = "hands=KD,QD/2C,3C table=9C"
    told = [explained(*case(position, move)) for move in ("KD", "QD")]
    assert [each.kind for each in told] == [None, None]
    assert any("About as good was" in str(each.words) for each in told)


def test_the_words_do_not_depend_on_hidden_cards():
    for seed in range(12):
        now = Random(seed).choice(random_round(seed)[:30])
        other = now.view(now.turn).sample(Random(seed))
        judged = judge(now.view(now.turn), next(now.legal_moves()))._replace(is_mistake=True)
        assert Explanation(now, judged).words == Explanation(other, judged).words
