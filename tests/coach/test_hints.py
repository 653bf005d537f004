import random
from fractions import Fraction
from itertools import combinations

import pytest

from cassino import CassinoError, Round, Rules
from cassino.coach import odds
from cassino.coach.hints import hints
from cassino.coach.reasons import Reasons
from cassino.coach.tracker import tracker
from cassino.rules.cards import DECK, cards_text, parse_cards
from cassino.rules.hidden import real_cards
from tests.strategies import random_round

# The chances: 1 - C(45,4)/C(49,4) is 30%, and 1 - C(46,4)/C(49,4) is 23%.
REASONS = """
standard | TC,KD/2C,3C table=TD | TCxTD | Takes Big Casino and sweeps.
american | TC,KD/2C,3C table=TD | TCxTD | Takes Big Casino.
standard | 3C/2C table=AH,2S,KD | 3CxAH+2S | Takes Little Casino and an ace.
standard | 8S,KD/2C table=8H,QC | 8Sx8H | Takes 2 cards, with 1 spade.
standard | 8C/ table=8H,QC,JD | 8Cx8H | Wins 2 leftovers.
standard | 8C/ table=QC last=1 | 8C | Gives up 2 leftovers.
bundles | 7C,KD/2C table=QC piles=/3D,7D | 7Cx7D | Steals a pile and takes 3 cards.
spade | JC,KD/2C table=JS,QC | JCxJS | Takes the jack of spades.
finnish | 8C,KD/2C,3C table=8H stock=4C,4D,4H,4S,5C,5D,5H,5S | 8Cx8H | Takes 2 cards and sweeps.
finnish | 8C,KD/2C,3C table=8H stock=4C,4D,4H,4S,5C,5D,5H,5S totals=10/0 | 8Cx8H | Takes 2 cards.
finnish | 3C,KD/2C,2D table=6H stock=4C,4D,4H,4S,5C,5D,5H,5S | 3C | Leaves 6♥ + 3♣ for a sweep.
finnish | 3C,KD/2C,2D table=6H stock=4C,4D,4H,4S,5C,5D,5H,5S totals=10/0 | 3C | Leaves 6♥ + 3♣ for them.
swedish | KD,5H/2C,2D table=9H,4S | KD | The chance that they hold a king is 12%. Played from the hand, a king counts 13.
finnish | 2C,TD/KC table=9H,5D | 2C | Next, your 10♦ could take 9♥ + 5♦ + 2♣. Played from the hand, 10♦ counts 16.
standard | AC,KD/2C table=QC | AC | Puts an ace on the table.
standard | 3C,9C/KC,KD,KH,QS table=6D | 3C+6D=9 | Builds 9, to win 3 cards. The chance that they hold a 9 is 23%.
standard | 3C,9C/KC table=6D piles=9D,9H/9S | 3C+6D=9 | Safe from a match. Every other 9 has been captured.
standard | 3C,9C/KC table=6D,9S piles=9D,9H/ | 3C+6D=9 | Safe from a match. They cannot hold a 9.
standard | 9C,9D/KC table=9H piles=/9S | 9C+9H=9 | Calls 9s, to win 3 cards. Safe. They cannot hold a 9.
standard | 3C,JC/KC,KD,KH,QS table=6D | 3C | Leaves 6♦ + 3♣ for a sweep. The chance that they hold a 9 is 30%.
standard | KC,2C/8D table=[8@1:2D,6S] piles=KD,KH,KS/ | KC | Leaves the 8-build for them. They hold an 8.
standard | 3S,9C/KC table=6D,QD | 3S | Puts a spade on the table. Next, your 9♣ could take 6♦ + 3♠.
standard | KC,2C/8D piles=KD,KH,KS/ | KC | Leaves nothing loose that they can take.
"""


@pytest.mark.parametrize("row", REASONS.strip().splitlines())
def test_each_kind_of_reason_is_true_of_its_position(row):
    rules, position, move, reason = row.split(" | ")
    view = Round.parse(f"hands={position}", rules).view(0)
    assert reason in str(Reasons(view).for_move(view.check(move)))


@pytest.mark.parametrize("seats", [[1], [2], [1, 2]])
@pytest.mark.parametrize("asked", ["8D,8H,8S", "5C,5H", "KS"])
def test_a_chance_is_what_counting_every_deal_gives(seats, asked):
    unseen = parse_cards("8D,8H,8S,5C,5H,KS,KD,QC,QD,JC")
    gone = [card for card in DECK if card not in (*unseen, *parse_cards("2C,2D,6S"))]
    position = f"hands=2C/8D,5C,KS/QC,QD table=[8@1:2D,6S] piles={cards_text(gone)}//"
    deals = [
        (None, first, second)
        for first in combinations(unseen, 3)
        for second in combinations(set(unseen) - set(first), 2)
        if any(card.rank == 8 for card in first)
    ]
    cards = parse_cards(asked)
    held = sum(any(card in deal[seat] for seat in seats for card in cards) for deal in deals)
    view = Round.parse(position).view(0)
    assert odds.chance_of_holding(view, seats, cards) == Fraction(held, len(deals))
    hands = list(combinations(unseen, 4))
    dealt = Fraction(sum(bool(set(hand) & set(cards)) for hand in hands), len(hands))
    assert odds.chance_of_being_dealt(view, cards) == dealt


def test_hints_are_legal_and_explained_under_any_rules():
    for seed in range(20):
        now = random.Random(seed).choice(random_round(seed)[:-1])
        found = hints(now.view(now.turn), most=4)
        assert found
        assert all(now.play(hint.move) and str(hint.reason).endswith(".") for hint in found)


def test_a_clear_best_comes_first_and_near_ties_are_called_ties():
    best, *others = hints(Round.parse("hands=TC,KD,QD/2C,3C,4C table=TD").view(0))
    assert (str(best.move), best.tied) == ("TCxTD", False)
    assert all(hint.lead < best.lead for hint in others)
    assert [h.tied for h in hints(Round.parse("hands=KD,QD/2C table=9C").view(0))] == [True] * 2


def test_real_cards_are_read_as_typed_and_the_rest_are_unseen():
    view, assumed = real_cards.view_of("10d k♣ 3h", "6S, 4S", "ah", Rules(), 2)
    assert (cards_text(view.hand), cards_text(view.loose)) == ("3H,TD,KC", "4S,6S")
    assert len(view.unseen) == 46
    assert "46 cards not named are unseen" in str(assumed)
    with pytest.raises(CassinoError, match="twice"):
        real_cards.view_of("6s", "6S", "", Rules(), 2)


def test_the_tracker_counts_what_has_gone():
    facts = tracker(Round.parse("hands=8C/8D piles=2S,2C/AS,3S,4D").view(0))
    assert (list(map(str, facts.gone)), facts.cards, facts.spades) == (
        ["AS", "2C", "2S", "3S", "4D"],
        [2, 3],
        [1, 2],
    )


def test_hints_that_are_so_many_points_worse_come_in_that_order():
    for seed in range(8):
        leads = [hint.lead for hint in hints(Round.deal(seed=seed).view(0))[1:] if not hint.tied]
        assert leads == sorted(leads, reverse=True)
