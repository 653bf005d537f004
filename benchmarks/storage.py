"""What a move costs, from checking it to both players' views: early and late, alone and not.

Then what a page of history costs a player with many games.
"""

import random
import statistics
import tempfile
import time
from contextlib import closing

from cassino import Rules
from cassino.server.client import encode
from cassino.server.live.tables import LiveTables
from cassino.service import history, play, players
from cassino.service.caller import Caller, shown
from cassino.storage import queries
from cassino.tables import keys
from cassino.tables.actions import new_table
from cassino.tables.table import Change, Exit, Ply, Seat, Table
from cassino.words import ENGLISH

STORED, OWN = 100_000, 10_000


def new_game() -> Change:
    return new_table.of_kinds(Rules(target=999), ["me", "me"], keys.new_token(), dealer=1)


def report(tables: LiveTables, label: str) -> None:
    rng = random.Random(1)
    costs: list[list[float]] = [[] for _ in range(10)]
    for _ in range(8):
        live = tables.held(tables.create(keys.new_table_id(), new_game()).id)
        caller = Caller(tables, live.table.seats[0].player)
        for ply in range(480):
            seat, move = live.table.turn or 0, rng.choice(list(live.table.game.round.legal_moves()))
            start = time.perf_counter()
            encode(play.play(caller, live.table.id, ply, str(move), seat), ENGLISH)
            encode(shown(caller, live.table, 1 - seat, ply), ENGLISH)
            costs[ply // 48].append(1000 * (time.perf_counter() - start))
    first, tenth = statistics.median(costs[0]), statistics.median(costs[9])
    print(f"{label}: {first:.2f} ms in round 1, {tenth:.2f} ms in round 10")


def report_lists(caller: Caller, middle: int) -> None:
    for label, ask in {
        "the first page of history": lambda: history.history(caller, limit=50),
        "a page from its middle": lambda: history.history(caller, middle, 50),
        "the unfinished games": lambda: history.history(caller, unfinished=True),
        "head to head": lambda: players.rivals(caller),
    }.items():
        costs = []
        for _ in range(20):
            start = time.perf_counter()
            encode(ask(), ENGLISH)
            costs.append(1000 * (time.perf_counter() - start))
        print(
            f"{OWN:,} games, {label}: {statistics.median(costs):.1f} ms, {max(costs):.1f} at most"
        )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(LiveTables(f"sqlite:///{folder}/x.db")) as tables,
    ):
        report(tables, "no other games")
        whole = new_game()
        game = Table.opened("", 0, whole).game.copy()
        for _ in range(47):
            move = next(game.round.legal_moves())
            whole.plies.append(Ply(game.round.turn or 0, move))
            game.play(move)
        assert whole.terms is not None
        start, whole.terms = (
            whole.terms.created,
            whole.terms._replace(exits=(Exit(47, 0, "resigned"),)),
        )
        table = Table.opened("", 0, whole)
        with tables.database.writing() as db:
            for number in range(STORED):
                seats = (
                    Seat("North", f"p{number % (STORED // OWN)}"),
                    Seat("South", f"q{number % 997}"),
                )
                terms = table.terms._replace(created=start - number)
                queries.create(
                    db, table._replace(id=keys.new_table_id(), terms=terms, seats=seats), whole
                )
        report(tables, f"{STORED:,} games of 47 moves")
        report_lists(Caller(tables, "p0"), start - STORED // 2)


if __name__ == "__main__":
    main()
