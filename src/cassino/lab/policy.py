"""From a policy to an opponent."""

from __future__ import annotations

from collections.abc import Callable

from cassino.lab.observation import Mask, Observation, mask_of, observe
from cassino.lab.steps import TAKE, Steps, move_of
from cassino.rules.moves import Move
from cassino.rules.view import View, spot_of

__all__ = ["PolicyBot"]


class PolicyBot:
    """A bot from any function of an observation and an action mask that gives an action."""

    def __init__(self, policy: Callable[[Observation, Mask], int]) -> None:
        self._policy = policy

    def choose(self, view: View) -> Move:
        steps = Steps(spot_of(view))
        path: tuple[int, ...] = ()
        while not path or path[-1] < TAKE:
            action = self._policy(observe(view, path), mask_of(steps.after(path)))
            path = steps.extended(path, action)
        return move_of(steps.spot, path)
