"""Exact scores for a finished round, and smooth estimates for one in play."""

from __future__ import annotations

import math

from cassino.kernel.bits import compiled, has, inlined, size
from cassino.kernel.layout import (
    ACES,
    ALL_CARDS,
    BIG_CASINO,
    LITTLE_CASINO,
    NOBODY,
    SPADE_JACK,
    SPADES,
    Scratch,
    Setup,
    State,
)

# The steps of counting out.
_CARDS, _SPADES, _EACH_SPADE, _JACK, _BIG, _LITTLE, _FIRST_ACE = range(7)
_LAST, _SWEEPS, _STEPS = 10, 11, 12
_ACE_ORDER = (3, 0, 2, 1)

# The variance that each card still to be won adds to a lead in the race for cards, or for spades.
_CARD_SPREAD, _SPADE_SPREAD = 4.0, 1.9


@inlined
def pile_of(setup: Setup, state: State, side: int) -> int:
    return int(state.pile[side] | (state.pile[side + 2] if setup.sides < setup.players else 0))


@inlined
def best_rival(setup: Setup, state: State, side: int, among: int) -> int:
    """The most of these cards that any other side has."""
    best = 0
    for other in range(setup.sides):
        if other != side:
            best = max(best, size(pile_of(setup, state, other) & among))
    return best


@inlined
def card_points(setup: Setup, cards: int) -> int:
    return int(
        setup.points_ace * size(cards & ACES)
        + setup.points_each_spade * size(cards & SPADES)
        + setup.points_big * has(cards, BIG_CASINO)
        + setup.points_little * has(cards, LITTLE_CASINO)
        + setup.points_spade_jack * has(cards, SPADE_JACK)
    )


@inlined
def _sweep_points(setup: Setup, state: State, side: int) -> int:
    mine, fewest = 0, 1 << 30
    for other in range(setup.sides):
        if not setup.late_sweeps and setup.totals[other] >= 10:
            return 0
        sweeps = state.sweeps[other] + (
            state.sweeps[other + 2] if setup.sides < setup.players else 0
        )
        fewest = min(fewest, sweeps)
        if other == side:
            mine = sweeps
    return int(setup.points_sweep * (mine - fewest if setup.sweeps_cancel else mine))


@inlined
def _has_most(setup: Setup, state: State, side: int, among: int) -> bool:
    mine = size(pile_of(setup, state, side) & among)
    return mine > best_rival(setup, state, side, among) and not (
        setup.absolute and 2 * mine <= size(among)
    )


@compiled
def _step_points(setup: Setup, state: State, side: int, step: int) -> int:
    pile = pile_of(setup, state, side)
    if step == _CARDS:
        points = setup.points_cards * _has_most(setup, state, side, ALL_CARDS)
    elif step == _SPADES:
        points = setup.points_spades * _has_most(setup, state, side, SPADES)
    elif step == _EACH_SPADE:
        points = setup.points_each_spade * size(pile & SPADES)
    elif step == _JACK:
        points = setup.points_spade_jack * has(pile, SPADE_JACK)
    elif step == _BIG:
        points = setup.points_big * has(pile, BIG_CASINO)
    elif step == _LITTLE:
        points = setup.points_little * has(pile, LITTLE_CASINO)
    elif step < _LAST:
        points = setup.points_ace * has(pile, _ACE_ORDER[step - _FIRST_ACE])
    elif step == _LAST:
        points = setup.points_last * (state.last != NOBODY and setup.side[state.last] == side)
    else:
        points = _sweep_points(setup, state, side)
    return int(points)


@compiled
def count_round(setup: Setup, state: State, scratch: Scratch) -> int:
    """Put each side's points in `scratch.points`, and give the game's winner or NOBODY."""
    counting_out, winner = setup.count_out, NOBODY
    for side in range(setup.sides):
        scratch.points[side] = 0
        counting_out &= setup.totals[side] < setup.target
    for step in range(_STEPS):
        out, first_out = 0, NOBODY
        for side in range(setup.sides):
            scratch.points[side] += _step_points(setup, state, side, step)
            if setup.totals[side] + scratch.points[side] >= setup.target:
                out, first_out = out + 1, side
        if counting_out and out:
            counting_out, winner = False, first_out if out == 1 else NOBODY
    if winner != NOBODY:
        return winner
    best = setup.target - 0.5
    for side in range(setup.sides):
        total = setup.totals[side] + scratch.points[side]
        if total >= best:
            best, winner = total, side if total > best else NOBODY
    return winner


