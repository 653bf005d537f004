from itertools import pairwise

import pytest

import cassino
from cassino import Card, Round
from cassino.bots.levels import LEVELS, Habits
from cassino.bots.packed_view import LEARNED, PackedView
from cassino.kernel import layout
from cassino.kernel.runtime import pack
from cassino.rules.variants import NAMED

QUICK = list(LEVELS)[:9]


def views(level, rules="standard", players=2, seed=1):
    now, bot = Round.deal(rules, players, seed=seed), cassino.bot(level)
    while now.turn is not None:
        move = bot.choose(view := now.view(now.turn))
        yield view, move
        now = now.play(move)


@pytest.mark.parametrize("rules", NAMED)
def test_every_level_plays_every_set_and_repeats_itself(rules):
    for number, level in enumerate(QUICK):
        seatings = cassino.Rules.parse(rules).seatings
        for view, move in list(views(level, rules, seatings[number % len(seatings)]))[::8]:
            assert cassino.bot(level, seed=7).choose(view) == move


def test_level_10_is_the_expert():
    for view, _ in list(views("level5"))[::6]:
        moves = {
            cassino.bot(name, seed=1, effort=20).choose(view) for name in ("level10", "expert")
        }
        assert len(moves) == 1


def test_the_levels_are_in_order():
    def lead(ours, theirs):
        points = cassino.lab.simulate([ours, theirs], 1500, seed=1).points
        return sum(first - second for first, second in points) / len(points)

    for weaker, stronger in pairwise(QUICK[:8]):
        assert 0.2 < lead(stronger, weaker) < 1.1


@pytest.mark.parametrize("level", QUICK[:5])
def test_a_weak_level_does_not_throw_big_casino_away(level):
    for seed in range(25):
        for view, move in views(level, seed=seed):
            assert str(move) != "TD" or len(view.hand) == 1


def believed_unseen(view, habits):
    packed = PackedView(view, 0, LEARNED)
    packed.take_up(habits)
    packed.listed(layout.SEARCH)
    return set(pack.cards_in(packed._work.mind.unseen))


def test_what_is_forgotten_stays_forgotten_and_is_never_a_prize():
    forgotten, remembered = set(), set()
    for view, _ in list(views("level5"))[::2]:
        captured = {card for pile in view.piles for card in pile}
        lost = believed_unseen(view, Habits(forgets=0.4)) - set(view.unseen)
        assert forgotten <= lost <= captured - remembered
        forgotten, remembered = lost, captured - lost
    assert 5 < len(forgotten) < 25
    assert not any(map(view.rules.card_points, forgotten))


def test_the_first_ranking_remembers_the_card_that_a_build_has_shown():
    start = Round.deal(seed=0)
    named = "hands=2H,8C,QC,KS/8D,3C,JD,4S table=6S,5H,KD"
    rest = [card for card in start.rules.cards(2) if str(card) not in named][:40]
    now = Round.parse(f"{named} stock={','.join(map(str, rest))}")
    for move in ("2H+6S=8", "8Dx2H+6S", "QC"):  # the build is gone, and its 8 is still held
        now = now.play(move)
    packed = PackedView(now.view(1), 0, LEARNED)
    packed.listed(layout.SEARCH)
    assert packed._work.mind.sure == 1 << 8
    assert packed._work.states[0].passed[0] >> 13 & 1
    assert cassino.bot("level9").choose(now.view(1)).card != Card.parse("3C")  # 3 + 5 make 8
