"""A round's count in words."""

from __future__ import annotations

from collections.abc import Sequence

from cassino.rules import scoring
from cassino.rules.options import Rules
from cassino.rules.scoring import MAJORITY, STEPS, SWEEPS_STOP_AT, Line
from cassino.words import Text, Words, say, say_count

_NAMES = {(item, card): name for item, card, name in STEPS}


def name_of(line: Line) -> Words:
    """`line.label`, for any language."""
    return _NAMES[line.item, line.card]


def note_on(rules: Rules, line: Line, before: Sequence[int]) -> Text:
    """Why a line of the count scored less than it seems to deserve, if it did."""
    if line.item in MAJORITY and not any(line.points):
        most = max(line.counts)
        if line.counts.count(most) > 1:
            return say("Tied on {most}, so nobody scores.", most=most)
        return say("It takes {enough}, so nobody scores.", enough=MAJORITY[line.item])
    if line.item != "sweep" or not any(line.counts):
        return ""
    if not scoring.sweeps_score(rules, before):
        return say(
            "No points, since sweeps stop scoring once a side has {limit}.", limit=SWEEPS_STOP_AT
        )
    if cancelled := scoring.cancelled_sweeps(rules, line.counts):
        return say_count(
            "Every side swept, which cancels {n} sweep each.",
            "Every side swept, which cancels {n} sweeps each.",
            cancelled,
        )
    return ""
