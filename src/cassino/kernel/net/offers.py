"""More for the net to see: what the table offers, in points, to this hand and to the next rival's.

`features` says which ranks could capture. Here each value's capture is worked out and priced, and
set against a guess at the rival's hand, from what their moves in this deal have shown.
"""

from __future__ import annotations

from cassino.kernel.bits import compiled, has, inlined, lowest, rank_of, size
from cassino.kernel.estimates.outcome import one_more
from cassino.kernel.layout import (
    ALL_CARDS,
    MAX_PARTS,
    MAX_VALUE,
    SPADE_FIVE,
    SPADES,
    Mind,
    Setup,
    State,
)
from cassino.kernel.net.features import block, show
from cassino.kernel.rules.movegen import cards_of
from cassino.kernel.rules.score import card_points

_PHASES = 12  # the rival's cards, or with none, who leads next; then the same in the last deal
# The same for every move of a turn.
_RULE = block(4)
_PASSED = block(13)
_SURE = block(17)
_PHASE = block(_PHASES)
# After a move. First the rival's best capture, each part of it times its chance.
_THEIR_GAIN = block(_PHASES)
_THEIR_CARDS = block(_PHASES)
_THEIR_SWEEP = block(_PHASES)
_THEIR_CHANCE = block(_PHASES)
_ANYONES_GAIN = block(_PHASES)  # for the mean unseen card
_ANYONES_CHANCE = block(_PHASES)
_OUR_GAIN = block(_PHASES)
_OUR_GAIN_AFTER = block(_PHASES)  # that capture of theirs
_OUR_SWEEP_AFTER = block(_PHASES)
_OUR_OTHER_GAINS = block(_PHASES)
_OUR_TAKERS = block(5, 5)  # cards in hand, how many of them could capture
_OUR_GAIN_BY = block(17)  # the value that makes it
_TABLE_WORTH = block(_PHASES)
_OUR_BUILDS = block(2, _PHASES)  # their worth if they last, by whether single
_HAND_WORTH = block(_PHASES)

_DOUBT = 0.75  # how much less likely a card is, if it was not played when it could have captured


@compiled
def guess_rival(setup: Setup, state: State, seat: int, mind: Mind) -> None:
    """Comes after `show_turn`, and like it does not depend on the move."""
    rival = (seat + 1) % setup.players
    held, unseen = size(state.hand[rival]), size(mind.unseen)
    mind.phase = (min(held, 4) if held else 5 * (seat == setup.dealer)) + 6 * (state.stock == 0)
    mind.doubted = mind.sure = 0
    if held and unseen > (held if setup.steal_tops else 2 * held):
        mind.sure, ranks = state.shown[rival], int(state.passed[rival])
        while ranks:
            mind.doubted |= 15 << 4 * (lowest(ranks) - 1)
            show(mind, _PASSED + lowest(ranks) - 1, 0.5)
            ranks &= ranks - 1
    mind.doubted &= mind.unseen
    if unseen - size(mind.doubted) < held:
        mind.doubted = 0
    mind.free = max((held if held or not state.stock else setup.hand_size) - size(mind.sure), 0)
    mind.mass = unseen - _DOUBT * size(mind.doubted)
    if mind.sure:
        show(mind, _SURE + lowest(mind.sure), 1.0)
    show(mind, _PHASE + mind.phase, 1.0)
    switches = (setup.lowest_wins, setup.must_match, not setup.merge_builds, setup.sweeps_cancel)
    for index in range(len(switches)):
        if switches[index]:
            show(mind, _RULE + index, 1.0)


@inlined
def _find_captures(setup: Setup, state: State, mind: Mind) -> int:
    """Fill in `mind.taken`, greedily, and give the set of its values.

    A face has its rank's, and a 5♠ that takes the table has 0.
    """
    top = MAX_VALUE if setup.takers[MAX_VALUE] else 14 if setup.royal else 10
    for value in range(MAX_VALUE + 1):
        mind.taken[value] = 0
    mind.part[0] = mind.part_total[0] = 0
    parts, values, cards = 1, int(state.values), state.loose
    while cards:
        card, rank = cards & -cards, rank_of(lowest(cards))
        cards ^= card
        mind.taken[rank] |= card
        values |= 1 << rank
        for index in range(parts if setup.sums and rank < top else 0):
            total = mind.part_total[index] + rank
            mind.part[parts], mind.part_total[parts] = mind.part[index] | card, total
            parts += total <= top and parts < MAX_PARTS - 1
    for index in range(parts - 1, 0, -1):
        part, total = mind.part[index], mind.part_total[index]
        mind.taken[total] |= 0 if mind.taken[total] & part else part
        values |= 1 << total
    built = state.values
    while built:
        mind.taken[lowest(built)] |= state.build[lowest(built)]
        built &= built - 1
    if setup.spade_five and values:
        mind.taken[0], values = state.loose | cards_of(state, state.values), values | 1
    return values


@inlined
def _takers(setup: Setup, value: int) -> int:
    if not value:
        return 1 << SPADE_FIVE
    return int(setup.takers[value] or (15 << 4 * (value - 1) & ~setup.valued if value < 14 else 0))


