import random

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


@pytest.mark.parametrize(
    ("position", "rules", "chosen", "only", "laid"),
    [
        ("hands=QC/KS table=QD,5H", "standard", "QC QD", "QCxQD", "QCxQD"),
        ("hands=8C/KS table=8D,5H,3S", "standard", "8C 8D", "8Cx3S+5H+8D", "8Cx3S+5H+8D"),
        ("hands=8C/KS table=5H,3S,3D", "standard", "8C 5H", None, None),
        ("hands=8C/KS table=5H,3S,3D", "standard", "8C 3D", "8Cx3D+5H", "8Cx3D+5H"),
        ("hands=8C,8H/KS,KD table=8D", "standard", "8C 8D", None, None),
        ("hands=2C,8H/KS,KD table=6D", "standard", "2C", None, "2C"),
        ("hands=7C,9H/KS,KD table=7D,2S", "standard", "7C 2S", None, None),
        ("hands=2C,8H/KS,KD table=6D,7S", "standard", "2C 6D", "2C+6D=8", None),
        ("hands=8C/KS table=8D", "standard,must_capture=false", "8C", None, None),
    ],
)
def test_a_gesture_plays_only_what_is_beyond_doubt(position, rules, chosen, only, laid):
    card, *cards = parse_cards(chosen)
    found = choices(Round.parse(position, rules).view(0), card, cards)
    assert (found["only"], found["laid"]) == (only, laid)


@pytest.mark.parametrize("rules", ["standard", "royal", "dominican", "finnish", "bundles"])
def test_offers_are_legal_and_no_gesture_leaves_or_picks_among_captures(rules):
    rng, gestures = random.Random(1), 0
    for seed in range(3):
        now = Round.deal(rules, 2, seed=seed)
        while now.turn is not None:
            view, legal = now.view(now.turn), {str(move): move for move in now.legal_moves()}
            move = rng.choice([*legal.values()])
            for cards in {(), move.cards[:1], move.cards}:
                found = choices(view, move.card, cards)
                assert found["offers"]
                assert all(offer["move"] in legal for offer in found["offers"])
                captures = [
                    set(each.cards)
                    for each in legal.values()
                    if each.kind == "capture"
                    and each.card == move.card
                    and {*cards} <= {*each.cards}
                ]
                for meant in {found["only"], found["laid"]} - {None}:
                    gestures += 1
                    assert all(other <= {*legal[meant].cards} for other in captures)
                    assert (
                        legal[meant].kind == "capture"
                        or not view.select(move.card).largest_capture()
                    )
            now = now.play(move)
    assert gestures > 100


def seated(record):
    return [
        seat.bot for seat in new_table.from_record(Game.loads(record), "p", None).seats.values()
    ]


def test_a_record_says_which_bots_sat_whatever_anyone_is_called():
    game = Game(players=4, names=["Casual", "Expert", "Strong", "West"])
    game.bots = ("greedy", None, "mine.py:Bot", None)
    assert seated(game.dumps()) == ["greedy", None, "level4", "level4"]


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
