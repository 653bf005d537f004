"""How much of a round's lead came from its cards. Taking that off leaves a steadier figure.

A deal's luck is its value with the hands that were dealt, less its mean value over hands dealt at
random from the same cards. That has a mean of zero whoever plays and however a deal is valued, so
it can narrow an interval but cannot move it. Here the net plays the deal out for every seat, and
the solver plays a two-player last deal of four cards.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, combinations
from random import Random
from statistics import fmean

from cassino.bots import endings
from cassino.bots.weights import net_for
from cassino.kernel import layout
from cassino.kernel.layout import Work
from cassino.kernel.runtime import pack
from cassino.kernel.runtime.load import kernel
from cassino.rules import deal
from cassino.rules.cards import Cards
from cassino.rules.round import Round, present_view

_WHIM = 0.12  # so that a value is the mean of the likely lines, and not the result of one
_AS_DEALT, _AT_RANDOM = 32, layout.MAX_WORLDS  # play-outs


def luck(played: Round, side: int, seed: int) -> float:
    rng = Random(seed)
    dealt = (now for now in played.history() if not now.step or deal.is_deal(now.step.receivers))
    return sum(_of_deal(now, side, rng) for now in dealt)


def _of_deal(now: Round, side: int, rng: Random) -> float:
    if now.players == 2 and not now.stock and len(now.hands[0]) == 4:
        leads = last_deal_leads(now, side)
        return leads[0] - fmean(leads)
    as_dealt = _played_out(now, now.hands, side, _AS_DEALT, rng)
    return as_dealt - _played_out(now, [()] * now.players, side, _AT_RANDOM, rng)


def last_deal_leads(now: Round, side: int) -> list[int]:
    """The side's lead after best play, for each way to deal the hands. The real one is first."""
    work, net = _work_on(now, now.hands), net_for(now.rules, 2)
    solver, hands, cards, leads = work.solver, work.states[0].hand, [*chain(*now.hands)], []
    both, sign = pack.mask(cards), 1 if now.turn == side else -1
    for hand in map(pack.mask, combinations(cards, len(now.hands[0]))):
        hands[0], hands[1] = hand, both ^ hand
        pack.start_solver(solver)
        solver.next[0] = -1
        is_solved = kernel().solve(work, net, endings.EFFORT) == layout.SOLVED
        leads.append(sign * endings.parted(solver.alpha[0])[1] if is_solved else 0)
    return leads


def _played_out(now: Round, hands: Sequence[Cards], side: int, times: int, rng: Random) -> float:
    """The side's mean lead, with the hands filled up from the cards that are not in them."""
    work = _work_on(now, hands)
    unseen = {*now.stock, *chain(*now.hands)}.difference(*hands)
    work.question = layout.QUESTION(seat=side, unseen=pack.mask(unseen), learned=True)
    question = work.question
    question.hidden[: now.players] = [
        len(a) - len(b) for a, b in zip(now.hands, hands, strict=True)
    ]
    question.whim[:] = [_WHIM] * layout.SEATS
    question.move[0], question.move_count = layout.NO_MOVE, 1
    work.states[0].turn = now.dealer  # a play-out with no move begins by passing the turn
    work.scratch.random = rng.getrandbits(64)
    kernel().try_moves(work, net_for(now.rules, now.players), times)
    return fmean(work.lead[0][:times])


def _work_on(now: Round, hands: Sequence[Cards]) -> Work:
    work = kernel().work()
    work.setup = pack.pack_setup(now.rules, now.players, now.dealer, now.totals, now.carry)
    pack.pack_state(work.states[0], present_view(now, None), hands)
    return work
