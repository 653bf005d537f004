"""A typed move is the move meant, or is refused."""

import unicodedata
from random import Random

import pytest

from cassino import AmbiguousMove, CassinoError, Round
from cassino.rules.cards import DECK
from cassino.rules.explain.move import describe
from cassino.rules.notation.typed_cards import in_notation
from cassino.rules.notation.typed_move import has_two_senses, read_move
from cassino.rules.round import spot_to_move
from cassino.words import languages
from tests import cases

CODES = ["en", "es", "fi", "nb", "sv"]


def read(hand, table, typed, code="en"):
    spot = spot_to_move(Round.parse(f"hands={hand}/JC,8D,6C table={table}"))
    return str(read_move(spot, typed, languages.choose([code]))[0])


@cases.each("typed")
def test_a_typed_case(case):
    now = Round.parse(case["position"], case["rules"])
    if case["means"]:
        assert str(now.play(case["typed"]).step.move) == case["means"]
    else:
        with pytest.raises(CassinoError, match=r"could mean|card is missing"):
            now.play(case["typed"])


@pytest.mark.parametrize(
    ("hand", "table", "typed", "move"),
    [
        ("3C,9D,TS", "AS,6S", "put a 3 on a 6 to make 9", "3C+6S=9"),
        ("3C,9D,TS", "AS,6S", "3 on an ace and a six", "3C+AS+6S=10"),
        ("3C,9D,TS", "AS,6S", "3 on A + 6", "3C+AS+6S=10"),
        ("3C,9D,TS", "AS,6S", "build 9 with the three on the six.", "3C+6S=9"),
        ("AC,7D", "6S", "a on 6", "AC+6S=7"),
        ("AC,7D", "6S", "a 6 =7", "AC+6S=7"),
        ("AC,7D", "9S", "trail a 7", "7D"),
        ("AC,7D", "9S", "ace on the table", "AC"),
        ("7D", "AS,6S", "7 a 6", "7DxAS+6S"),
        ("TD,TH", "4H,6H", "THx4H+6H=10", "THx4H+6H"),
        ("TD,TH", "4H,6H", "take 4 and 6 with big casino", "TDx4H+6H"),
        ("TD,TH", "4H,6H", "♥10 takes ♥4 ♥6", "THx4H+6H"),
        ("TD,TH", "4H,6H", "♥ 10 ♥ 4 ♥ 6", "THx4H+6H"),
        ("TD,TH", "4H,6H", "10♥4♥6♥", "THx4H+6H"),
        ("TD,TH", "4H,7H", "h10", "TH"),
        ("8C", "8H,8S", "8 takes both eights", "8Cx8H+8S"),
        ("8C", "8H,8S", "8c 8s", "8Cx8S"),
        ("8C", "8H,8S", "8 takes 8♠", "8Cx8S"),
        ("8C", "8S", "8 takes 8s", "8Cx8S"),
        ("8C", "4H,4D", "8 takes two fours", "8Cx4D+4H"),
        ("4C,4D", "4S", "4c on 4 calling 4s", "4C+4S=4"),
        ("2H,8C", "[6@1:2D,4S]", "2 on the 6", "2H+2D+4S=8"),
        ("2H,8C", "[6@1:2D,4S]", "raise 2 on the 6-build to 8", "2H+2D+4S=8"),
        ("2H,8C", "6S", "2 builds 8: 2 + 6", "2H+6S=8"),
    ],
)
def test_a_move_is_read_as_it_was_meant(hand, table, typed, move):
    assert read(hand, table, typed) == move


@pytest.mark.parametrize(
    ("hand", "table", "typed", "cause"),
    [
        ("2H,8C", "6S", "2 takes 6 =8", "does not take a sum of 8"),
        ("2H,8C", "6S", "2x6=8", "does not take a sum of 8"),
        ("2H,8C", "6S", "2 takes", "card is missing"),
        ("2H,8C", "6S", "2 on", "card is missing"),
        ("2H,8C", "6S", "2+", "card is missing"),
        ("2H,8C", "6S", "take 2", "is not a move"),
        ("2H,8C", "6S", "x2", "is not a move"),
        ("2H,8C", "6S", "2 builds 8", "is not a move"),
        ("2H,8C", "6S", "not 2 on 6", '"not" is not a card'),
        ("4H,8C", "4S", "4 and 4", "is not a move"),
        ("4H,4C", "4S", "trail 4h 4s", "is not a move"),
        ("4H,9C", "4S", "4 on 4", "8"),
        ("TH,AC", "AS,TS", "that", '"that" is not a card'),
        ("3C,9D,TS", "AS,6S", "3 ON A 6", "could mean"),
        ("2H,7C,8C", "2D,3H,3S", "2 on two 3s", "could mean"),
        ("8C", "8S", "8 takes eights", "two or more"),
        ("8C", "8S", "8 takes the pile under 8", "no such pile"),
        ("QC", "9S", "\N{PLAYING CARD KNIGHT OF CLUBS}", "is not a card"),
    ],
)
def test_what_could_be_another_move_is_refused(hand, table, typed, cause):
    with pytest.raises(CassinoError, match=cause):
        read(hand, table, typed)


