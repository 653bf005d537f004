"""A round's count in words: what is at stake, what scored, and why a game ended."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cassino.rules import finish, scoring
from cassino.rules.options import Rules
from cassino.rules.scoring import MAJORITY, STEPS, Carry, Haul, Line, Score
from cassino.words import Text, Words, joined, say, say_count

_NAMES = {(item, card): name for item, card, name in STEPS}
_NEEDS = {"cards": say("most cards"), "spades": say("most spades"), "big": say("Big Casino")}


def name_of(line: Line) -> Words:
    """`line.label`, for any language."""
    return _NAMES[line.item, line.card]


def stakes(
    rules: Rules,
    sides: Sequence[Text],
    before: Sequence[int],
    carry: Carry,
    hauls: Sequence[Haul] = (),
) -> Iterator[Words]:
    """What makes this round unlike a plain race for points."""
    if rules.lowest_wins:
        yield say("The lowest total wins.")
    for item, carried in zip(MAJORITY, carry, strict=True):
        if carried:
            yield say_count(
                "{n} point is carried on {prize}.",
                "{n} points are carried on {prize}.",
                carried,
                prize=_NEEDS[item],
            )
    for name, need in zip(sides, finish.needs(rules, before), strict=True):
        if need:
            yield say("{name}: only {prize} scores, and it wins.", name=name, prize=_NEEDS[need])
    if hauls and finish.in_force(rules, before) == "claim":
        for name, sure in zip(sides, scoring.sure_totals(rules, hauls, before, carry), strict=True):
            short = rules.target - sure
            yield say_count(
                "{name}: {n} more point to claim.",
                "{name}: {n} more points to claim.",
                short,
                name=name,
            )
    if rules.points_sweep and not scoring.sweeps_score(rules, before):
        yield say("Sweeps no longer score.")


def why_it_ended(rules: Rules, score: Score) -> Text:
    winner, by, step = score.verdict
    if winner is None or rules.is_for_children:
        return ""
    if by == "claim":
        return say(
            "Sure points reached {target} in mid-round, which wins at once.", target=rules.target
        )
    if by == "count":
        return say(
            "The first to {target} in the count wins, whatever the totals. That came at: {step}.",
            target=rules.target,
            step=name_of(score.lines[step]),
        )
    if by == "need":
        return say(
            "The winner needed {prize} and took it, which wins whatever the totals.",
            prize=_NEEDS[score.lines[step].item],
        )
    if by == "spades":
        return say("The totals are level, so most spades in this round wins.")
    if rules.lowest_wins:
        return say("A total has reached {target}, and the lowest wins.", target=rules.target)
    return say("A total has reached {target}, and the highest wins.", target=rules.target)


def note_on(rules: Rules, line: Line, score: Score, before: Sequence[int], carry: Carry) -> Text:
    """Why a line of the count did not score what it seems to deserve, if it did not."""
    has, claimed = line.counts, score.verdict.by == "claim"
    if line.item in MAJORITY:
        has = tuple(scoring.has_most(rules, line.item, line.counts, sure=claimed))
    if (
        claimed
        and not any(line.points)
        and (
            line.item in (*MAJORITY, "last")
            or (line.item == "sweep" and any(has) and rules.sweeps_cancel)
        )
    ):
        return say("Not yet sure, so it does not count.")
    needs = finish.needs(rules, before)
    if any(count and need not in (None, line.item) for count, need in zip(has, needs, strict=True)):
        return say("No points for a side that needs something else.")
    if line.item in MAJORITY:
        return _on_majority(rules, line, carry, score.carry)
    if line.item != "sweep" or not any(line.counts):
        return ""
    if not scoring.sweeps_score(rules, before):
        return say(
            "No points, since sweeps stop scoring once a side has {limit}.", limit=rules.sweep_limit
        )
    if cancelled := scoring.cancelled_sweeps(rules, line.counts):
        return say_count(
            "Every side swept, which cancels {n} sweep each.",
            "Every side swept, which cancels {n} sweeps each.",
            cancelled,
        )
    return ""


def _on_majority(rules: Rules, line: Line, carry: Carry, onward: Carry) -> Text:
    place, most = list(MAJORITY).index(line.item), max(line.counts)
    if any(line.points):
        carried = carry[place]
        return (
            say_count("With {n} carried point.", "With {n} carried points.", carried)
            if carried
            else ""
        )
    if line.counts.count(most) > 1:
        cause = say("Tied on {most}, so nobody scores.", most=most)
    else:
        cause = say("It takes {enough}, so nobody scores.", enough=MAJORITY[line.item])
    if not onward[place]:
        return cause
    return joined(
        [cause, say_count("{n} point is carried.", "{n} points are carried.", onward[place])]
    )
