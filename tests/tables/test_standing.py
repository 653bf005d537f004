"""The points and races that a board shows in mid-round."""

import pytest

from cassino import Round
from cassino.rules.explain.catalogue import RULE_SETS
from cassino.tables.views.board import board, count, hide_spade_race
from cassino.tables.views.events import move_events
from cassino.tables.views.naming import naming
from cassino.tables.views.round_view import round_view
from tests.games import played


@pytest.mark.parametrize("rules", RULE_SETS)
def test_points_so_far_are_never_more_than_the_count_gives(rules):
    for finished in played(rules, moves=150).rounds:
        lines = finished.score().lines
        sweeps = [line for line in lines if line.item == "sweep"]
        for now in finished.history():
            shown = board(now, None)
            for side, points in enumerate(shown["points"]):
                cancelled = sum(line.counts[side] - line.points[side] for line in sweeps)
                assert points <= finished.score().points[side] + cancelled
        undecided = ("cards", "spades", "last")
        for side, points in enumerate(board(finished, None)["points"]):
            sure = sum(line.points[side] for line in lines if line.item not in undecided)
            assert points == sure + sum(race["points"][side] for race in shown["races"])


@pytest.mark.parametrize(
    ("rules", "totals", "points"),
    [("standard", "0/0", [3, 0]), ("dominican", "18/0", [0, 0]), ("dominican", "19/0", [2, 0])],
)
def test_a_dominican_side_is_shown_only_what_it_needs(rules, totals, points):
    now = Round.parse(f"hands=TD,2C/KS,KD table=9C,AH,QS totals={totals}", rules)
    assert board(now.play("TDx9C+AH"), None)["points"] == points


def test_a_pile_that_can_be_stolen_wins_nothing_yet():
    finished = played("bundles").rounds[0]
    shown = board(finished.history()[-2], None)
    assert ([race["item"] for race in shown["races"]], shown["points"]) == (["cards"], [0, 0])
    assert max(shown["races"][0]["counts"]) >= 27


def test_the_fewest_points_win_a_round_of_laisto():
    shown = count(played("laisto", moves=48).rounds[0])
    assert shown["points"][shown["best"]] < shown["points"][1 - shown["best"]]


def test_leftovers_score_when_they_are_handed_over():
    after = Round.parse("hands=5C/ table=5D,AH", "standard").play("5Cx5D")
    events = move_events(after, {"ply": 1, "round": 1}, 0, ["North", "South"])
    assert [event["board"]["points"] for event in events] == [[0, 0], [1, 0]]


def test_a_hidden_spade_race_is_not_given_away_by_its_point():
    now = played(moves=48).rounds[0]
    view = round_view(now, 0, naming(now.rules, ["North", "South"]), 48, [])
    shown = sum(view["points"])
    hide_spade_race(view)
    assert (sum(view["points"]), sum(board(now, 0)["points"])) == (shown - 1, shown)