def test_each_playing_card_character_is_the_card_of_its_name():
    ranks = [
        "ace",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "jack",
        "queen",
        "king",
    ]
    suits = ["clubs", "diamonds", "hearts", "spades"]
    names = [f"{rank} of {suit}" for rank in ranks for suit in suits]
    faces = [unicodedata.lookup(f"playing card {name}") for name in names]
    found = [in_notation(each, languages.ENGLISH)[0] for each in (names, faces)]
    assert found == [list(map(str, DECK))] * 2


@pytest.mark.parametrize(
    ("code", "typed", "move"),
    [
        ("es", "diez de corazones toma el 4 y el 6", "THx4H+6S"),
        ("es", "un 2 sobre un 6", "2C+6S=8"),
        ("es", "2t", "2C"),
        ("fi", "herttakymppi nostaa 4 ja 6", "THx4H+6S"),
        ("fi", "risti 2 poytaan", "2C"),
        ("nb", "kløver to på spar 6", "2C+6S=8"),
        ("nb", "hjerter ti tar alt", "THx4H+6S"),
        ("sv", "HJÄRTER TIO tar 4 och 6", "THx4H+6S"),
        ("sv", "lägg ut klöver åtta", "8C"),
        ("sv", "2 on a 6", "2C+6S=8"),
    ],
)
def test_each_language_has_its_own_names(code, typed, move):
    assert read("2C,8C,TD,TH", "4H,6S", typed, code) == move


@pytest.mark.parametrize("code", CODES)
def test_the_games_own_wording_reads_back_in_each_language(code):
    language, rng = languages.choose([code]), Random(1)
    for rules in ("standard,raise_with_table=true", "royal", "bundles"):
        for seed in range(3):
            now = Round.deal(rules, seed=seed)
            while not now.is_over:
                spot, move = spot_to_move(now), rng.choice(list(now.legal_moves()))
                said = language.put(describe(spot, move, suits=True))
                assert read_move(spot, said, language)[0] == move, said
                now = now.play(move)


@pytest.mark.parametrize(
    ("code", "typed", "notation", "own"),
    [
        ("sv", "KD", "KD", "QC"),
        ("nb", "k d", "KD", "QC"),
        ("es", "5C", "5C", "5H"),
        ("es", "as", "AS", "AH"),
        ("fi", "R5", "5C", "5D"),
    ],
)
def test_letters_with_two_senses_are_the_card_held_and_with_both_a_question(
    code, typed, notation, own
):
    assert has_two_senses(typed, languages.choose([code]))
    assert [read(card, "9S", typed, code) for card in (notation, own)] == [notation, own]
    with pytest.raises(AmbiguousMove) as caught:
        read(f"{notation},{own}", "9S", typed, code)
    assert set(caught.value.candidates) == {notation, own}


def test_with_both_cards_held_the_rules_do_not_choose_for_the_player():
    with pytest.raises(AmbiguousMove) as caught:
        read("KD,QC", "QS", "kd qs", "sv")
    assert caught.value.candidates == ("QCxQS",)


@pytest.mark.parametrize(
    ("code", "typed", "cards", "note"),
    [
        ("en", "10d, ♠A king of hearts", "TD,AS,KH", ""),
        ("sv", "ruter 10 klöver dam spaderess", "TD,QC,AS", ""),
        ("sv", "KD 5H", "KD,5H", '"KD" was read as K♦. For Q♣'),
        ("sv", "KD R5", "QC,5D", '"KD" was read as Q♣. For K♦'),
        ("es", "5C, as de picas", "5C,AS", '"5C" was read as 5♣. For 5♥'),
        ("es", "5C 7P", "5H,7S", '"5C" was read as 5♥. For 5♣'),
        ("fi", "pata 5 [8@1:ruutu 2, pata 6]", "5S [8@1: 2D,6S ]", ""),
    ],
)
def test_real_cards_are_read_in_the_language_and_a_doubt_is_told(code, typed, cards, note):
    lists, notes = in_notation([typed], languages.choose([code]))
    assert lists == [cards]
    assert [str(each).partition(",")[0] for each in notes] == [note] * bool(note)


@pytest.mark.parametrize(("code", "typed"), [("fi", "R5"), ("en", "10 kd"), ("en", "8c takes 8d")])
def test_real_cards_that_are_not_clear_are_refused(code, typed):
    with pytest.raises(CassinoError) as caught:
        in_notation([typed], languages.choose([code]))
    assert caught.value.code == "bad_card"
