"""What needs no table: the rules in words, the score sheet, and the server's health."""

from __future__ import annotations

from dataclasses import asdict

from fastapi import APIRouter
from pydantic import Field

from cassino import __version__, bots
from cassino.rules import catalogue, options, sheet
from cassino.rules.errors import CassinoError
from cassino.rules.explain import explain
from cassino.rules.options import Rules, values_of
from cassino.tables.scenes import Json
from cassino.web.context import Asker, Body

router = APIRouter(prefix="/api")


class Entry(Body):
    counts: dict[str, list[int | None]] = Field(default={})
    takers: dict[str, int] = Field(default={})


class Sheet(Body):
    rules: str = "standard"
    names: list[str] = Field(max_length=16)
    dealer: int = 0
    rounds: list[Entry] = Field(default=[])
    draft: Entry = Field(default=Entry(), description="A round being entered, to be filled in.")


@router.get("/health")
def health(caller: Asker) -> Json:
    caller.services.club.check_health()
    return {"app": "cassino", "version": __version__}


@router.get("/catalogue")
def all_choices() -> Json:
    """The rule sets, the options and the bots."""
    return {
        "rule_sets": [
            {
                "name": name,
                "title": title,
                "summary": summary,
                "values": values_of(Rules.parse(name)),
            }
            for name, (title, summary) in catalogue.RULE_SETS.items()
        ],
        "options": [_option(name) for name in options.OPTIONS],
        "levels": [{"bot": bot, "title": title} for bot, title in bots.LEVELS.items()],
    }


@router.get("/rules")
def rules_in_words(rules: str = "standard", players: int = 2) -> Json:
    options.check_players(players)
    read = Rules.parse(rules)
    return {"rules": str(read), "values": values_of(read), "sections": explain(read, players)}


@router.post("/sheet")
def score_sheet(body: Sheet) -> Json:
    """Score a game played with real cards. Nothing is stored."""
    entries = [sheet.Entry(entry.counts, entry.takers) for entry in body.rounds]
    paper = sheet.Sheet(Rules.parse(body.rules), body.names, body.dealer, entries)
    draft, problem = sheet.Entry(body.draft.counts, body.draft.takers), ""
    try:
        draft = paper.filled(draft)
    except CassinoError as error:
        problem = error.message
    counts, takers = ([{"name": n, "label": sheet.LABELS[n]} for n in ns] for ns in paper.wanted())
    return {
        "sides": paper.sides,
        "counts": counts,
        "takers": takers,
        "rounds": [asdict(entry) for entry in paper.entries],
        "scores": [{"points": score.points, "totals": score.totals} for score in paper.scores],
        "totals": paper.totals,
        "target": paper.rules.target,
        "winner": paper.winner,
        "dealer": paper.dealer,
        "draft": asdict(draft),
        "problem": problem,
    }


def _option(name: str) -> Json:
    choices = [
        {"value": c, "label": catalogue.CHOICE_WORDS[c]} for c in options.CHOICES.get(name, ())
    ]
    is_number = type(options.DEFAULTS[name]) is int
    return {
        "name": name,
        **catalogue.OPTION_WORDS[name]._asdict(),
        "choices": choices,
        "range": options.number_range(name) if is_number else None,
    }
