import random
import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
import sqlalchemy as sql

from cassino.storage import database
from tests.servers import Player, eventually, free_port, process, refusal, serving

LONG = "standard,target=999"


def test_fifty_kills_lose_and_double_no_move_and_bots_resume(sqlite_url):
    rng, port = random.Random(1), str(free_port())
    players, acknowledged, unanswered = [], {}, {}

    def keep_moving(player, moved):
        with suppress(httpx.TransportError):
            while True:
                if player not in unanswered:
                    ply = player.my_turn()["ply"]
                    unanswered[player] = {
                        "ply": ply,
                        "move": player.get("moves").json()["moves"][0],
                    }
                assert player.post("moves", **unanswered[player]).status_code == 200
                acknowledged[player].append(unanswered.pop(player))
                moved.release()

    for _ in range(50):
        with (
            ThreadPoolExecutor(3) as pool,
            process("serve", "--port", port, "--database", sqlite_url) as server,
        ):
            players = players or [
                Player(server.url).create("me", "greedy", rules=LONG) for _ in range(3)
            ]
            acknowledged = acknowledged or {player: [] for player in players}
            moved = threading.Semaphore(0)
            playing = [pool.submit(keep_moving, player, moved) for player in players]
            assert all(moved.acquire(timeout=30) for _ in range(rng.randint(1, 8)))
            threading.Event().wait(rng.random() / 50)
        for each in playing:
            each.result()

    with process("serve", "--port", port, "--database", sqlite_url):
        for player, moves in acknowledged.items():
            if player in unanswered:
                assert player.post("moves", **unanswered[player]).status_code == 200
                moves.append(unanswered[player])
            player.my_turn()
            events = [e for e in player.view(since=0)["events"] if e["type"] == "move"]
            assert [
                {"ply": e["ply"] - 1, "move": e["move"]} for e in events if e["seat"] == 0
            ] == moves
    assert sum(map(len, acknowledged.values())) > 150


def test_games_go_on_when_one_of_two_servers_dies_and_postgres_restarts(postgres):
    url = postgres.new_database()
    with serving(url) as first:
        north = Player(first.url).create("me", "open", "greedy", rules=LONG, dealer=2)
        with north.socket() as line:
            with process("serve", "--port", "0", "--database", url) as second:
                south = north.guest(second.url)
                north.move()
                south.move()
                north.hear(line, lambda view: view["ply"] == 3)
                south.post("reactions", reaction="wow")
                assert north.hear(line, lambda view: view["reactions"])["reactions"][0]["seat"] == 1
            south.url = first.url
            body = {"ply": 3, "move": north.get("moves").json()["moves"][0]}
            postgres.stop()
            try:
                assert refusal(north.post("moves", **body)) == (503, "storage_unavailable")
                assert north.get("/health").status_code == 503
            finally:
                postgres.start()
            assert north.post("moves", **body).status_code == 200
            south.move()
            assert north.hear(line, lambda view: view["ply"] == 6)["turn"] == 0


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "WAIT", 0.2)


@pytest.mark.parametrize("fault", ["locked", "lost", "full"])
def test_a_storage_fault_gives_503_changes_nothing_and_heals(impatient, server, sqlite_url, fault):
    file, engine = Path(sqlite_url.removeprefix("sqlite:///")), server.parts.tables.database.engine
    north = Player(server.url).create("me", "open")
    north.guest()
    body = {"ply": 0, "move": north.get("moves").json()["moves"][0]}

    def no_room(connection, cursor, statement, *_):
        if statement.startswith("INSERT INTO plies"):
            cursor.execute("PRAGMA max_page_count = 1")
            cursor.execute("UPDATE tables SET seed = zeroblob(1000000)")

    with closing(sqlite3.connect(file)) as other, north.socket() as line:
        north.hear(line)
        if fault == "locked":
            other.execute("BEGIN IMMEDIATE")
        elif fault == "lost":
            file.rename(file.with_suffix(".away"))
        else:
            sql.event.listen(engine, "before_cursor_execute", no_room)
        answer = north.post("moves", **body)
    assert refusal(answer) == (503, "storage_unavailable")
    assert {"lost": "missing"}.get(fault, fault) in answer.json()["message"]
    assert "retry-after" in answer.headers
    if fault == "lost":
        file.with_suffix(".away").rename(file)
    elif fault == "full":
        sql.event.remove(engine, "before_cursor_execute", no_room)
    assert north.view()["ply"] == 0
    assert north.post("moves", **body).json()["ply"] == 1


def test_a_move_whose_commit_fails_is_told_to_nobody_and_its_repeat_is_committed(server):
    north, engine = Player(server.url).create("me", "open"), server.parts.tables.database.engine
    south, levels = north.guest(), []
    body = {"ply": 0, "move": north.get("moves").json()["moves"][0]}

    def fail(connection):
        raise sqlite3.OperationalError("disk I/O error")

    def note(connection):
        levels.append(connection.exec_driver_sql("PRAGMA synchronous").scalar())

    with south.socket() as line:
        south.hear(line)
        sql.event.listen(engine, "commit", fail)
        for _ in range(2):
            assert refusal(north.post("moves", **body)) == (503, "storage_unavailable")
        assert north.get("/health").status_code == 503
        line.send("{}")
        assert south.hear(line)["ply"] == 0
        sql.event.remove(engine, "commit", fail)
        sql.event.listen(engine, "commit", note)
        assert north.post("moves", **body).json()["ply"] == 1
        assert set(levels) == {2}  # FULL: SQLite waits for the disk


def test_health_fails_while_there_is_no_room_for_a_move(server):
    @sql.event.listens_for(server.parts.tables.database.engine, "checkout")
    def no_room(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    assert refusal(Player(server.url).get("/health")) == (503, "storage_unavailable")


def test_a_client_that_stops_reading_holds_up_nobody(server):
    north = Player(server.url).create("me", "open", rules=LONG)
    south = north.guest()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", int(server.url.split(":")[2][:-1])))
    options = {"sock": narrow, "max_queue": 1, "close_timeout": 0, "ping_interval": None}
    with Player(server.url, north.table).socket(options), south.socket() as line:
        room = server.parts.tables.in_memory[north.table]
        eventually(lambda: len(room.watchers) == 2)
        deaf = next(watcher for watcher in room.watchers if watcher.player is None)
        for ply in range(40):
            for _ in range(120):  # more views in all than any socket's buffers hold
                deaf.wake()
                threading.Event().wait(0.0005)
            (north, south)[ply % 2].move()
            assert south.hear(line, lambda view, ply=ply: view["ply"] > ply)["ply"] == ply + 1
