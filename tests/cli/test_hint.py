import functools
import json

import pytest

from cassino import Round, analyse
from tests.cli.running import cassino


def test_json_gives_the_whole_analysis_of_a_position_on_standard_input():
    now = Round.deal("royal", seed=3)
    asked = ("hint", "-", "--rules", "royal", "--effort", 40, "--threads", 2, "--json")
    found = json.loads(cassino(*asked, typed=f"{now}\n"))
    choices = analyse(now.view(0), effort=40, seed=0).choices
    assert (found["position"], found["exact"]) == (str(now), False)
    imagined = Round.parse(found["imagined"], found["rules"])
    assert imagined.view(0) == now.view(0)
    assert imagined.hands[1] != now.hands[1]
    for hint, choice in zip(found["hints"], choices, strict=True):
        assert hint["line"] == list(map(str, choice.line))
        assert (hint["lead"], hint["win"]) == pytest.approx((choice.lead, choice.win), abs=0.006)
        assert hint["after"] == str(imagined.play(hint["move"]))
        assert len(functools.reduce(Round.play, hint["line"], imagined).stock) == 32
