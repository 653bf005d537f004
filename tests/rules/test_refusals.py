import pickle

import pytest

from cassino import Card, Game, IllegalMove, Move, Round

REFUSALS = """
standard | 8C/KS table=6S,3D | 8Cx6S+3D | capture_sum | 3♦ and 6♠ make 9, not 8.
standard | 8C/KS table=6S,8D | 8Cx6S+8D | capture_sum | 6♠ is 6, not 8.
standard | 8C/KS table=6S,3D,7H | 8Cx6S+3D+7H | capture_sum | do not split into groups
standard | 8C,2H/KS table=8D | 8C+8D=8 | no_card_for_build | need another 8 in your hand to build 8.
standard | 9C,2H/KS table=6D | 2H+6D=8 | no_card_for_build | You need an 8 in your hand
standard | 8C,3H/KS table=6D | 3H+6D=8 | build_sum | 3♥ and 6♦ make 9, not 8.
standard | 8C,KD/KS table=[8@0:2H,6S] | KD | owner_trail | You own the 8-build, so you must capture or build.
standard | 8C/KS table=8D | 8C | must_capture | 8♣ can take 8♦
standard | 8C,KD/KS table=8D,[8@0:2H,6S] | 8Cx8D | duty | keep 8♣
standard | 8C/KS | 9C | not_in_hand | 9♣ is not in your hand.
standard | 8C/KS | 8Cx8D | not_on_table | 8♦ is not on the table.
standard | QC/KS table=QD,QH | QCxQD | face_count | Q♦ and Q♥
standard | QC/KS table=JD | QCxJD | face_rank | not J♦
standard | 8C/KS table=JD | 8CxJD | no_value | J♦ has no number
standard | 9C/8D table=AH,[8@1:2H,6S] | 9CxAH+[8] | build_mismatch | the 8-build
standard | 2C,TH/8S table=[8@1:3C,5D,8D] | 2C+[8]=10 | call_fixed | The 8-build is a call
standard | 3C,TH/5S table=2H,[5@1:AC,4D] | 3C+2H+[5]=10 | raise_with_table | the 5-build
american | 9C,9H/4S,5S table=[5@1:2C,3D],[4@1:AD,3H] | 9C+[4]+[5]=9 | no_merge | the 4-build and the 5-build
standard | 2C,8H/8S table=6D,[8@1:3C,5D] | 2C+6D=8 | build_exists | the 8-build
standard | 8C,8H/KS | 8C=8 | build_alone | 8♣
standard | 8C,9H/KS table=4D | 8C+4D=12 | build_value | 12
swedish | 2C,8H/KS table=6D | 2C+6D=8 | no_builds | no building
bundles | 7C/KS table=3H,4S | 7Cx3H+4S | no_sums | not 3♥ and 4♠
bundles | 7C/KS table=7H,7S | 7Cx7H | partial_capture | more than 7♥
bundles | 7C/KS piles=/6D | 7Cx6D | steal_rank | 6♦
standard,steal=true | 2C,8H/KS piles=/6D | 2C+6D=8 | pile_in_build | 6♦
royal | AC/AH table=9S,5D,[1@1:AD,AS] | ACx9S+5D+[1] | ace_one_value | A♣
standard | / | 8C | round_over | over
"""


@pytest.mark.parametrize("row", REFUSALS.strip().splitlines())
def test_a_refusal_has_its_code_and_names_the_cause(row):
    rules, position, move, code, words = row.split(" | ")
    with pytest.raises(IllegalMove) as refusal:
        Round.parse(f"hands={position}", rules).play(move)
    assert refusal.value.code == code
    assert words in str(refusal.value)
    assert pickle.loads(pickle.dumps(refusal.value)).code == code


def test_a_refusal_carries_its_facts():
    with pytest.raises(IllegalMove) as refusal:
        Round.parse("hands=8C,KD/KS table=8D,[8@0:2H,6S]").play("8Cx8D")
    assert pickle.loads(pickle.dumps(refusal.value)).facts == {"card": Card.parse("8C"), "value": 8}


def test_a_build_is_never_split():
    now = Round.parse("hands=6C/8D table=[8@1:2H,6S]")
    with pytest.raises(IllegalMove, match="never split"):
        now.play(Move(Card.parse("6C"), (Card.parse("6S"),)))


def test_a_won_game_takes_no_more_moves():
    game = Game("standard,target=1", seed=1)
    while game.winner is None:
        game.play(next(game.round.legal_moves()))
    with pytest.raises(IllegalMove, match="game is over"):
        game.play("8C")


def test_a_selection_says_what_it_was_probably_meant_to_be():
    view = Round.parse("hands=2H,9C/KS table=6S").view(0)
    assert str(view.select("2H", "6S").refusal()) == "You need an 8 in your hand to build 8."
    assert str(view.select("9C", "6S").refusal()) == "6♠ is 6, not 9."
