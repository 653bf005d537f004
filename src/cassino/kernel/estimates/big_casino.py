"""Who is likely to win 10♦, for a side that needs nothing else. It is asked just after a move."""

from __future__ import annotations

from cassino.kernel.bits import compiled, has, inlined, lowest, rank_of, size
from cassino.kernel.layout import BIG_CASINO, NOBODY, Setup, State
from cassino.kernel.rules.cards_left import captured, hands_are_empty
from cassino.kernel.rules.movegen import cards_of
from cassino.kernel.rules.play import left_of
from cassino.kernel.rules.score import pile_of

_BY_BUILDING = 0.15  # the chance that a hand which cannot take it yet wins it all the same
_UNSPOILT = 0.7  # the chance that what it could take is still there after the others have moved


@compiled
def chance_of_big(setup: Setup, state: State, side: int) -> float:
    """Only the mover's hand is read. What is left to chance is shared evenly."""
    if has(captured(state), BIG_CASINO):
        return 1.0 if has(pile_of(setup, state, side), BIG_CASINO) else 0.0
    table, mover = state.loose | cards_of(state, state.values), state.turn
    if mover == NOBODY:
        return float(1 / setup.sides)
    unseen = setup.deck & ~(captured(state) | table | state.hand[mover])
    if has(table, BIG_CASINO):
        return _from_the_table(setup, state, side, unseen)
    holder, takes = left_of(setup, mover), 0.0
    if setup.takes[BIG_CASINO] & (state.values | _sums(setup, 1, state.loose)):
        takes = size(state.hand[holder]) / max(size(unseen), 1)
        if has(state.hand[mover], BIG_CASINO):
            holder, takes = mover, _UNSPOILT
    return float(takes * (setup.side[holder] == side) + (1 - takes) / setup.sides)


@inlined
def _from_the_table(setup: Setup, state: State, side: int, unseen: int) -> float:
    """It goes to the first seat in turn that can take it."""
    values, is_new_deal = _values_that_take(setup, state), hands_are_empty(state)
    takers, chance, still_there = 0, 0.0, 1.0
    for value in range(10, 17):
        takers |= setup.takers[value] if has(values, value) else 0
    seat = setup.dealer if is_new_deal else state.turn
    for _ in range(setup.players):
        seat = left_of(setup, seat)
        held = setup.hand_size if is_new_deal else size(state.hand[seat])
        takes = _holds_one(held, size(takers & unseen), size(unseen))
        takes += (1 - takes) * _BY_BUILDING * (held > 1 and setup.builds)
        if seat == state.turn and not is_new_deal:
            takes = 1.0 if state.hand[seat] & takers else 0.0
        if state.owned[seat] & values and not has(state.loose, BIG_CASINO):
            takes = 1.0
        chance += still_there * takes * (setup.side[seat] == side)
        still_there *= 1 - takes
    return float(chance + still_there / setup.sides)


@inlined
def _values_that_take(setup: Setup, state: State) -> int:
    """Its build's; or its own, and those that it makes with other loose cards."""
    values = state.values
    while values:
        if has(state.build[lowest(values)], BIG_CASINO):
            return 1 << lowest(values)
        values &= values - 1
    return _sums(setup, 1 << 10, state.loose & ~(1 << BIG_CASINO))


@inlined
def _sums(setup: Setup, begun: int, cards: int) -> int:
    """A bit for each value that some of the cards make, added to the one that is `begun`."""
    sums, cards = begun, cards & setup.valued
    while cards:
        sums |= (sums if setup.sums else begun & 1) << rank_of(lowest(cards))
        sums &= (2 << max(setup.summed, 10)) - 1
        cards &= cards - 1
    return sums


@inlined
def _holds_one(held: int, wanted: int, unseen: int) -> float:
    none = 1.0
    for drawn in range(min(held, unseen)):
        none *= max(unseen - wanted - drawn, 0) / (unseen - drawn)
    return 1 - none
