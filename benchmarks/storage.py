"""What a move costs, from checking it to both players' views: early and late, alone and not."""

import random
import statistics
import tempfile
import time
from contextlib import closing

from cassino import Rules
from cassino.tables import changes, keys, openings, store
from cassino.tables.club import Club
from cassino.tables.outlook import outlook
from cassino.tables.table import Change, Ply, Table

STORED = 100_000


def new_game() -> Change:
    return openings.new_table(Rules(target=999), ["me", "me"], keys.new_token(), dealer=1)


def report(club: Club, label: str) -> None:
    rng = random.Random(1)
    costs: list[list[float]] = [[] for _ in range(10)]
    for _ in range(8):
        room = club.create(new_game())
        for ply in range(480):
            seat, move = room.table.turn or 0, rng.choice(list(room.table.game.round.legal_moves()))

            def decide(table: Table) -> Change | None:
                return changes.move(table, seat, ply, move)  # noqa: B023

            start = time.perf_counter()
            club.change(room, decide)
            for viewer in (0, 1):
                outlook(room, club.bots, viewer, ply)
            costs[ply // 48].append(1000 * (time.perf_counter() - start))
    first, tenth = statistics.median(costs[0]), statistics.median(costs[9])
    print(f"{label}: {first:.2f} ms in round 1, {tenth:.2f} ms in round 10")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Club(f"sqlite:///{folder}/x.db")) as club:
        report(club, "no other games")
        whole = new_game()
        game = Table("", 0, whole).game
        for _ in range(47):
            move = next(game.round.legal_moves())
            whole.plies.append(Ply(game.round.turn or 0, str(move)))
            game.play(move)
        with club.database.writing() as db:
            for _ in range(STORED):
                store.create(db, keys.new_table_id(), whole)
        report(club, f"{STORED:,} games of 47 moves")


if __name__ == "__main__":
    main()
