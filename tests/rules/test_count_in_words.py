import pytest

from cassino import Round
from cassino.rules.explain.count import note_on


@pytest.mark.parametrize(
    ("totals", "sweeps", "note"),
    [
        ("0/0", "1/1", "Every side swept, which cancels 1 sweep each."),
        ("9/0", "3/2", "Every side swept, which cancels 2 sweeps each."),
        ("10/0", "1/0", "No points, since sweeps stop scoring once a side has 10."),
        ("0/0", "1/0", ""),
    ],
)
def test_a_finnish_count_gives_the_true_cause_of_unscored_sweeps(totals, sweeps, note):
    now = Round.parse(f"hands=/ piles=AS/2C sweeps={sweeps} totals={totals}", "finnish")
    score = now.score()
    assert str(note_on(now.rules, score.lines[-1], score, now.totals, now.carry)) == note
