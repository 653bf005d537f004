"""Remembering what the net was shown, and moving its weights towards a target."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from cassino.kernel.bits import compiled
from cassino.kernel.estimates.outcome import estimate
from cassino.kernel.layout import (
    FEATURES,
    MAX_ACTIVE,
    NARROW,
    WIDE,
    Array,
    Mind,
    Net,
    Scratch,
    Setup,
    State,
    f32,
    f64,
    i32,
    i64,
    record,
)
from cassino.kernel.net.value import add_narrow, add_wide, begin_turn, forward, residual
from cassino.kernel.rules.score import lead

Memory: TypeAlias = Any
Learner: TypeAlias = Any

# A position that a seat passed through.
MEMORY = record(
    seat=i64,
    baseline=f64,
    value=f64,
    count=i64,
    feature=i32 * MAX_ACTIVE,
    strength=f32 * MAX_ACTIVE,
)

LEARNER = record(
    pace=f32 * FEATURES,  # each feature's rate, as a multiple of `rate`
    use=f64 * FEATURES,  # the sum of each one's squared strengths so far
    steps=f64,
    rate=f64,
    side=i64,  # the one that learns, against the rival net; or NOBODY, in self-play
    memories=MEMORY * (48 + 5 * 3),  # a round's moves, and its deals' ends for the other seats
)
_FIRST = np.zeros(1, np.int32)  # a vector is a matrix with only a first row
_UPPER = np.float32(0.2)  # the upper layers' pace


def paces(learner: Learner) -> Array:
    """A feature that is seldom shown takes longer steps."""
    return np.minimum((10 * learner["use"] / learner["steps"] + 1e-9) ** -0.5, 10)


@compiled
def remember(
    setup: Setup, state: State, seat: int, scratch: Scratch, net: Net, mind: Mind, memory: Memory
) -> None:
    estimate(setup, state, scratch)
    begin_turn(setup, state, seat, 0, net, mind)
    memory.seat, memory.baseline = seat, lead(setup, scratch, setup.side[seat])
    memory.value = memory.baseline + residual(setup, state, seat, net, mind)
    memory.count = mind.count
    for index in range(mind.count):
        memory.feature[index], memory.strength[index] = mind.feature[index], mind.strength[index]


@compiled
def descend(
    learner: Learner, net: Net, mind: Mind, memory: Memory, target: float, rate: float
) -> float:
    """One step of gradient descent on the squared error, which it gives."""
    mind.shared_count, mind.count = 0, memory.count
    for unit in range(WIDE):
        mind.shared[unit] = 0
    for index in range(memory.count):
        mind.feature[index], mind.strength[index] = memory.feature[index], memory.strength[index]
    error = target - memory.baseline - forward(net, mind)
    push, zero = np.float32(rate * max(-10.0, min(error, 10.0))), np.float32(0)
    for unit in range(NARROW):  # from here on, `narrow` and `shared` hold gradients
        active = max(mind.narrow[unit], zero)
        mind.narrow[unit] = push * net.third[unit] if active else zero
        net.third[unit] += _UPPER * push * active
        net.second_bias[unit] += _UPPER * mind.narrow[unit]
    for index in range(mind.lit_count):
        row, back = net.second[mind.lit[index]], zero
        for above in range(NARROW):
            back += row[above] * mind.narrow[above]
        mind.shared[mind.lit[index]] = back
        mind.light[index] *= _UPPER
        add_narrow(row, row, mind.narrow, _FIRST, mind.light[index:], 0, 1)
    for index in range(memory.count):
        feature = memory.feature[index]
        learner.use[feature] += mind.strength[index] ** 2
        mind.strength[index] *= learner.pace[feature]
        row = net.first[feature]
        add_wide(row, row, mind.shared, _FIRST, mind.strength[index:], 0, 1)
    learner.steps += 1
    return float(error**2)
