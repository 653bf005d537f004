"""The score sheet, for a game with real cards. The client keeps it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from cassino.coach.score_sheet import Entry, Sheet
from cassino.rules.options import Rules
from cassino.service.operation import operation
from cassino.tables.views import reference
from cassino.tables.views.shapes.reference import ScoredSheet


@operation("POST /sheet", "work")
def score_sheet(
    names: Annotated[Sequence[str], Meta(max_length=16)],
    rules: str = "standard",
    dealer: int = 0,
    rounds: Sequence[Entry] = (),
    draft: Entry | None = None,
) -> ScoredSheet:
    """`draft` is a round that is being entered, to be filled in."""
    return reference.scored(Sheet(Rules.parse(rules), names, dealer, rounds), draft or Entry())
