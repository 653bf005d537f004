"""Cards that were not placed are unknown: in the words, the search and the picture."""

import json
import random
from dataclasses import replace
from math import comb

import pytest

from cassino import CassinoError, Round, Rules, analyse
from cassino.coach.judging import judge
from cassino.rules.cards import DECK, cards_text, parse_cards
from cassino.rules.hidden import real_cards
from cassino.rules.variants import NAMED
from cassino.service import study
from tests.games import played

HAND, TABLE = "8C,2H,KS,AD", "3S,5H,6S,TD"


def set_up(hands=(HAND, ""), piles=("", ""), table=TABLE, **given):
    """What each question about the position says."""
    made = study.study_position(hands, piles, table=table, **given)
    return {"rules": made["rules"], "unplaced": made["unplaced"], **made["rounds"][0]}


def others(*cards):
    return [card for card in DECK if card not in parse_cards(",".join(cards))]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_real_table_is_completed_around_what_its_player_knows(players):
    for seed in range(12):
        rules = Rules.parse(random.Random(seed).choice(list(NAMED)))
        real = played(str(rules), ["random"] * players, seed, moves=4 * seed).round
        if real.turn != 0:
            continue
        hands = [cards_text(real.hands[0]), *[""] * (players - 1)]
        table = ",".join(map(str, (*real.loose, *real.builds)))
        piles = list(map(cards_text, real.piles))
        for given in ((len(real.stock), real.dealer), ()):
            made = real_cards.completed(rules, hands, table, piles, *given).view(0)
            for part in ("hand", "loose", "builds", "piles", "hand_sizes", "stock_size", "unseen"):
                assert getattr(made, part) == getattr(real.view(0), part)
            assert made.has_whole_piles


def test_a_build_gets_an_owner_who_can_take_it_or_is_refused():
    def made(piles):
        return real_cards.completed(Rules(), ["2H", ""], "[9@1:4C,5C]", piles, 0).now

    assert made(["9C,9D,9H", ""]).hands[1] == parse_cards("9S")
    with pytest.raises(CassinoError, match="no card to take it with"):
        made(["9C,9D,9H", "9S"])


def test_the_odds_count_every_card_that_was_not_placed():
    choices = study.study_advice(**set_up(stock=0))["choices"]
    said = " ".join(str(choice["reason"]) for choice in choices)
    assert f"they hold an 8 is {1 - comb(41, 4) / comb(44, 4):.0%}." in said
    assert not any(words in said for words in ("has been captured", "They hold", "cannot hold"))
    assert not any(choice["exact"] for choice in choices)


@pytest.mark.parametrize("rules", NAMED)
def test_the_page_and_the_command_complete_a_table_alike(rules):
    asked = set_up(hands=("8C,2H", ""), table="3S,6S", rules=rules)
    now = Round.parse(asked["position"], rules)
    typed = real_cards.view_of("8c 2h", "3s 6s", "", Rules.parse(rules), 2)[0]
    assert real_cards.RealTable(now, parse_cards(asked["unplaced"])).view(0) == typed
    assert not any(typed.piles)


def test_the_search_does_not_take_unknown_piles_to_be_level():
    """With level piles, taking the last three cards would be worth most cards: 3 points."""
    rules = Rules(must_capture=False)
    view = real_cards.completed(rules, ["8C", ""], "3D,5H", ["", ""], 0, dealer=0).view(0)
    trail = view.check("8C")
    assert judge(replace(view, has_whole_piles=True), trail).cost == pytest.approx(4)  # and a sweep
    assert 1.2 < judge(view, trail).cost < 2


def test_seen_cards_are_gone_but_in_nobodys_pile():
    seen = cards_text(others("3C,9C,6D,KC,KD"))
    view, assumed = real_cards.view_of("3c 9c", "6d", seen, Rules(), 2)
    assert (view.piles, cards_text(view.unseen)) == (((), ()), "KC,KD")
    assert "may be in any pile" in str(assumed)
    assert not analyse(view, effort=20).exact


def test_no_card_that_was_not_placed_is_drawn_or_advised_on():
    asked = set_up(hands=(HAND, "9D"), stock=0)
    for seat, moves in ((0, []), (1, []), (1, ["KS"])):
        shown = json.dumps(study.study_steps(**{**asked, "moves": moves}, seat=seat), default=str)
        assert not [card for card in others(HAND, TABLE, "9D") if f'"{card}"' in shown]
        assert "43 cards were not placed" in shown
    assert study.study_advice(**{**asked, "moves": ["KS"]})["choices"] == []
    assert study.study_advice(**asked, played="AD")["played"]["reply"] == []
    with pytest.raises(CassinoError, match="not placed"):
        study.study_selection(**{**asked, "moves": ["KS"]}, cards="TD")


def test_playing_on_is_called_an_example_and_unknown_piles_are_not_counted():
    asked = set_up(hands=("KS", ""), stock=0)
    for _ in range(2):
        asked["moves"].append(study.study_reply(**asked)["move"])
    view = study.study_steps(**asked)["view"]
    assert (view["turn"], view["rounds"]) == (None, [])
    assert "only an example" in str(view["stakes"][0])


def test_a_hand_that_can_be_worked_out_is_shown_and_solved():
    rest = others(HAND, TABLE)
    asked = set_up(piles=(cards_text(rest[4:24]), cards_text(rest[24:])))
    assert study.study_steps(**asked)["view"]["hands"][1] == list(map(str, rest[:4]))
    assert study.study_advice(**asked)["choices"][0]["exact"]
