"""A player's games, each in a line."""

from __future__ import annotations

from functools import lru_cache

from cassino.tables import store
from cassino.tables.club import Club
from cassino.tables.outlook import facts
from cassino.tables.scenes import Json

LATEST = 2**62


class History:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._summary = lru_cache(maxsize=4096)(self._summarise)  # each one replays a game

    def page(
        self, player: str, before: int = LATEST, limit: int = 20
    ) -> tuple[list[Json], int | None]:
        """The newest first, and what to pass as `before` for the next page, if there is one."""
        with self._club.database.reading() as db:
            found = store.tables_of(db, player, before, limit + 1)
            versions = dict(store.versions(db, [table_id for table_id, _ in found]))
        summaries = [self._summary(id_, versions[id_], player) for id_, _ in found[:limit]]
        return summaries, found[limit - 1][1] if len(found) > limit else None

    def _summarise(self, table_id: str, version: int, player: str) -> Json:
        table = self._club.load(table_id)
        game, mine = table.game, table.seats_of(player)
        return {
            "id": table.id,
            "created": table.terms.created // 1_000_000,
            "rules": table.terms.rules,
            "seat": next(iter(mine), None),
            "my_seats": mine,
            "seats": [{"name": s.name, "bot": None if s.player else s.bot} for s in table.seats],
            "sides": [seat % len(game.totals) for seat in range(game.players)],
            "started": table.started,
            "ply": table.ply,
            "turn": table.turn,
            "totals": game.totals,
            "for_children": facts(game.rules, game.players)["for_children"],
            "winner": game.winner,
            "rounds_played": len(game.rounds),
            "assisted": table.terms.assisted,
            "imported": table.terms.imported,
        }
