import pytest

from cassino import Card, Game, Round
from cassino.rules.cards import parse_cards
from cassino.tables import openings
from cassino.tables.choices import choices


@pytest.mark.parametrize(("cards", "total"), [("8D 6S", "8 + 6 = 14"), ("8D 6S AD", "")])
def test_the_running_sum_never_contradicts_a_legal_move(cards, total):
    view = Round.parse("hands=AC/KS table=8D,6S,AD", "royal").view(0)
    found = choices(view, Card.parse("AC"), parse_cards(cards))
    assert (found.actions[0].label, found.total) == ("Take", total)


def test_a_record_seats_the_player_where_no_bot_sat():
    game = Game(players=3, names=["Casual 1", "Casual Visitor", "Strong"])
    seats = openings.from_record(game, "player", None).seats
    assert [seat.bot for seat in seats.values()] == ["builder", None, "sampler"]