@inlined
def worth_of(setup: Setup, cards: int, a_card: float, a_spade: float) -> float:
    return float(card_points(setup, cards) + a_card * size(cards) + a_spade * size(cards & SPADES))


@inlined
def holds_none(mind: Mind, cards: int) -> float:
    """The chance that the rival has none of these unseen cards."""
    rest = mind.mass - size(cards) + _DOUBT * size(cards & mind.doubted)
    ways = every = 1.0
    for drawn in range(mind.free):
        ways, every = ways * max(rest - drawn, 0.0), every * max(mind.mass - drawn, 0.01)
    return ways / every


@inlined
def show_some(mind: Mind, feature: int, strength: float) -> None:
    mind.feature[mind.count], mind.strength[mind.count] = feature, min(strength, 6.0)
    mind.count += strength > 0.003


@compiled
def show_offers(setup: Setup, state: State, seat: int, mind: Mind) -> None:
    side, hand, phase = setup.side[seat], state.hand[seat], mind.phase
    a_card, a_spade = one_more(setup, state, side, ALL_CARDS), one_more(setup, state, side, SPADES)
    table = state.loose | cards_of(state, state.values)
    sweep = setup.points_sweep if setup.last_deal_sweeps or state.stock else 0

    values, ours, theirs, our_takers, their_takers = _find_captures(setup, state, mind), 0, 0, 0, 0
    best, best_value, all_ours, all_theirs = 0.0, 0, 0.0, 0.0
    while values:
        value = lowest(values)
        values &= values - 1
        taken, takers = mind.taken[value], _takers(setup, value)
        gain = worth_of(setup, taken, a_card, a_spade) + sweep * (taken == table)
        unseen, held = takers & mind.unseen, takers & hand
        if unseen:
            danger = gain + mind.exposed[value] if setup.steal_tops else gain
            in_all = danger * size(unseen) + worth_of(setup, unseen, a_card, a_spade)
            mind.danger[value] = in_all / size(unseen)
            theirs, their_takers = theirs | 1 << value, their_takers | unseen
            all_theirs += in_all
        if held:
            gain += worth_of(setup, held, a_card, a_spade) / size(held)
            gain += mind.loot[value] if setup.steal_tops else 0
            mind.gain[value] = gain
            ours, our_takers, all_ours = ours | 1 << value, our_takers | held, all_ours + gain
            if gain > best:
                best, best_value = gain, value

    # The rival makes the best capture that they hold a card for.
    none, passed_over = 1.0, 0
    their_gain = their_cards = their_sweep = after = sweep_after = lasting = lasting_single = 0.0
    while theirs and none > 0:
        value, values = lowest(theirs), theirs
        while values:
            value = lowest(values) if mind.danger[lowest(values)] > mind.danger[value] else value
            values &= values - 1
        theirs ^= 1 << value
        taken = mind.taken[value]
        passed_over |= _takers(setup, value) & mind.unseen
        chance, none = none, 0.0 if has(mind.sure, value) else holds_none(mind, passed_over)
        chance -= none
        their_gain += chance * mind.danger[value]
        their_cards += chance * size(taken)
        their_sweep += chance * (taken == table)
        left, sweeps, values = 0.0, False, ours
        while values:
            mine = mind.taken[lowest(values)]
            left = max(left, 0.0 if mine & taken else mind.gain[lowest(values)])
            sweeps |= mine ^ taken == table and not mine & taken
            values &= values - 1
        after, sweep_after = after + chance * left, sweep_after + chance * sweeps

    values = state.owned[seat] & ours
    while values:
        value = lowest(values)
        values &= values - 1
        safe = holds_none(mind, setup.takers[value] & mind.unseen) * (not has(mind.sure, value))
        if has(state.singles, value):
            lasting_single += safe * mind.gain[value]
        else:
            lasting += safe * mind.gain[value]

    pool = max(size(mind.unseen), 1)
    show_some(mind, _THEIR_GAIN + phase, 2 * their_gain)
    show_some(mind, _THEIR_CARDS + phase, their_cards / 2)
    show_some(mind, _THEIR_SWEEP + phase, 2 * their_sweep)
    show_some(mind, _THEIR_CHANCE + phase, 1 - none)
    show_some(mind, _ANYONES_GAIN + phase, 4 * all_theirs / pool)
    show_some(mind, _ANYONES_CHANCE + phase, 2 * size(their_takers) / pool)
    show_some(mind, _OUR_GAIN + phase, best)
    show_some(mind, _OUR_GAIN_BY + best_value, best / 2)
    show_some(mind, _OUR_GAIN_AFTER + phase, 1.5 * (after + none * best))
    show_some(mind, _OUR_SWEEP_AFTER + phase, 3 * sweep_after * sweep)
    show_some(mind, _OUR_OTHER_GAINS + phase, all_ours - best)
    show_some(mind, _OUR_TAKERS + 5 * min(size(hand), 4) + min(size(our_takers), 4), 1.0)
    show_some(mind, _TABLE_WORTH + phase, worth_of(setup, table, a_card, a_spade) / 2)
    show_some(mind, _OUR_BUILDS + phase, lasting)
    show_some(mind, _OUR_BUILDS + _PHASES + phase, lasting_single)
    show_some(mind, _HAND_WORTH + phase, worth_of(setup, hand & ~our_takers, a_card, a_spade))
