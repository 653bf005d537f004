"""The lobby."""

from __future__ import annotations

from fastapi import APIRouter, Response
from pydantic import Field

from cassino.tables.service import finding
from cassino.tables.views.shapes.club import Lobby
from cassino.web.context import Asker, Body
from cassino.web.routes.play import made
from cassino.web.shapes import NewlyMade

router = APIRouter(prefix="/api/lobby")


class Seeking(Body):
    rules: str = "standard"
    clock: int = Field(default=finding.USUAL_CLOCK, description="If a new table has to be listed.")
    rated: bool = False
    name: str | None = None


@router.get("", response_model=Lobby)
def lobby(client: Asker) -> Response:
    """The listed tables with a free seat, the oldest first."""
    return client.working(lambda: finding.lobby(client.caller))


@router.post("/seats", status_code=201, response_model=NewlyMade)
def play_anyone(client: Asker, body: Seeking | None = None) -> Response:
    """Join a fitting table for two, or else list one. With a token, it is safe to repeat."""
    wanted = body or Seeking()
    return made(client, lambda caller: finding.play_anyone(caller, **wanted.model_dump()))
