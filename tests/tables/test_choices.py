import pytest

from cassino import Card, Game, Round, Rules
from cassino.rules.cards import parse_cards
from cassino.tables.actions import new_table
from cassino.tables.views.board import rule_facts
from cassino.tables.views.choices import choices


@pytest.mark.parametrize(("cards", "total"), [("8D 6S", "8 + 6 = 14"), ("8D 6S AD", "")])
def test_the_running_sum_never_contradicts_a_legal_move(cards, total):
    view = Round.parse("hands=AC/KS table=8D,6S,AD", "royal").view(0)
    found = choices(view, Card.parse("AC"), parse_cards(cards))
    assert (str(found["actions"][0]["label"]), found["total"]) == ("Take", total)


def seated(record):
    return [
        seat.bot for seat in new_table.from_record(Game.loads(record), "p", None).seats.values()
    ]


def test_a_record_says_which_bots_sat_whatever_anyone_is_called():
    game = Game(players=4, names=["Casual", "Expert", "Strong", "West"])
    game.bots = ("greedy", None, "mine.py:Bot", None)
    assert seated(game.dumps()) == ["greedy", None, "builder", "builder"]


def test_a_version_1_record_tells_its_bots_by_their_names():
    text = Game(players=3, names=["Beginner 1", "Casual Visitor", "Strong"]).dumps()
    assert seated(text.replace("record 3", "record 1")) == ["greedy", None, "sampler"]


def test_the_ribbon_gives_all_that_a_card_scores():
    points = rule_facts(Rules.parse("spade"), 2, 0)["card_points"]
    assert [points[Card.parse(card)] for card in ("JS", "2S", "AS", "3S", "TD", "3H")] == [
        2,
        2,
        2,
        1,
        2,
        0,
    ]
