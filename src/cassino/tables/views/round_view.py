"""A round that is played at no table, as a client draws one: an exercise, or an analysis."""

from __future__ import annotations

from cassino.rules.round import Round
from cassino.tables.views.board import board, count, rule_facts, stakes_in
from cassino.tables.views.shapes.board import GameEvent, Naming
from cassino.tables.views.shapes.table import TableView
from cassino.tables.views.sitters import UNHOSTED


def round_view(
    now: Round, seat: int | None, called: Naming, ply: int, events: list[GameEvent]
) -> TableView:
    return {
        **board(now, seat),
        **rule_facts(now.rules, now.players, seat),
        **called,
        "id": "",
        "ply": ply,
        "seat": seat,
        "my_seats": [] if seat is None else [seat],
        "seats": [
            {
                "name": name,
                "kind": "bot",
                "bot": None,
                "level": "",
                "says": [],
                "connected": True,
                "away": False,
                "wants_rematch": False,
                "left": False,
                "on_offer": False,
                "handed_on": False,
                "is_program": False,
                "rating": None,
                "provisional": False,
                "gain": None,
            }
            for name in called["names"]
        ],
        "rules": str(now.rules),
        "started": True,
        "round": 1,
        "winner": None,
        "outcome": "",
        "stakes": stakes_in(now, called["side_names"]),
        "fingerprint": None,
        "helps": False,
        "assisted": False,
        "can_undo": False,
        "can_redo": False,
        "can_rematch": False,
        "version": 0,
        "ended": None,
        "why_ended": "",
        "cut_short": None,
        **UNHOSTED,
        "rematch": None,
        "reactions": [],
        "events": events,
        "rounds": [{**count(now), "number": 1, "deck": "", "salt": None, "fingerprint": None}]
        if now.is_over
        else [],
    }
