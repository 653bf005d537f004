"""What needs no table: the rules in words, the score sheet, and the server's health."""

from __future__ import annotations

from fastapi import APIRouter, Response
from pydantic import Field

from cassino import __version__
from cassino.tables.service import reference
from cassino.tables.views.shapes.reference import Catalogue, RuleBook, ScoredSheet
from cassino.web.context import Anyone, Body
from cassino.web.shapes import Health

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


@router.get("/health", response_model=Health)
def health(client: Anyone) -> Response:
    client.parts.tables.database.check_health()
    return client.answer(Health(app="cassino", version=__version__))


@router.get("/catalogue", response_model=Catalogue)
def catalogue(client: Anyone) -> Response:
    """The rule sets, the options and the bots."""
    return client.answer(reference.catalogue(client.caller))


@router.get("/rules", response_model=RuleBook)
def rule_book(client: Anyone, rules: str = "standard", players: int = 2) -> Response:
    return client.answer(reference.rule_book(client.caller, rules, players))


@router.post("/sheet", response_model=ScoredSheet)
def score_sheet(client: Anyone, body: Sheet) -> Response:
    """Score a game played with real cards. Nothing is stored."""
    return client.answer(reference.score_sheet(client.caller, **body.model_dump()))
