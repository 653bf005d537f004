"""How another player is thought to choose: by the net, and by a glance ahead from their own seat.

The net alone overlooks tactics that a real opponent sees, and a search would count on that.
"""

from __future__ import annotations

from cassino.kernel.bits import compiled, has, inlined, lowest, random_card, size
from cassino.kernel.estimates.outcome import claim_bonus, estimate
from cassino.kernel.layout import NOBODY, SEARCH, Array, Mind, Net, Question, Scratch, Setup, State
from cassino.kernel.net.value import value_moves
from cassino.kernel.rules.cards_left import hands_are_empty
from cassino.kernel.rules.movegen import list_moves
from cassino.kernel.rules.play import lay, pass_turn
from cassino.kernel.rules.score import lead
from cassino.kernel.search.builder import most_worth

_GUESS, _TRIAL = 5, 6  # places in the array of states
_A_VALUE = 9  # the work in a value of the net's. A move of a glance is 1: about a quarter of a µs
_MOST_MOVES, _MOST_LOOSE = 16, 12  # with more, nobody looks at each


@compiled
def rate_moves(
    setup: Setup,
    question: Question,
    states: Array,
    at: int,
    scratch: Scratch,
    lists: Array,
    net: Net,
    mind: Mind,
) -> int:
    """As `value_moves`, for the moves in `lists[0]`. It works in `lists[1]`."""
    state, moves = states[at], lists[0]
    best = value_moves(setup, states, at, scratch, moves, net, mind)
    question.work += _A_VALUE * moves.count
    crowded = moves.count > _MOST_MOVES or size(state.loose) > _MOST_LOOSE
    if not question.glances or state.turn == question.seat:
        return best
    if not state.stock or setup.draw or crowded:
        return best
    for index in range(moves.count):
        mind.value[index] *= 1 - question.glance_share
    fresh, trial = 0, states[_TRIAL]
    for _ in range(question.glances):
        states[_GUESS] = state
        fresh = _guess_hands(setup, state, states[_GUESS], scratch, mind.unseen, fresh)
        for index in range(moves.count):
            states[_TRIAL] = states[_GUESS]
            lay(setup, trial, moves.move[index])
            while not hands_are_empty(trial) and trial.turn != NOBODY:
                question.work += 1
                pass_turn(setup, trial)
                list_moves(setup, trial, scratch, lists[1], SEARCH)
                if not lists[1].count:
                    break
                lay(setup, trial, lists[1].move[most_worth(setup, trial, lists[1], 0)])
            estimate(setup, trial, scratch)
            side = setup.side[state.turn]
            found = lead(setup, scratch, side) + claim_bonus(setup, trial, side)
            mind.value[index] += question.glance_share * found / question.glances
    for index in range(moves.count):
        if mind.value[index] > mind.value[best]:
            best = index
    return best


@inlined
def backer(setup: Setup, scratch: Scratch, pool: int, value: int, values: int) -> int:
    """A card for a build of the value, sparing any that alone can back another of the `values`."""
    cards = pool & setup.takers[value]
    for rare in (15, 16):
        if rare != value and has(values, rare):
            cards &= ~setup.takers[rare]
    return random_card(scratch, cards)


@inlined
def _guess_hands(
    setup: Setup, real: State, state: State, scratch: Scratch, unseen: int, fresh: int
) -> int:
    """Deal the hands that the seat to move cannot see. Gives the cards not yet guessed."""
    pool = unseen
    for seat in range(setup.players):
        if seat != state.turn:
            state.hand[seat], values = 0, state.owned[seat]
            while values:
                state.hand[seat] |= 1 << backer(setup, scratch, pool, lowest(values), state.values)
                pool &= ~state.hand[seat]
                values &= values - 1
    for seat in range(setup.players):
        for _ in range(size(real.hand[seat]) - size(state.hand[seat])):
            if not fresh & pool:
                fresh = unseen
            card = 1 << random_card(scratch, fresh & pool)
            state.hand[seat] |= card
            pool, fresh = pool ^ card, fresh ^ card
    return fresh
