import pickle
import random
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count

from hypothesis import given, settings
from hypothesis import strategies as st

from cassino import Card, CassinoError, Game, IllegalMove, Move, Round, Rules
from cassino.rules.queries.prospects import Prospects
from cassino.rules.sums.plans import subsets
from cassino.rules.view import spot_of
from tests.rules.groups import check_groups
from tests.strategies import playout, random_round, seeds, tangled


def selections(now):
    things = [(card,) for card in now.loose] + [build.cards for build in now.builds]
    piles = now.piles[1:] if now.rules.has_stealing else now.piles[1:2]
    things += [(card,) for pile in piles for card in pile]
    return [tuple(sorted(chain(*chosen))) for chosen in subsets(things)]


def small(seed, most_loose):
    """With few enough things in reach to try every choice of them."""
    positions = (tangled(seed + n, most_loose) for n in count())
    return next(now for now in positions if len(selections(now)) <= 256)


@given(seeds)
def test_cards_are_conserved_and_a_move_always_exists(seed):
    for now in random_round(seed):
        built, cards = (build.cards for build in now.builds), now.rules.cards(now.players)
        assert sorted(chain(*now.hands, now.loose, *built, *now.piles, now.stock)) == list(cards)
        assert now.is_over == (next(now.legal_moves(), None) is None)
    assert now.was_claimed or (len(now.steps()), now.builds) == (
        now.rules.round_length(now.players),
        (),
    )


@given(seeds)
def test_play_accepts_exactly_the_listed_moves(seed):
    now = small(seed, 3)
    accepted = []
    for card in now.hands[0]:
        for cards in selections(now):
            for value in (None, *range(1, 17)):
                with suppress(IllegalMove):
                    accepted.append(now.play(Move(card, cards, value)).step.move)
    assert sorted(map(str, accepted)) == sorted(map(str, now.legal_moves()))


@given(seeds)
def test_a_selection_agrees_with_the_move_list(seed):
    now, rng = small(seed, 4), random.Random(seed)
    view, moves = now.view(0), list(now.legal_moves())
    spot = spot_of(view)
    for card in view.hand:
        mine = [move for move in moves if move.card == card]
        sizes = [
            sum(len(spot.tops.get(c, "1")) for c in m.cards) for m in mine if m.kind == "capture"
        ]
        largest = view.select(card).largest_capture()
        assert (largest in mine and len(largest.cards) == max(sizes)) if sizes else not largest
        for cards in selections(now):
            if not set(cards) <= set(spot.reachable()):
                continue
            selection = view.select(card, cards)
            assert set(selection.moves()) == {move for move in mine if move.cards == cards}
            assert (selection.refusal() is None) == bool(selection.moves())
            larger = [set(move.cards) for move in mine if set(cards) <= set(move.cards)]
            assert set(selection.joinable()) == set(chain(*larger)) - set(cards)
            others = tuple(c for c in spot.reachable() if rng.random() < 0.6)
            if cards:
                within = any(move <= {*cards, *others} for move in larger)
                assert Prospects(spot, card, set(cards), others).exist() == within


@given(seeds)
def test_groups_use_every_card_once_and_each_makes_the_value(seed):
    view = tangled(seed, most_loose=6).view(0)
    for move in view.legal_moves():
        check_groups(view, move)


@given(seeds)
def test_text_round_trips(seed):
    states = random_round(seed)
    rules = states[0].rules
    assert Rules.parse(str(rules)) == rules
    for now in states[1:]:
        assert Round.parse(str(now), rules) == now
        assert now.step.before.play(str(now.step.move)) == now


@given(seeds)
def test_a_view_does_not_change_when_only_hidden_cards_do(seed):
    rng = random.Random(seed)
    now = rng.choice(random_round(seed))
    seat = rng.randrange(now.players)
    hidden = list(now.view(seat).unseen)
    rng.shuffle(hidden)
    hands = [h if s == seat else tuple(hidden.pop() for _ in h) for s, h in enumerate(now.hands)]
    other = replace(now, hands=tuple(hands), stock=tuple(hidden), step=None)
    assert other.view(seat) == replace(now, step=None).view(seat)


@given(seeds)
@settings(max_examples=150)
def test_a_sample_replays_to_the_same_view(seed):
    rng = random.Random(seed)
    for states in (random_round(seed), list(playout(rng, tangled(seed)))):
        for now in rng.choices(states, k=4):
            seat = rng.choice([None, *range(now.players)])
            view = now.view(seat)
            world = view.sample(rng)
            assert world.view(seat) == view
            assert not world.step or world.step.before.play(world.step.move) == world


def test_a_sample_plays_no_move_again_until_its_past_is_asked_for(monkeypatch):
    view = random_round(1)[-3].view(0)
    with monkeypatch.context() as patched:
        patched.delattr(Round, "play")
        world = pickle.loads(pickle.dumps(view.sample(random.Random(1))))
    assert len(world.history()) == len(view.moves) + 1


def test_a_sample_respects_what_partners_gave_away():
    rng, added = random.Random(1), 0
    for seed in range(60):
        rules = f"royal,build_for_partner=true,draw={seed % 2 == 0}"
        for now in playout(rng, Round.deal(rules, 4, seed=seed)):
            if now.step and now.step.move.value:
                made = next(b for b in now.builds if b.value == now.step.move.value)
                added += made.owner != now.step.before.turn
            view = now.view(0)
            if rng.random() < 0.15:
                assert view.sample(rng).view(0) == view
    assert added > 20


def test_a_sample_is_as_likely_as_counting_says():
    view = Round.parse("hands=KC/8D,QS,QH table=[8@1:2H,6S]").view(0)
    rng = random.Random(1)
    eights = [sum(c.rank == 8 for c in view.sample(rng).hands[1]) for _ in range(3000)]
    assert min(eights) == 1
    # Of the hands from 49 cards that hold an 8, 274 in 4234 hold two or more: 6.5%.
    assert 0.05 < sum(n > 1 for n in eights) / len(eights) < 0.08


FRAGMENTS = (
    "hands= table= piles= stock= turn= dealer= last= totals= sweeps= / , [ ] @ : = x + 8 10 0 1 99 "
    "8C 2h TD ♠ ² ٣ A K [8] [8@1:2D,6S] standard royal target= sums= true Round Deck: Rules: #"
)
typed = st.text() | st.lists(st.sampled_from([*FRAGMENTS.split(), " ", "\n"])).map("".join)


@given(typed, st.integers(0, 700))
@settings(max_examples=500)
def test_any_text_ends_in_a_value_or_a_cassino_error(text, place):
    now = Round.parse("hands=8C,8H,2C/8D table=3S,5H,[8@1:2D,6S]")
    record, position = Game(seed=1).dumps(), str(now)
    for parse, sample in (
        (Card.parse, ""),
        (Rules.parse, "royal,target=11"),
        (Round.parse, position),
        (now.play, "8Cx3S+5H"),
        (Game.loads, record),
    ):
        cut = place % (len(sample) + 1)
        for given_text in (text, sample[:cut] + text + sample[cut:], sample[:cut] + text):
            with suppress(CassinoError):
                assert parse(given_text) is not None
