"""The learned value, and so the policy: what a seat's lead will be, beyond `outcome.estimate`."""

from __future__ import annotations

import math

import numpy as np

from cassino.kernel.bits import compiled, inlined, other_cards, played_card, random_fraction
from cassino.kernel.estimates.outcome import claim_bonus, estimate
from cassino.kernel.layout import (
    NARROW,
    NOBODY,
    WIDE,
    Array,
    Mind,
    MoveList,
    Net,
    Scratch,
    Setup,
    State,
)
from cassino.kernel.net.features import show_position, show_turn, takeable
from cassino.kernel.net.offers import guess_rival, show_offers
from cassino.kernel.net.piles import show_piles
from cassino.kernel.net.simd import row_adder
from cassino.kernel.rules.cards_left import has_cards_left
from cassino.kernel.rules.play import lay, pass_turn
from cassino.kernel.rules.score import count_round, lead

add_wide, add_narrow = row_adder(WIDE), row_adder(NARROW)
_ZEROS = np.zeros(WIDE, np.float32)


@compiled
def begin_turn(setup: Setup, state: State, seat: int, to_play: int, net: Net, mind: Mind) -> None:
    show_turn(setup, state, seat, to_play, mind)
    guess_rival(setup, state, seat, mind)
    mind.shared_count = mind.count
    add_wide(mind.shared, _ZEROS, net.first, mind.feature, mind.strength, 0, mind.count)


@compiled
def forward(net: Net, mind: Mind) -> float:
    """Two rectified layers and a sum, over the features shown."""
    add_wide(
        mind.wide,
        mind.shared,
        net.first,
        mind.feature,
        mind.strength,
        mind.shared_count,
        mind.count,
    )
    lit = 0
    for unit in range(WIDE):  # most units are dark, and add nothing
        mind.lit[lit], mind.light[lit] = unit, mind.wide[unit]
        lit += mind.wide[unit] > 0
    mind.lit_count = lit
    add_narrow(mind.narrow, net.second_bias, net.second, mind.lit, mind.light, 0, lit)
    total = np.float32(0)
    for unit in range(NARROW):
        total += max(mind.narrow[unit], np.float32(0)) * net.third[unit]
    return float(total)


@inlined
def residual(setup: Setup, state: State, seat: int, net: Net, mind: Mind) -> float:
    """The net's value for a position after a move. `begin_turn` comes first."""
    mind.count = mind.shared_count
    show_position(setup, state, seat, mind)
    if setup.steal_tops:
        show_piles(setup, state, seat, mind)
    show_offers(setup, state, seat, mind)
    return forward(net, mind)


@inlined
def lay_in_sight(setup: Setup, state: State, move: int) -> None:
    """`lay`, noting what anyone at the table could: what a trail passes over, and a build shows."""
    if not other_cards(move) and not setup.draw:
        state.passed[state.turn] |= takeable(setup, state)[0]
    seat = state.turn
    lay(setup, state, move)
    state.shown[seat] = state.shown[seat] & ~setup.takes[played_card(move)] | state.owned[seat]


@compiled
def value_moves(
    setup: Setup, states: Array, at: int, scratch: Scratch, moves: MoveList, net: Net, mind: Mind
) -> int:
    """Put each move's expected lead in `mind.value`; give the best. Uses `states[at + 1]`."""
    seat, after, best = states[at].turn, states[at + 1], 0
    begin_turn(setup, states[at], seat, 1, net, mind)
    for index in range(moves.count):
        states[at + 1] = states[at]
        lay(setup, after, moves.move[index])
        if after.turn == NOBODY or not has_cards_left(after):
            pass_turn(setup, after)
            count_round(setup, after, scratch)
            value = claim_bonus(setup, after, setup.side[seat])
        else:
            estimate(setup, after, scratch)
            value = residual(setup, after, seat, net, mind)
        mind.value[index] = value + lead(setup, scratch, setup.side[seat])
        if mind.value[index] > mind.value[best]:
            best = index
    return best


@inlined
def pick_loosely(mind: Mind, count: int, best: int, whim: float, scratch: Scratch) -> int:
    """One of the moves just valued. One that is `whim` points worse is 1/e times as likely."""
    total, chosen = 0.0, best
    for index in range(count if whim else 0):
        weight = math.exp((mind.value[index] - mind.value[best]) / whim)
        total += weight
        if random_fraction(scratch) * total < weight:
            chosen = index
    return chosen
