"""Playing below the net as people do: by forgetting, by grabbing, and by overlooking."""

from __future__ import annotations

from cassino.kernel.bits import (
    build_value,
    compiled,
    has,
    inlined,
    other_cards,
    played_card,
    random_fraction,
    size,
)
from cassino.kernel.layout import BIG_CASINO, SPADES, Habits, Net, Setup, State, Work
from cassino.kernel.net.value import value_moves
from cassino.kernel.rules.score import card_points
from cassino.kernel.search.builder import move_worth

_A_POINT = 20  # in `worth`


@compiled
def by_habit(work: Work, net: Net, habits: Habits) -> int:
    """As `value_moves`, for `lists[0]` in `states[0]`, as one with these habits sees them."""
    setup, state, moves, mind = work.setup, work.states[0], work.lists[0], work.mind
    mind.forgotten = _some_plain_cards(work, habits.opening, habits.forgets)
    best = value_moves(setup, work.states, 0, work.scratch, moves, net, mind)
    mind.forgotten = 0
    idle = _some_plain_cards(work, state.hand[state.turn] | state.loose, habits.overlooks)
    for index in range(moves.count if habits.haste else 0):
        move = moves.move[index]
        seen, trailed = _at_sight(setup, state, habits, move), -setup.worth[played_card(move)]
        mind.value[index] += habits.haste * (seen / _A_POINT - mind.value[index])
        if has(idle, played_card(move)) and not has(other_cards(move), BIG_CASINO):
            mind.value[index] -= (seen - trailed) / _A_POINT
    for index in range(moves.count):
        if mind.value[index] > mind.value[best]:
            best = index
    return best


@compiled
def _some_plain_cards(work: Work, key: int, share: float) -> int:
    """Of those that score nothing by themselves. The same key gives the same ones."""
    scratch, cards = work.scratch, 0
    luck, scratch.random = scratch.random, key
    for card in range(52 if share else 0):
        if random_fraction(scratch) < share and not card_points(work.setup, 1 << card):
            cards |= 1 << card
    scratch.random = luck
    return cards


@inlined
def _at_sight(setup: Setup, state: State, habits: Habits, move: int) -> float:
    card, cards, worth = played_card(move), other_cards(move), move_worth(setup, state, move)
    if not cards:
        return float(-setup.worth[card])
    if build_value(move):  # it is a card put on the table, with a hope
        return float(habits.a_build * worth / 3 - setup.worth[card])
    fancy = habits.a_card * size(cards) + habits.a_spade * size((cards | 1 << card) & SPADES)
    return float(worth / 4 + (-fancy if setup.lowest_wins else fancy))
