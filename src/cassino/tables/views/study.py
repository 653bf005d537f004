"""Any round with its hands open, for the analysis board. Moves are judged from their own views."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cassino import bots
from cassino.bots.analysis import NEAR_LEAD, Analysis, Search
from cassino.bots.characters import remarks
from cassino.bots.styles import QUICK
from cassino.coach import judging
from cassino.coach.mistakes.explanation import Explanation
from cassino.rules import view as seen
from cassino.rules.explain.move import describe
from cassino.rules.hidden.real_cards import PLAYER, RealTable
from cassino.rules.moves import Move
from cassino.rules.options import to_store
from cassino.rules.round import Round, spot_to_move
from cassino.tables.views.board import board, hide_spade_race, rule_facts
from cassino.tables.views.coaching import hint_list
from cassino.tables.views.events import dealt, move_events
from cassino.tables.views.naming import naming, outcome
from cassino.tables.views.round_view import round_view
from cassino.tables.views.shapes.board import GameEvent, Naming
from cassino.tables.views.shapes.study import (
    Advice,
    Judgement,
    Steps,
    StudiedRound,
    Study,
)
from cassino.tables.views.shapes.table import TableView
from cassino.words import Text, joined, say, say_count

MOST_CHOICES = 5


def studied(now: Round) -> StudiedRound:
    return {"position": str(now.history()[0]), "moves": [str(step.move) for step in now.steps()]}


def of_one_round(now: Round, names: list[Text], levels: list[str | None]) -> Study:
    rules, rounds = to_store(now.rules), [studied(now)]
    return {"rules": rules, "names": names, "bots": levels, "rounds": rounds, "unplaced": ""}


def steps(
    real: RealTable,
    names: Sequence[Text],
    levels: Sequence[str | None],
    seat: int,
    you: int | None,
    number: int,
) -> Steps:
    """From the seat's side of the table; a real table, always from its player's."""
    now, everyone = real.now, range(real.now.players)

    def known(then: Round) -> list[int]:
        return list(filter(real._replace(now=then).knows_hand, everyone))

    called = naming(now.rules, names, [] if you is None else [you])
    view = with_events(now, PLAYER if real.unplaced else seat, called, levels, number, known)
    if now.is_over and not real.has_whole_piles:
        view["outcome"] = say("Without the whole piles there is no count.")
        view["rounds"] = []
    elif now.is_over:
        ending = outcome(now.rules, called["names"], now.score().winner)
        view["outcome"] = ending or say("The round is over.")
    if not real.has_whole_piles:
        hide_spade_race(view)
    steals = [rule_facts(now.rules, now.players, each)["steal_from"] for each in everyone]
    return {"view": {**view, "stakes": _unknowns(real)}, "steals": steals}


def _unknowns(real: RealTable) -> list[Text]:
    if not (count := len(real.unplaced)):
        return []
    if real.is_supposed:
        return [say("This is only an example: it uses cards that you did not place.")]
    return [
        say_count(
            "{n} card was not placed, and is unknown.",
            "{n} cards were not placed, and are unknown.",
            count,
        )
    ]


def with_events(
    now: Round,
    seat: int,
    called: Naming,
    levels: Sequence[str | None],
    number: int = 1,
    shown: Callable[[Round], Sequence[int]] = lambda _: (),
) -> TableView:
    """The round's view, with all that has happened in it, and the bots' levels.

    `shown` gives the seats whose hands lie face up at a step.
    """
    first, *later = now.history()
    names = called["names"]
    events: list[GameEvent] = [dealt(first, {"ply": 0, "round": number}, seat, names, shown(first))]
    for ply, after in enumerate(later, 1):
        events += move_events(after, {"ply": ply, "round": number}, seat, names, shown(after))
    view = round_view(now, seat, called, len(later), events)
    for sitter, level in zip(view["seats"], levels, strict=True):
        if level in bots.BUILT_IN:
            sitter.update({"bot": level, "level": bots.title_of(level), "says": remarks(level)})
    return {**view, **board(now, seat, shown(now))}


def advice(real: RealTable, played: Move | None) -> Advice:
    now, spot = real.now, spot_to_move(real.now)
    view = real.view(spot.seat)
    if played is None:
        found = judging.checked(Search(view, 0, judging.BUDGET, QUICK), MOST_CHOICES)
        return _advice(view, found, None)
    judged = judging.judge(view, played, shown=MOST_CHOICES)
    told = Explanation(now, judged)
    has_reply = judged.is_mistake and all(map(real.knows_hand, range(now.players)))
    verdict: Judgement = {
        "move": describe(spot, played, suits=True),
        "words": joined([told.cost, told.better]) if judged.is_mistake else told.words,
        "against": joined(told.contrast.against) if judged.is_mistake else "",
        "for_better": joined(told.contrast.in_favour) if judged.is_mistake else "",
        "cost": round(judged.cost, 2),
        "is_mistake": judged.is_mistake,
        "reply": list(map(str, told.reply)) if has_reply else [],
    }
    return _advice(view, Analysis(judged.choices, judged.exact), verdict)


def _advice(view: seen.View, found: Analysis, played: Judgement | None) -> Advice:
    choices = hint_list(view, MOST_CHOICES, found=found)
    by_chance = any(each["lead"] > choices[0]["lead"] + NEAR_LEAD for each in choices)
    return {"choices": choices, "by_chance": by_chance, "played": played}