@inlined
def _race(setup: Setup, state: State, side: int, among: int, spread: float) -> float:
    """Roughly the chance of ending with the most of these cards."""
    won = state.pile[0] | state.pile[1] | state.pile[2] | state.pile[3]
    left = size(among & ~won) * (8 if setup.steal else 1)
    margin = size(pile_of(setup, state, side) & among) - best_rival(setup, state, side, among)
    if abs(margin) > left:
        return 1.0 if margin > 0 else 0.0
    return 0.5 + 0.5 * margin / math.sqrt(margin * margin + spread * left + 1e-9)


@compiled
def estimate(setup: Setup, state: State, scratch: Scratch) -> None:
    """Put in `scratch.points` what each side has taken, plus its share of the two races."""
    for side in range(setup.sides):
        taken = card_points(setup, pile_of(setup, state, side)) + _sweep_points(setup, state, side)
        cards = _race(setup, state, side, ALL_CARDS, _CARD_SPREAD)
        spades = _race(setup, state, side, SPADES, _SPADE_SPREAD)
        scratch.points[side] = taken + setup.points_cards * cards + setup.points_spades * spades
        scratch.secure[side] = (
            taken + setup.points_cards * (cards == 1) + setup.points_spades * (spades == 1)
        )


@inlined
def lead(setup: Setup, scratch: Scratch, side: int) -> float:
    """The side's points, less the mean of the other sides'."""
    others = -scratch.points[side]
    for other in range(setup.sides):
        others += scratch.points[other]
    return float(scratch.points[side] - others / (setup.sides - 1))


@inlined
def _normal(x: float) -> float:
    return 0.5 + 0.5 * math.erf(x / math.sqrt(2.0))


@compiled
def winning_chance(setup: Setup, state: State, scratch: Scratch, side: int, extra: float) -> float:
    """A model of the game from `scratch.points`, with `extra` added to the side's lead.

    The lead moves like a random walk, for the rest of this round and for as many more rounds as
    the leader still needs.
    """
    in_round = (
        card_points(setup, ALL_CARDS) + setup.points_cards + setup.points_spades + setup.points_last
    )
    won = state.pile[0] | state.pile[1] | state.pile[2] | state.pile[3]
    over = state.turn == NOBODY
    open_points = 0.0 if over else card_points(setup, ALL_CARDS & ~won)
    left = 0.0 if over else size(ALL_CARDS & ~won) / 52
    per_round = (0.5 * in_round) ** 2
    variance = per_round * left + 1e-4
    mine, rival, goes_on = 0.0, -1e9, 1.0
    # Three more sweeps are allowed for: a rival who needs more than that is as good as beaten.
    within_reach = open_points + setup.points_cards + setup.points_spades + setup.points_last
    within_reach += 3 * setup.points_sweep
    is_won = not over and not setup.steal
    for other in range(setup.sides):
        total = setup.totals[other] + scratch.points[other] + open_points / setup.sides
        total += extra / 2 if other == side else -extra / 2
        sure = scratch.points[other] if over else scratch.secure[other]
        if setup.totals[other] + sure >= setup.target and not setup.steal:
            goes_on = 0.0
        goes_on *= _normal((setup.target - 0.5 - total) / math.sqrt(variance / 4))
        if other == side:
            mine = total
            is_won &= setup.totals[other] + sure >= setup.target
        else:
            rival = max(rival, total)
            is_won &= setup.totals[other] + sure + within_reach < setup.target
    if is_won:
        return 1.0
    rounds = max(1.0, 0.5 + (setup.target - max(mine, rival)) * setup.sides / (in_round + 1))
    ends_now = _normal((mine - rival) / math.sqrt(variance))
    ends_later = _normal((mine - rival) / math.sqrt(variance + rounds * per_round))
    return (1 - goes_on) * ends_now + goes_on * ends_later
