"""Something to climb. It is all worked out from the games that are stored."""

from __future__ import annotations

from functools import lru_cache

from cassino.bots.levels import LEVELS
from cassino.coach.feats import FEATS, feats
from cassino.rules.options import Rules, from_store
from cassino.service.caller import Caller
from cassino.service.history import LATEST
from cassino.service.operation import operation
from cassino.tables.ladder import Bout, rating_of, solo_rating, stars
from cassino.tables.views.shapes.history import Feats, Ladder, Rung, Summary
from cassino.tables.views.summary import summary

_MOST_GAMES = 5000


@operation("GET /ladder", "work")
def ladder(caller: Caller, rules: str = "standard") -> Ladder:
    """Your record against each level, in your last 5,000 games, and the feats there are."""
    me = caller.known()
    found = caller.store.digests(me, LATEST, _MOST_GAMES)
    games = [summary(table, me) for table in found if table.standing]
    games = sorted(filter(_is_own, reversed(games)), key=lambda game: game["played"])
    bouts = [bout for game in games if (bout := _bout(game))]
    return {
        "rungs": [_rung(level, [b for b in bouts if b.level == level]) for level in LEVELS],
        "rating": solo_rating(bouts),
        "feats": [{"name": name, "title": feat.title} for name, feat in FEATS.items()],
        "closed": [name for name, feat in FEATS.items() if not feat.is_open(from_store(rules))],
        "games": {game["id"]: game["rounds_played"] for game in games if game["rounds_played"]},
    }


@operation("GET /tables/{table_id}/feats", "work")
def feats_at(caller: Caller, table_id: str) -> Feats:
    """Yours, if you alone have one seat there."""
    table = caller.store.table(table_id, caller.player)
    game = summary(table.digest(), caller.known())
    done = feats(table.game, game["my_seats"][0], unaided=game["unaided"]) if _is_own(game) else []
    return {"feats": [{"name": name, "title": FEATS[name].title} for name in done]}


def _is_own(game: Summary) -> bool:
    return len(game["my_seats"]) == 1 and not game["imported"]


def _bout(game: Summary) -> Bout | None:
    others = {each["bot"] or "" for n, each in enumerate(game["seats"]) if n != game["seat"]}
    bout = Bout(min(others), game["result"] == "won", game["unaided"], len(game["seats"]))
    counts = game["result"] and len(others) == 1 and not game["for_children"]
    return bout if counts and bout.level in LEVELS and not _is_cut_short(game["rules"]) else None


@lru_cache(maxsize=256)
def _is_cut_short(text: str) -> bool:
    """One round of a game that should take several is mostly luck."""
    rules = from_store(text)
    return rules.target == 1 < Rules.parse(rules.name).target


def _rung(level: str, bouts: list[Bout]) -> Rung:
    won = sum(bout.won for bout in bouts)
    return {
        "bot": level,
        "rating": rating_of(level),
        "won": won,
        "lost": len(bouts) - won,
        "stars": stars(bouts),
    }
