"""The rule sets, the rule book and the score sheet."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from cassino.coach.score_sheet import Entry, Sheet
from cassino.rules.options import Rules, check_players
from cassino.tables.service.caller import Caller
from cassino.tables.views import reference
from cassino.tables.views.shapes.reference import Catalogue, Level, RuleBook, ScoredSheet


def catalogue(caller: Caller) -> Catalogue:
    choices = reference.all_choices()
    offered: list[Level] = [{"bot": name, "title": name} for name in caller.store.offered_bots()]
    return {**choices, "levels": [*choices["levels"], *offered]}


def rule_book(caller: Caller, rules: str = "standard", players: int = 2) -> RuleBook:
    check_players(players)
    return reference.book(Rules.parse(rules), players)


def score_sheet(
    caller: Caller,
    names: Sequence[str],
    rules: str = "standard",
    dealer: int = 0,
    rounds: Sequence[Mapping[str, Any]] = (),
    draft: Mapping[str, Any] | None = None,
) -> ScoredSheet:
    """Score a game played with real cards. Nothing is stored."""
    sheet = Sheet(Rules.parse(rules), names, dealer, [Entry(**entry) for entry in rounds])
    return reference.scored(sheet, Entry(**draft or {}))
