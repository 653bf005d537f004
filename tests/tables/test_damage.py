import errno
import os
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sql

from cassino import CassinoError
from cassino.server.live.tables import LiveTables
from cassino.service import history, play
from cassino.service.caller import Caller
from cassino.storage import home as data
from cassino.tables import keys
from cassino.terminal.sitting import Sitting, Wishes
from tests.cli.running import cassino
from tests.servers import Player, eventually, refusal, serving
from tests.tables.saved import run_sql, save_game, save_games, spoil_page


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE plies SET move = 'KSxKS' WHERE ply = 3 AND table_id = ?",
        "UPDATE plies SET move = CAST(x'ff' AS TEXT) WHERE ply = 3 AND table_id = ?",
        "UPDATE plies SET seat = 7 WHERE ply = 3 AND table_id = ?",
        "DELETE FROM plies WHERE ply = 3 AND table_id = ?",
        "DELETE FROM decks WHERE number = 0 AND table_id = ?",
        "DELETE FROM decks WHERE number = 1 AND table_id = ?",  # of a round with no move yet
        "UPDATE decks SET cards = 'AS' WHERE number = 1 AND table_id = ?",
        "DELETE FROM seats WHERE seat = 0 AND table_id = ?",
        "UPDATE tables SET rules = 'poker' WHERE id = ?",
        "UPDATE tables SET dealer = 9 WHERE id = ?",
        "UPDATE tables SET created = 'then' WHERE id = ?",
    ],
)
def test_a_damaged_game_is_set_aside_and_named(tmp_path, harm):
    old, bad, new = save_games(file := tmp_path / "games.db", 1, 48, 1)
    run_sql(file, harm, bad)
    with closing(LiveTables(f"sqlite:///{file}")) as store:
        me = Caller(store, "player")
        with pytest.raises(CassinoError, match=f"game {bad} is damaged") as caught:
            play.view(me, bad)
        assert caught.value.code == "damaged_game"
        first = history.history(me, limit=2)
        assert ([each["id"] for each in first["tables"]], first["damaged"]) == ([new], [bad])
        assert [each["id"] for each in history.history(me, first["next"])["tables"]] == [old]


def test_the_terminal_and_the_routes_pass_over_a_damaged_game(home):
    token = data.local_token()
    good, bad = save_games(home / "cassino.db", 2, 2, player=keys.player_of(token))
    run_sql(home / "cassino.db", "DELETE FROM decks WHERE table_id = ?", bad)
    said = cassino("play", typed="quit\n")
    assert f"game {bad} is damaged" in said
    assert "Your saved game goes on" in said
    with serving(data.database_url()) as server:
        me = Player(server.url, bad, token)
        assert refusal(me.get()) == refusal(me.get("record")) == (409, "damaged_game")
        assert me.get("/tables").json()["damaged"] == [bad]
        assert me.get(f"/tables/{good}").json()["ply"] == 2
        assert me.get("/health").status_code == 200


def test_health_notices_damage_that_no_request_has_met(tmp_path, caplog):
    save_games(file := tmp_path / "games.db", 2)
    with serving(f"sqlite:///{file}") as server:
        me = Player(server.url)
        assert me.get("/health").status_code == 200
        spoil_page(file, "plies")
        eventually(lambda: me.get("/health").status_code == 503)
        assert refusal(answer := me.get("/health")) == (503, "storage_unavailable")
    assert "damaged" in answer.text
    assert str(file) not in answer.text
    assert f"{file} is damaged" in caplog.text


def test_a_destroyed_file_gives_its_path_and_what_to_do(home):
    home.mkdir()
    (file := home / "cassino.db").write_bytes(b"ruin" * 999)
    [line] = cassino("play", status=2).splitlines()
    assert line.startswith(f"{file} is damaged")
    assert "cassino restore" in line
    assert file.read_bytes() == b"ruin" * 999


def test_a_full_disk_is_named(tmp_path):
    with closing(LiveTables(f"sqlite:///{tmp_path}/games.db")) as store:

        @sql.event.listens_for(store.database.engine, "checkout")
        def no_room(connection, *_):
            connection.execute("PRAGMA max_page_count = 1")

        with pytest.raises(CassinoError, match=r"disk that holds .*games\.db is full"):
            [save_game(store) for _ in range(100)]


def test_the_terminal_says_why_a_bot_cannot_move():
    full = sqlite3.OperationalError("database or disk is full")
    full.sqlite_errorcode = sqlite3.SQLITE_FULL

    def no_room(connection, cursor, statement, values, *_):
        if statement.startswith("INSERT INTO plies") and values[2] != sitting.seat:
            raise full

    with closing(Sitting()) as sitting:
        sitting.seat, engine = 0, sitting.tables.database.engine
        sql.event.listen(engine, "before_cursor_execute", no_room)
        sitting.begin(Wishes(bot="greedy"), "You")
        if sitting.look()["turn"] == sitting.seat:
            sitting.play(0, sitting.moves(1)[0][0])
        assert "is full" in str(eventually(sitting.take_notices)[0])


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (file := tmp_path / "sheet").write_text("old")
    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(CassinoError, match="sheet: No space left"):
        data.write_whole(file, "new")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_first_starts_at_once_get_one_token(tmp_path, monkeypatch):
    together = threading.Barrier(4)

    def start(_):
        together.wait()
        return data.local_token()

    with ThreadPoolExecutor(4) as pool:
        for attempt in range(10):
            monkeypatch.setenv("CASSINO_HOME", str(tmp_path / str(attempt)))
            assert set(pool.map(start, range(4))) == {data.local_token()}


@pytest.mark.parametrize("version", ["1975ea83b712", "0001", "1", "7", None])
def test_another_programs_database_is_refused_as_that(database_url, version):
    engine = sql.create_engine(database_url.replace("postgresql", "postgresql+psycopg"))
    with engine.begin() as db:
        db.exec_driver_sql("CREATE TABLE codes (zip TEXT)")
        if version:
            db.exec_driver_sql(f"CREATE TABLE alembic_version AS SELECT '{version}' AS version_num")
    with pytest.raises(CassinoError, match="another program's tables"):
        LiveTables(database_url)
    assert "plies" not in sql.inspect(engine).get_table_names()
    engine.dispose()
