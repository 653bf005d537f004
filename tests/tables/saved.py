"""Games in a database, and ways to harm them."""

import sqlite3
from contextlib import closing

from cassino.server.live.tables import LiveTables
from cassino.service import play
from cassino.service.caller import Caller


def save_game(store, moves=0, player="player"):
    me = Caller(store, player)
    table_id = play.create_table(me, "standard,target=99", ["me", "me"], dealer=1)["id"]
    for _ in range(moves):
        table = store.table(table_id)
        play.play(me, table_id, table.ply, str(next(table.game.round.legal_moves())), table.turn)
    return table_id


def save_games(file, *lengths, player="player"):
    with closing(LiveTables(f"sqlite:///{file}")) as store:
        return [save_game(store, moves, player) for moves in lengths]


def run_sql(file, statement, *values):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def games_in(file):
    return {table_id for (table_id,) in run_sql(file, "SELECT id FROM tables")}


def spoil_page(file, table):
    [(page,)] = run_sql(file, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    with file.open("r+b") as opened:
        opened.seek(4096 * (page - 1))
        opened.write(b"\xff" * 4096)
