"""A game in a line, for a player's history."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal

from cassino.rules.explain.catalogue import RULE_SETS
from cassino.rules.options import Rules, from_store
from cassino.tables.table import Digest, News, Tiding, names_of, seats_of
from cassino.tables.views.board import rule_facts
from cassino.tables.views.naming import as_shown, departure, naming, verdict
from cassino.tables.views.shapes.history import Summary, Told
from cassino.tables.views.sitters import timing, with_others
from cassino.words import Text, all_of, joined, say

_NEWS: dict[News, Text] = {
    "ended": say("A game of yours has ended."),
    "cancelled": say("A table that you had a seat at has been cancelled."),
    "expired": say("A table that you had a seat at was left empty for too long, and is closed."),
    "unseated": say("You no longer have a seat at a table where you sat."),
    "handed_on": say("While you were away, your seat was handed on."),
}


def summary(table: Digest, player: str) -> Summary:
    terms, names, mine = table.terms, names_of(table.seats), seats_of(table.seats, player)
    (rules, text), standing, seat = rules_of(terms.rules), table.standing, next(iter(mine), None)
    assert standing is not None
    sides = rule_facts(rules, len(names), None)["sides"]
    started = not any(each.is_open for each in table.seats)
    called = naming(rules, as_shown(table.seats), mine)
    left = [each.seat for each in terms.exits if each.seat is not None]
    winners = [n for n, side in enumerate(sides) if side == standing.winner and n not in left]
    result: Literal["won", "lost"] | None = None
    if mine and (winners or set(left).issuperset(mine)):
        result = "won" if set(winners).intersection(mine) else "lost"
    return {
        **called,
        **timing(terms, started),
        "id": table.id,
        "version": table.version,
        "created": terms.created // 1_000_000,
        "played": int(terms.played),
        "rules": text,
        "rules_title": title_of(table),
        "seat": seat,
        "my_seats": mine,
        "seats": [
            {"name": name, "bot": None if each.player else each.bot}
            for each, name in zip(table.seats, names, strict=True)
        ],
        "sides": sides,
        "started": started,
        "ply": standing.ply,
        "turn": standing.turn,
        "totals": standing.totals,
        "for_children": rules.is_for_children,
        "winner": standing.winner,
        "ended": standing.ended,
        "result": result,
        "outcome": verdict(standing.ended, [called["names"][n] for n in winners]),
        "left": left,
        "rounds_played": standing.rounds_played,
        "assisted": terms.assisted,
        "imported": terms.imported,
        "unaided": not (terms.assisted or terms.imported or terms.stood_in or terms.seed),
        "with_others": with_others(table.seats, player),
        "rated": terms.rated,
        "gain": None if seat is None else table.seats[seat].gain,
    }


def tiding(news: Tiding, player: str) -> Told:
    """What is said of it, and whether the table is there to be looked at."""
    said: Text = _NEWS[news.kind]
    if news.game and news.kind == "ended":
        game = summary(news.game, player)
        gone = [each for each in news.game.terms.exits if each.seat is not None]
        others = [name for n, name in enumerate(game["names"]) if n not in game["my_seats"]]
        said = joined(
            [
                say("Your game with {names} has ended.", names=all_of(others)) if others else said,
                *(departure(game["names"][each.seat or 0], each.how) for each in gone),
                game["outcome"],
            ]
        )
    return {"id": news.table_id, "kind": news.kind, "said": said, "is_there": bool(news.game)}


def title_of(table: Digest) -> Text:
    return table.terms.title or RULE_SETS[rules_of(table.terms.rules)[0].name].title


@lru_cache(maxsize=256)
def rules_of(stored: str) -> tuple[Rules, str]:
    """The rules, and how they are written today. A list's games mostly share them."""
    rules = from_store(stored)
    return rules, str(rules)
