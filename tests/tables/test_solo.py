"""The daily deal, and challenges."""

from datetime import date

import pytest

from cassino import CassinoError, Round, bot
from cassino.service import solo, study
from tests.games import played

DAY = date(2026, 3, 1)


@pytest.mark.parametrize(
    ("rules", "named"), [("standard",) * 2, ("finnish,points_big=3", "finnish")]
)
def test_a_days_deal_never_changes_and_hides_the_other_hand(rules, named):
    view = solo.daily(DAY, rules=rules)["view"]
    assert view["hand"] == list(map(str, Round.deal(seed=20260301, dealer=1).hands[0]))
    assert view["rules"] == named
    assert not any(each["hands"] for each in (view, *(e["board"] for e in view["events"])))
    with pytest.raises(CassinoError, match="until a round is finished"):
        solo.daily_study(DAY)


def test_taking_the_first_capture_is_graded_far_below_good_play():
    def first_capture(view):
        return min(
            view.legal_moves(), key=lambda move: ("capture", "trail", "build").index(move.kind)
        )

    def grades(choose, day):
        now, moves = Round.deal(seed=20260300 + day, dealer=1), []
        while now.turn is not None:
            moves.append(choose(now.view(0)))
            now = now.play(moves[-1])
            now = now.play(bot("builder").choose(now.view(1)))
        found = solo.daily_study(date(2026, 3, day), tuple(map(str, moves)))
        return study.study_marks(found["rules"], **found["rounds"][0])["grades"][0]

    script, good = (
        [*grades(way, 1), *grades(way, 2)] for way in (first_capture, bot("level9").choose)
    )
    assert (len(script), sum(script) <= 17, sum(good) >= 22) == (12, True, True)


@pytest.mark.parametrize(
    "bots", [("greedy", "random"), ("level10", "greedy", "level10", "level10")]
)
def test_the_senders_own_moves_get_the_senders_result_whatever_the_bots_luck(bots):
    ended, seat = played(bots=bots, moves=48).rounds[0], bots.index("greedy")
    seated = tuple(None if name == "greedy" else name for name in bots)
    deal = "standard", str(ended.history()[0]), seated, tuple(str(s.move) for s in ended.steps())
    own = tuple(str(step.move) for step in ended.steps() if step.before.turn == seat)
    assert solo.challenge(*deal)["view"]["hand"] == list(map(str, ended.history()[0].hands[seat]))
    assert solo.challenge(*deal, own)["view"]["rounds"][0]["points"] == ended.score().points


@pytest.mark.parametrize("seated", [(None, None), ("level1", "level1"), (None, "mine"), (None,)])
def test_a_challenge_is_for_one_player_and_built_in_bots(seated):
    with pytest.raises(CassinoError, match="one player against the computer"):
        solo.challenge("standard", str(Round.deal(seed=1)), seated)
