"""Smooth estimates for a round in play: of the points, and of the chance of winning the game."""

from __future__ import annotations

import math

from cassino.kernel.bits import compiled, inlined, size
from cassino.kernel.estimates.big_casino import chance_of_big
from cassino.kernel.layout import (
    ALL_CARDS,
    ANY_STEP,
    BIG_STEP,
    CARDS_STEP,
    NOBODY,
    SPADES,
    SPADES_STEP,
    Scratch,
    Setup,
    State,
)
from cassino.kernel.rules.cards_left import captured, has_cards_left
from cassino.kernel.rules.score import (
    best_rival,
    card_points,
    pile_of,
    sweep_points,
)

# The variance that each card still to be won adds to a lead in the race for cards, or for spades.
_CARD_SPREAD, _SPADE_SPREAD = 4.0, 1.9
_CLAIM = 20.0  # the lead that a claimed game counts as, where only leads are compared


@inlined
def _race(setup: Setup, state: State, side: int, among: int, spread: float) -> float:
    """Roughly the chance of ending with the most of these cards."""
    left = size(among & setup.deck & ~captured(state))
    left = 8 * left if setup.steal else 2 * left + 4 if setup.steal_tops else left
    margin = size(pile_of(setup, state, side) & among) - best_rival(setup, state, side, among)
    if abs(margin) > left:
        return 1.0 if margin > 0 else 0.0
    return 0.5 + 0.5 * margin / math.sqrt(margin * margin + spread * left + 1e-9)


@inlined
def one_more(setup: Setup, state: State, side: int, among: int) -> float:
    """What one more of these cards, ALL_CARDS or SPADES, adds to a side's lead in their race."""
    left = size(among & setup.deck & ~captured(state)) + 2 * setup.steal_tops
    spread = (_SPADE_SPREAD if among == SPADES else _CARD_SPREAD) * left + 1e-9
    margin = size(pile_of(setup, state, side) & among) - best_rival(setup, state, side, among)
    whole = margin * margin + spread
    points = setup.on_spades if among == SPADES else setup.on_cards
    return float(points * spread / (whole * math.sqrt(whole)))


@compiled
def estimate(setup: Setup, state: State, scratch: Scratch) -> None:
    """Put in `scratch.points` what each side has taken, plus its share of the two races."""
    for side in range(setup.sides):
        taken = card_points(setup, pile_of(setup, state, side)) + sweep_points(setup, state, side)
        cards = _race(setup, state, side, ALL_CARDS, _CARD_SPREAD)
        spades = _race(setup, state, side, SPADES, _SPADE_SPREAD)
        scratch.points[side] = taken + setup.on_cards * cards + setup.on_spades * spades
        scratch.secure[side] = (
            taken + setup.on_cards * (cards == 1) + setup.on_spades * (spades == 1)
        )
        if setup.need[side] != ANY_STEP:
            scratch.points[side] = (setup.target - setup.totals[side]) * _met(setup, state, side)
            scratch.secure[side] = 0


@compiled
def _met(setup: Setup, state: State, side: int) -> float:
    """Roughly the chance that a side gets the one thing that it needs."""
    if setup.need[side] == CARDS_STEP:
        return _race(setup, state, side, ALL_CARDS, _CARD_SPREAD)
    if setup.need[side] == SPADES_STEP:
        return _race(setup, state, side, SPADES, _SPADE_SPREAD)
    return chance_of_big(setup, state, side)


@inlined
def claim_bonus(setup: Setup, state: State, side: int) -> float:
    if state.turn != NOBODY or not has_cards_left(state):
        return 0.0
    return _CLAIM if setup.side[state.last] == side else -_CLAIM


@inlined
def _normal(x: float) -> float:
    return 0.5 + 0.5 * math.erf(x / math.sqrt(2.0))


@compiled
def winning_chance(setup: Setup, state: State, scratch: Scratch, side: int, extra: float) -> float:
    """A model of the game from `scratch.points`, with `extra` added to the side's lead."""
    chance, undecided = 0.0, 1.0
    if setup.has_needs and state.turn != NOBODY:
        for step in (CARDS_STEP, SPADES_STEP, BIG_STEP):
            met = 0.0
            for other in range(setup.sides):
                if setup.need[other] == step:
                    met += _met(setup, state, other)
                    chance += undecided * _met(setup, state, other) * (other == side)
                    scratch.points[other] = 0
            undecided *= max(1 - met, 0.0)
    return chance + undecided * _by_totals(setup, state, scratch, side, extra)


@inlined
def _by_totals(setup: Setup, state: State, scratch: Scratch, side: int, extra: float) -> float:
    """The lead moves like a random walk, for the rest of this round and for as many more rounds as
    the leader still needs.
    """
    in_round = (
        card_points(setup, setup.deck)
        + setup.points_cards
        + setup.points_spades
        + setup.points_last
    )
    free, over = setup.deck & ~captured(state), state.turn == NOBODY
    steals = setup.steal or setup.steal_tops
    open_points = 0.0 if over else card_points(setup, free)
    left = 0.0 if over else size(free) / size(setup.deck)
    per_round = (0.5 * in_round) ** 2
    variance = per_round * left + 1e-4
    mine, rival, goes_on = 0.0, -1e9, 1.0
    # Three more sweeps are allowed for: a rival who needs more than that is as good as beaten.
    within_reach = open_points + setup.on_cards + setup.on_spades + setup.points_last
    within_reach += 3 * setup.points_sweep
    is_won = not over and not steals and not setup.lowest_wins
    sign, highest = -1.0 if setup.lowest_wins else 1.0, -1e9
    for other in range(setup.sides):
        total = setup.totals[other] + scratch.points[other]
        total += open_points / setup.sides if setup.need[other] == ANY_STEP else 0.0
        total += sign * (extra / 2 if other == side else -extra / 2)
        sure = scratch.points[other] if over else scratch.secure[other]
        if setup.totals[other] + sure >= setup.target and not steals:
            goes_on = 0.0
        goes_on *= _normal((setup.target - 0.5 - total) / math.sqrt(variance / 4))
        highest = max(highest, total)
        if other == side:
            mine = sign * total
            is_won &= setup.totals[other] + sure >= setup.target
        else:
            rival = max(rival, sign * total)
            is_won &= setup.totals[other] + sure + within_reach < setup.target
    if is_won:
        return 1.0
    rounds = max(1.0, 0.5 + (setup.target - highest) * setup.sides / (in_round + 1))
    ends_now = _normal((mine - rival) / math.sqrt(variance))
    ends_later = _normal((mine - rival) / math.sqrt(variance + rounds * per_round))
    return (1 - goes_on) * ends_now + goes_on * ends_later
