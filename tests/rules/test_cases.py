import pytest

from cassino import IllegalMove, Round
from tests import cases


def texts(now):
    return sorted(map(str, now.legal_moves()))


@cases.each("examples")
def test_rulings(case):
    now = Round.parse(case["position"], case["rules"])
    for move in case["legal"]:
        assert move in texts(now)
        assert str(now.play(move).step.move) == move
    for move in case["illegal"]:
        assert move not in texts(now)
        with pytest.raises(IllegalMove):
            now.play(move)


@cases.each("moves")
def test_move_lists(case):
    now = Round.parse(case["position"], case["rules"])
    assert str(now) == case["position"]
    assert texts(now) == sorted(case["moves"])
    assert str(now.play(case["play"])) == case["after"]


@cases.each("scores")
def test_scores(case):
    assert list(Round.parse(case["position"], case["rules"]).score().points) == case["points"]


@cases.each("endings")
def test_endings(case):
    totals = " totals=" + "/".join(map(str, case["before"])) if "before" in case else ""
    now = Round.parse(case["position"] + totals, case["rules"])
    score = now.score()
    assert (list(score.totals), score.winner) == (case["after"], case["winner"])
    if "carry" in case:
        assert (str(now), list(score.carry)) == (case["position"], case["carry"])
    if "previous" in case:
        assert Round.parse(case["previous"], case["rules"]).play(case["play"]) == now


@cases.each("perft")
def test_perft(case):
    now = Round.deal(case["rules"], case["players"], deck=case["deck"])
    assert str(now) == case["position"]
    counts = [0] * len(case["counts"])

    def walk(now, depth):
        for move in now.legal_moves():
            counts[depth] += 1
            if depth + 1 < len(counts):
                walk(now.play(move), depth + 1)

    walk(now, 0)
    assert counts == case["counts"]
