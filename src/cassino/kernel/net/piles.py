"""What the net sees besides, with `steal_tops`: long hands, and what lies near the piles' tops."""

from __future__ import annotations

from cassino.kernel.bits import compiled, has, inlined, lowest, rank_mask, rank_of, size
from cassino.kernel.estimates.outcome import one_more
from cassino.kernel.layout import ALL_CARDS, BOTTOM, PRIZES, SPADES, Mind, Setup, State
from cassino.kernel.net.features import block, seating, show, takeable, whose_is
from cassino.kernel.net.offers import show_some, worth_of
from cassino.kernel.rules.score import best_rival, card_points, pile_of

_STAGES = 6  # the first of two deals, and then by the cards left in the hand
_DEEP = 6
_HAND = block(4, 14, 2)  # the kind of game, cards held, whether the last deal
_CONTROL = block(10, 3, 3, 2)  # rank, how many held, how many unseen, whether the last deal
_TOP = block(3, 2, 10)  # whose, depth, rank
_TOP_TAKERS = block(3, 3, 3, 2)  # whose, its rank held, and unseen; by itself, and by its worth
_POINTS = block(3, _DEEP + 1, _STAGES)  # whose, depth
_SPADES = block(3, 3)  # whose, depth
_BLANK = block(2, 2, _STAGES)  # whether we have a prize, and whether they do
_LOOT = block(3, _STAGES)  # with no base, with one, or with a build of the taker's side
_EXPOSED = block(3, _STAGES)
_BUILD = block(3, 3, 3, 2, 2)  # whose, takers held, and unseen; the last deal; as `_TOP_TAKERS`
_LAST = block(3, _STAGES, 2)  # who captured last; by itself, and by the table's worth
_LOOSE_POINTS = block(_STAGES)


@compiled
def show_piles(setup: Setup, state: State, seat: int, mind: Mind) -> None:
    """It fills in `mind.loot` and `mind.exposed`, so it comes before `show_offers`."""
    side, hand, is_last = setup.side[seat], state.hand[seat], state.stock == 0
    stage = min(size(hand) // 2 + 1, _STAGES - 1) if is_last else 0
    prices = one_more(setup, state, side, ALL_CARDS), one_more(setup, state, side, SPADES)
    show(mind, _HAND + 2 * (14 * seating(setup) + min(size(hand), 13)) + is_last, 1.0)
    for rank in range(10):
        show(mind, _CONTROL + 2 * (9 * rank + _takers(hand, mind, 15 << 4 * rank)) + is_last, 0.5)
    for other in range(setup.players):
        if state.pile[other]:
            _show_pile(setup, state, other, whose_is(setup, seat, other), hand, stage, prices, mind)
        if state.owned[other]:
            value = lowest(state.owned[other])
            kind = 9 * whose_is(setup, seat, other) + _takers(hand, mind, setup.takers[value])
            show(mind, _BUILD + 4 * kind + 2 * is_last, 1.0)
            worth = worth_of(setup, state.build[value], *prices)
            show_some(mind, _BUILD + 4 * kind + 2 * is_last + 1, worth / 2)
    ours, theirs = pile_of(setup, state, side) & PRIZES, best_rival(setup, state, side, PRIZES)
    show(mind, _BLANK + _STAGES * (2 * (ours != 0) + (theirs != 0)) + stage, 1.0)
    show_some(mind, _LOOSE_POINTS + stage, card_points(setup, state.loose) / 2)
    if state.last >= 0:
        last = _LAST + 2 * (_STAGES * whose_is(setup, seat, state.last) + stage)
        show(mind, last, 1.0)
        show_some(mind, last + 1, worth_of(setup, state.loose, *prices) / 2)
    _show_raids(setup, state, seat, stage, prices, mind)


@inlined
def _takers(hand: int, mind: Mind, cards: int) -> int:
    return 3 * min(size(hand & cards), 2) + min(size(mind.unseen & cards), 2)


@inlined
def _show_pile(
    setup: Setup,
    state: State,
    owner: int,
    whose: int,
    hand: int,
    stage: int,
    prices: tuple[float, float],
    mind: Mind,
) -> None:
    card, rest = int(state.top[owner]), state.pile[owner]
    takers = _TOP_TAKERS + 2 * (9 * whose + _takers(hand, mind, rank_mask(card)))
    show(mind, takers, 1.0)
    show_some(mind, takers + 1, worth_of(setup, 1 << card, *prices))
    for depth in range(min(size(rest), _DEEP)):
        if depth < 2:
            show(mind, _TOP + 10 * (2 * whose + depth) + (card >> 2), 0.7)
        if depth < 3 and has(SPADES, card):
            show(mind, _SPADES + 3 * whose + depth, 0.7)
        points = card_points(setup, 1 << card)
        show_some(mind, _POINTS + _STAGES * ((_DEEP + 1) * whose + depth) + stage, points)
        card, rest = state.under[card], rest ^ 1 << card
    deep = _POINTS + _STAGES * ((_DEEP + 1) * whose + _DEEP) + stage
    show_some(mind, deep, card_points(setup, rest) / 2)


@inlined
def _show_raids(
    setup: Setup, state: State, seat: int, stage: int, prices: tuple[float, float], mind: Mind
) -> None:
    """Each value's raid is taken greedily, as if a loose card could be used more than once."""
    sums, ours = takeable(setup, state)[3], state.owned[seat] | state.owned[setup.partner[seat]]
    loot = exposed = (0.0, 0.0, 0.0)
    for value in range(1, 11):
        mind.loot[value] = mind.exposed[value] = 0
        for other in range(setup.players):
            card, cards = int(state.top[other]) if state.pile[other] else BOTTOM, 0
            while rank_of(card) <= value and has(sums, value - rank_of(card)):
                card, cards = state.under[card], cards | 1 << card
            if cards and setup.side[other] == setup.side[seat]:
                mind.exposed[value] += 2 * worth_of(setup, cards, *prices)
            elif cards:
                mind.loot[value] += 2 * worth_of(setup, cards, *prices)
        base = int(has(sums | state.values, value))
        if state.hand[seat] & setup.takers[value]:
            loot = _with_best(loot, base + has(ours, value), mind.loot[value])
        risk = mind.exposed[value] * mind.chance[size(mind.unseen & setup.takers[value])]
        exposed = _with_best(exposed, base + has(state.values & ~ours, value), risk)
    for kind in range(3):
        show_some(mind, _LOOT + _STAGES * kind + stage, loot[kind] / 2)
        show_some(mind, _EXPOSED + _STAGES * kind + stage, exposed[kind] / 2)


@inlined
def _with_best(
    best: tuple[float, float, float], kind: int, gain: float
) -> tuple[float, float, float]:
    return (
        max(best[0], gain * (kind == 0)),
        max(best[1], gain * (kind == 1)),
        max(best[2], gain * (kind == 2)),
    )
