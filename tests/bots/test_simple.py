from collections import Counter

import pytest
from hypothesis import given

import cassino
from cassino import CassinoError, Round
from cassino.bots.simple import winning_capture
from tests.strategies import crowded, random_round, seeds, tangled


def by_definition(now):
    """Greedy's move, from the whole list of legal moves."""

    def worth(card):
        return 4 + 3 * (card.suit == "S") + 20 * now.rules.card_points(card)

    def gain(move):
        piles = {pile[-1]: pile for pile in now.piles if pile}
        table = {*now.loose, *(card for build in now.builds for card in build.cards)}
        won = [move.card, *(each for card in move.cards for each in piles.get(card, [card]))]
        return sum(map(worth, won)) + 20 * (bool(table) and table <= set(move.cards))

    moves = list(now.legal_moves())
    if captures := [move for move in moves if move.kind == "capture"]:
        return min(captures, key=lambda move: (-gain(move), str(move)))
    return min((m for m in moves if m.kind == "trail"), key=lambda m: (worth(m.card), str(m)))


@given(seeds)
def test_greedy_plays_exactly_as_defined(seed):
    for now in [tangled(seed, most_loose=8), *random_round(seed)[:-1:4]]:
        view = now.view(now.turn)
        if not now.rules.lowest_wins and not winning_capture(view):  # those are in test_real_end
            assert cassino.bot("greedy").choose(view) == by_definition(now)
        now.play(cassino.bot("greedy").choose(view))


def test_random_is_uniform():
    now, bot = Round.parse("hands=8C,2H/KS table=3S,5H,6S"), cassino.bot("random", seed=1)
    counts = Counter(bot.choose(now.view(0)) for _ in range(2000))
    assert set(counts) == set(now.legal_moves())
    assert 440 < min(counts.values()) <= max(counts.values()) < 560


@pytest.mark.parametrize("name", ["random", "greedy"])
def test_forty_cards_on_the_table_get_a_move(name):
    now = crowded(40)
    assert now.play(cassino.bot(name, seed=1).choose(now.view(0))).turn == 1


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        ("expret", {}, "Did you mean expert"),
        ("expert", {"think": -1}, "seconds"),
        ("expert", {"think": 1, "effort": 1}, "not both"),
    ],
)
def test_a_bad_bot_is_refused(name, settings, cause):
    with pytest.raises(CassinoError, match=cause):
        cassino.bot(name, **settings)
