"""Between the library's values and the kernel's records."""

from __future__ import annotations

import ctypes
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from cassino.kernel import layout
from cassino.kernel.layout import BOTTOM, ENDLESS, NOBODY, SEATS, Setup, Solver, State
from cassino.kernel.search.worth import card_worths
from cassino.rules import deal, finish, scoring
from cassino.rules.cards import BIG_CASINO, DECK, Card, Cards
from cassino.rules.moves import Move
from cassino.rules.options import CHOICES, Rules
from cassino.rules.view import View

_STEPS = {None: layout.ANY_STEP} | {step[0]: place for place, step in enumerate(scoring.STEPS)}


def mask(bits: Iterable[int]) -> int:
    return sum([1 << bit for bit in bits])


def cards_in(cards: int) -> Cards:
    found = []
    while cards:
        found.append(DECK[(cards & -cards).bit_length() - 1])
        cards &= cards - 1
    return tuple(found)


def pack_move(move: Move) -> int:
    value = move.value or 0
    return value << layout.VALUE_SHIFT | move.card << layout.CARD_SHIFT | mask(move.cards)


def unpack_move(move: int) -> Move:
    card, value = DECK[move >> layout.CARD_SHIFT & 63], move >> layout.VALUE_SHIFT
    return Move(card, cards_in(move & layout.ALL_CARDS), value or None)


def pack_setup(
    rules: Rules,
    players: int,
    dealer: int,
    totals: Sequence[int],
    carry: scoring.Carry = scoring.NO_CARRY,
) -> Setup:
    setup = layout.SETUP.from_buffer_copy(_setup_for(rules, players))
    setup.dealer = dealer
    setup.totals[: len(totals)] = totals
    setup.on_cards, setup.on_spades = setup.points_cards + carry[0], setup.points_spades + carry[1]
    if rules.finish != "higher":
        before = setup.totals[: setup.sides]
        setup.claim = finish.in_force(rules, before) == "claim"
        setup.count_out = finish.in_force(rules, before) in ("count_out", "claim")
        needs = finish.needs(rules, before)
        setup.need[: setup.sides], setup.has_needs = [_STEPS[need] for need in needs], any(needs)
    return setup


@lru_cache(maxsize=64)
def _setup_for(rules: Rules, players: int) -> Setup:
    def role(card: Card) -> tuple[object, ...]:
        is_apart = card == BIG_CASINO and (rules.tie_break == "big" or rules.majority == "african")
        is_apart |= rules.steal_tops and card.rank == 10 and card > BIG_CASINO  # it lies under 10♦
        points, values = rules.card_points(card), rules.hand_values[card]
        return card.rank, card.suit == "S", points, values, is_apart and card

    setup = layout.SETUP(
        **{name: getattr(rules, name) for name in layout.SWITCHES + layout.NUMBERS}
    )
    setup.players, setup.sides = players, rules.sides(players)
    for seat in range(players):
        partner = rules.partner_of(seat, players)
        setup.side[seat] = rules.side_of(seat, players)
        setup.partner[seat] = seat if partner is None else partner
    setup.deck, setup.hand_size = mask(rules.cards(players)), rules.hand_size(players)
    for first in (False, True):
        order = deal.order(rules, players, deal.first_dealer(players), first)
        setup.deal_size[first] = len(order)
        setup.receiver[first][: len(order)] = [place + 1 for place in order]  # TABLE is -1
    setup.face_capture = CHOICES["face_capture"].index(rules.face_capture)
    setup.ties, setup.need[:] = CHOICES["ties"].index(rules.ties), [layout.ANY_STEP] * SEATS
    setup.tie_break = {"spades": layout.SPADES, "big": 1 << BIG_CASINO}.get(rules.tie_break, 0)
    setup.royal, setup.finnish = rules.has_high_aces, rules.values == "finnish"
    setup.absolute, setup.african = rules.majority == "absolute", rules.majority == "african"
    if not scoring.is_raced(rules, setup.sides):
        setup.points_cards = setup.points_spades = 0
    setup.summed = max(filter(rules.adds_up_to, range(layout.MAX_VALUE + 1)))
    setup.valued = mask(card for card in DECK if rules.table_values[card])
    setup.takes[:] = [mask(values) for values in rules.hand_values]
    setup.takers[:] = [mask(c for c in DECK if v in rules.hand_values[c]) for v in range(17)]
    setup.worth[:] = [-worth if rules.lowest_wins else worth for worth in card_worths(rules)]
    setup.twins[:] = [
        mask(c for c in DECK[card & ~3 : card] if role(c) == role(card)) for card in DECK
    ]
    if scoring.order_matters(rules):  # no two aces are alike
        setup.twins[:4] = [0] * 4
    return setup


def start_solver(solver: Solver, to_beat: int = -ENDLESS, below: int = ENDLESS) -> None:
    """For the moves in `lists[0]`. With `next[0]` then set to -1, it lists its own."""
    ctypes.memset(ctypes.byref(solver), 0, ctypes.sizeof(solver))
    solver.alpha[0], solver.beta[0] = to_beat, below


def pack_state(state: State, view: View, hands: Sequence[Iterable[Card]]) -> None:
    """Fill in a state with what is on the table, and with these hands."""
    owned, nothing = [0] * SEATS, [0] * (SEATS - view.players)
    for build in view.builds:
        state.build[build.value] = mask(build.cards)
        owned[build.owner] |= 1 << build.value
    state.hand[:] = [mask(hand) for hand in hands] + nothing
    state.pile[:] = [mask(pile) for pile in view.piles] + nothing
    state.top[:] = [pile[-1] if pile else 0 for pile in view.piles] + nothing
    state.sweeps[:] = [*view.sweeps, *nothing]
    state.owned[:], state.values, state.passed[:] = owned, sum(owned), [0] * SEATS
    state.shown[:] = owned
    if view.rules.steal_tops:
        state.under[:] = [BOTTOM] * len(state.under)
        for stack in (*view.piles, *(build.cards for build in view.builds)):
            for lower, card in pairwise(stack):
                state.under[card] = lower
        for build in view.builds:
            state.crown[build.value] = build.cards[-1]
    state.singles = mask(build.value for build in view.builds if build.is_single)
    state.loose, state.stock = mask(view.loose), view.stock_size
    state.turn = NOBODY if view.turn is None else view.turn
    state.last = NOBODY if view.last is None else view.last
