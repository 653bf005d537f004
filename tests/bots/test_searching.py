import functools
import gc
import random
from dataclasses import replace
from itertools import pairwise

import pytest

import cassino
from cassino import Round
from cassino.bots import BASELINES
from cassino.bots.packed_view import WARY, PackedView
from cassino.coach.hints import hints
from cassino.kernel import layout
from cassino.lab.arena import match as arena
from cassino.lab.arena import results
from cassino.rules.variants import NAMED
from tests.endings import ending, value
from tests.games import played
from tests.strategies import crowded, random_round


@pytest.mark.parametrize(
    ("rules", "players"), [(name, n) for name in NAMED for n in cassino.Rules.parse(name).seatings]
)
def test_every_bot_plays_every_game(rules, players):
    seats = ("expert", "sampler", "builder", "expert", "level8", "greedy")[:players]
    moves = cassino.Rules.parse(rules).round_length(players)
    assert len(played(rules, seats, moves=moves).rounds) == 1


def within_reach(start):
    """Every value that code could get to from this one, leaving out classes."""
    found, waiting = {}, [start]
    while waiting:
        if id(each := waiting.pop()) not in found and not isinstance(each, type):
            found[id(each)] = each
            waiting += gc.get_referents(each)
    return found.values()


def gives_away(given, now, seat):
    """Whether a round, or some cards of just another hand or the stock, can be reached."""
    unseen = set(now.view(seat).unseen)
    return any(
        isinstance(each, Round)
        or (
            isinstance(each, tuple | list)
            and each in (now.stock, *now.hands)
            and set() < {card for card in each if isinstance(card, cassino.Card)} < unseen
        )
        for each in within_reach(given)
    )


def test_a_bot_is_given_nothing_from_which_a_hidden_card_can_be_reached():
    for seed in range(25):
        now = random.Random(seed).choice(random_round(seed)[2:30])
        view = now.view(now.turn)
        assert not gives_away(view, now, now.turn)
        for leak in (
            (now.step, now.hands, now.stock) if all((*now.hands, now.stock)) else (now.step,)
        ):
            assert gives_away(replace(view, opening=leak), now, now.turn)


def test_two_searches_on_one_thread_leave_each_other_alone():
    views = [Round.deal(seed=seed).view(0) for seed in (1, 2)]

    def thinking(view):
        packed = PackedView(view, 7, WARY)
        yield (moves := [*packed.candidates(layout.DISTINCT, 3)])
        yield from (packed.try_moves(moves, 3) for _ in range(2))

    in_turns = list(zip(*map(thinking, views), strict=True))
    assert in_turns == list(zip(*[list(thinking(view)) for view in views], strict=True))


def test_an_analysis_opens_with_the_experts_move_and_each_line_can_be_played():
    for seed in range(30):
        now = random.Random(seed).choice(random_round(seed)[:-1])
        view = now.view(now.turn)
        best, *others = cassino.analyse(view, effort=150, seed=seed).choices
        assert best.move == cassino.bot("expert", effort=150, seed=seed).choose(view)
        for choice in (best, *others[:1]):
            assert 0 <= choice.win <= 1
            assert choice.line[0] == choice.move
            functools.reduce(Round.play, choice.line, view.sample(random.Random(0)))


def test_an_exact_analysis_agrees_with_brute_force_and_its_line_gets_there():
    for seed in range(30):
        now = ending(seed, 5)
        found = cassino.analyse(now.view(now.turn), effort=10)
        assert found.exact
        for choice in found.choices:
            end = functools.reduce(Round.play, choice.line, now)
            assert end.is_over
            assert (
                (choice.result, choice.lead)
                == value(now.play(choice.move), now.turn)
                == value(end, now.turn)
            )
    assert not cassino.analyse(Round.deal(seed=1).view(0), effort=10).exact


def test_expert_solves_300_endings_as_brute_force_does():
    expert, mattered = cassino.bot("expert", seed=1, effort=10), 0
    for seed in range(300):
        now = ending(seed, 8 if seed % 10 == 0 else 5 + seed % 2)
        values = {move: value(now.play(move), now.turn) for move in now.legal_moves()}
        assert values[expert.choose(now.view(now.turn))] == max(values.values()), now
        mattered += len(set(values.values())) > 1
    assert mattered > 100


@pytest.mark.parametrize(
    "position",
    [
        "hands=AS,2H,8S,TD/5C,6C,8C,KH table=2S,3H,4C,QH",
        "hands=3D,9S,TD,QH/3S,4H,7D,KH table=2H,6H,TS,JS",
    ],
)
@pytest.mark.parametrize("finish", ["higher", "count_out"])
@pytest.mark.parametrize("who", ["expert", "hint"])
def test_on_20_points_the_sure_one_is_taken_where_otherwise_a_build_is(position, finish, who):
    def chosen(totals):
        view = Round.parse(f"{position} totals={totals}", f"standard,finish={finish}").view(0)
        view = replace(view, stock_size=40)
        if who == "hint":
            return hints(view)[0].move
        return cassino.bot("expert", seed=1, effort=300).choose(view)

    assert chosen("0/0").kind == "build"
    sure = chosen("20/5")
    assert sure.kind == "capture"
    assert any(map(cassino.Rules().card_points, (sure.card, *sure.cards)))


@pytest.mark.parametrize("name", ["builder", "sampler", "expert"])
@pytest.mark.parametrize("rules", ["standard", "royal"])
def test_a_crowded_table_gets_a_legal_move(name, rules):
    now = crowded(40, rules)
    assert now.play(cassino.bot(name, seed=1).choose(now.view(0))).turn == 1


def test_a_small_search_does_not_spoil_the_experts_play_with_partners(long_match):
    match = arena.Match("expert,effort=16", "greedy", "swedish", players=4, deals=40)
    assert results.mean_of(results.deck_leads(arena.run(match))).low > 0


def test_each_of_the_first_four_bots_beats_the_one_below():
    for weaker, stronger in pairwise(list(BASELINES)[:4]):
        pieces = arena.run(arena.Match(stronger, weaker, deals=50))
        assert results.mean_of(results.deck_leads(pieces)).low > 0


def test_expert_beats_sampler(long_match):
    pieces = arena.run(arena.Match("expert,effort=64", "sampler", deals=125))
    assert results.mean_of(results.deck_leads(pieces)).low > 0
