import functools
import gc
import math
import random
import time
from dataclasses import replace
from itertools import count, pairwise

import pytest

import cassino
from cassino import Round
from cassino.bots import BASELINES
from cassino.bots.packed_view import LEARNED, WARY, PackedView
from cassino.coach.hints import hints
from cassino.kernel import layout
from cassino.kernel.runtime.pack import unpack_move
from cassino.lab.arena import intervals
from cassino.lab.arena import match as arena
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


def test_a_small_search_does_not_spoil_the_experts_play_with_partners():
    played = cassino.lab.simulate(["level9"] * 4, 2, rules="swedish", seed=1)
    turns = [now.view(now.turn) for n in (0, 1) for now in played.round(n).history()[:-1]]
    expert = cassino.bot("expert", seed=1, effort=4)
    agreed = sum(expert.choose(view) == next(iter(cassino.evaluate(view))) for view in turns)
    assert agreed > 0.85 * len(turns)


def test_even_a_few_guesses_count_and_more_count_for_more():
    played = cassino.lab.simulate(["level8"] * 2, 6, seed=1)
    turns = [now.view(now.turn) for n in range(6) for now in played.round(n).history()[:32]]

    def changed(effort):
        expert = cassino.bot("expert", seed=1, effort=effort)
        return sum(expert.choose(view) != next(iter(cassino.evaluate(view))) for view in turns)

    assert 0 < changed(2) < changed(12)


def test_the_experts_usual_effort_does_not_depend_on_the_clock(monkeypatch):
    view = Round.deal(seed=3).view(0)
    usual = cassino.analyse(view, seed=1)
    monkeypatch.setattr(time, "perf_counter", functools.partial(next, count(step=5)))
    assert cassino.analyse(view, seed=1) == usual
    assert cassino.bot("level10", seed=1).choose(view) == usual.choices[0].move


def test_evaluate_ranks_legal_moves_by_the_net():
    view = Round.parse("hands=TC,KD,QD/2C,3C,4C table=TD").view(0)
    leads = cassino.evaluate(view)
    assert str(next(iter(leads))) == "TCxTD"
    assert set(leads) <= set(view.legal_moves())
    assert list(leads.values()) == sorted(leads.values(), reverse=True)
    for wrong in (Round.deal(), Round.deal().view(1)):
        with pytest.raises(cassino.CassinoError, match=r"Give a View|seat 0's turn"):
            cassino.evaluate(wrong)


def test_if_every_move_is_cut_off_greedys_is_given_with_its_own_lead():
    view = Round.parse("hands=TC,KD,QD/2C,3C,4C table=TD").view(0)
    packed = PackedView(view, 0, LEARNED)
    packed._work.lists[0].count, packed._work.mind.value[0] = 0, 99
    [move], _ = packed.listed(layout.GIVEN)
    assert str(unpack_move(move)) == "TCxTD"
    assert packed._work.mind.value[0] == cassino.evaluate(view)[unpack_move(move)]


@pytest.mark.parametrize(
    ("table", "takers"), [("", 3), ("KS", 3), ("2S", 7), ("2S,3S", 11), ("AS,2S,3S", 18)]
)
def test_a_dealer_who_must_leave_big_casino_expects_less_as_more_cards_can_take_it(table, takers):
    rest = [c for c in map(str, cassino.Rules().cards(2)) if c not in f"TD,{table}"]
    unplaced = [card for card in rest if card[0] in "56"]
    stock = [card for card in rest if card not in unplaced][:40]
    position = f"hands=/TD table={table} stock={','.join(stock)} turn=1 dealer=1 totals=19/19"
    view = Round.parse(position, "dominican").view(1)
    lacks = math.comb(len(view.unseen) - takers, 4) / math.comb(len(view.unseen), 4)
    [choice] = cassino.analyse(view, effort=8).choices
    assert choice.win == pytest.approx(lacks * (1 - lacks / 2), abs=0.07)
    assert choice.win < 0.5


def test_each_of_the_first_four_bots_beats_the_one_below():
    for weaker, stronger in pairwise(list(BASELINES)[:4]):
        pieces = arena.run(arena.Match(stronger, weaker, deals=50))
        assert intervals.mean_of(intervals.deck_leads(pieces)).low > 0


def test_expert_beats_sampler(long_match):
    pieces = arena.run(arena.Match("expert,effort=64", "sampler", deals=50, remove_luck=True))
    assert intervals.mean_of(intervals.deck_leads(pieces)).low > 0
