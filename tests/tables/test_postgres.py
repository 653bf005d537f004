"""PostgreSQL as people run it."""

import json
import os
import select
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from urllib.parse import urlsplit

import psycopg
import pytest

from cassino import CassinoError
from cassino.server.live.held import Watcher
from cassino.server.live.tables import LiveTables
from cassino.service import play
from cassino.service.caller import Caller
from cassino.storage import database
from tests import needs
from tests.servers import Player, eventually, free_port, refusal, serving
from tests.tables.saved import save_game


@pytest.fixture
def url(postgres):
    return postgres.new_database()


def run_sql(url, statement, *values):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize("mode", ["session", "transaction"])
def test_games_are_played_through_pgbouncer(url, mode, tmp_path_factory):
    port, behind = free_port(), urlsplit(url).port
    settings = tmp_path_factory.mktemp("pooler") / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={behind} user=cassino\n[pgbouncer]\n"
        f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        f"pool_mode = {mode}\n"
    )
    user = ["-u", "nobody"] if os.geteuid() == 0 else []
    with subprocess.Popen([needs.pgbouncer(), "-q", *user, settings]) as pooler:
        try:
            eventually(lambda: is_listening(port))
            with (
                closing(LiveTables(url.replace(f":{behind}/", f":{port}/"))) as store,
                ThreadPoolExecutor(4) as pool,
            ):
                list(pool.map(lambda _: save_game(store, 20), range(4)))
        finally:
            pooler.kill()
    assert run_sql(url, "SELECT count(*) FROM plies") == [(80,)]


def test_the_urls_own_options_hold(url):
    run_sql(url, "CREATE SCHEMA cards; CREATE TABLE alembic_version AS SELECT 'ae1' AS version_num")
    with closing(LiveTables(f"{url}?options=-csearch_path%3Dcards")) as store:
        save_game(store, 1)
    assert run_sql(url, "SELECT count(*) FROM cards.plies") == [(1,)]


@pytest.mark.parametrize("form", ["//cassino@{0},{1}{2}", "//cassino@{2}?host={0}&host={1}"])
def test_a_url_may_list_hosts(url, form):
    parts = urlsplit(url)
    hosts = form.format(f"127.0.0.1:{free_port()}", f"127.0.0.1:{parts.port}", parts.path)
    with closing(LiveTables(f"postgresql:{hosts}")) as store:
        save_game(store, 1)


def test_the_listener_outlasts_a_space_in_the_password_and_stray_signals(url):
    with closing(LiveTables(url.replace("cassino@", "cassino:a%20b@"))) as store:
        live = store.held(table := save_game(store))
        store.watch(live, watcher := Watcher(None, lambda: None))
        listening = "SELECT 1 FROM pg_stat_activity WHERE query ^@ 'LISTEN' AND datname = %s"
        eventually(lambda: run_sql(url, listening, urlsplit(url).path[1:]))
        for signal in (
            1, None, [], ["x", "changed"], ["x", "sighted", [table, 9]], ["x", "changed", []],
            ["x", "reaction", table, "0", {}], ["x", "reaction", table, 1, "wow"],
        ):  # fmt: skip
            run_sql(url, "SELECT pg_notify('cassino', %s)", json.dumps(signal))
        assert eventually(lambda: list(watcher.reactions)) == [(1, "wow")]


@contextmanager
def relay(port):
    """A way to a port, which passes nothing on while `silent` is set."""
    silent, ended, peers = threading.Event(), threading.Event(), {}

    def carry():
        while not ended.is_set():
            for ready in select.select([door, *peers], [], [], 0.02)[0]:
                if ready is door:
                    near, far = door.accept()[0], socket.create_connection(("127.0.0.1", port))
                    peers.update({near: far, far: near})
                    continue
                with suppress(OSError):
                    if data := ready.recv(65536):
                        if not silent.is_set():
                            peers[ready].sendall(data)
                        continue
                with suppress(OSError):
                    peers.pop(ready).shutdown(socket.SHUT_RDWR)

    with socket.create_server(("127.0.0.1", 0)) as door:
        (thread := threading.Thread(target=carry)).start()
        try:
            yield door.getsockname()[1], silent
        finally:
            ended.set()
            thread.join()
            for each in peers:
                each.close()


def test_a_silent_connection_gives_503_and_heals(url, monkeypatch):
    monkeypatch.setattr(database, "WAIT", 1)
    behind = urlsplit(url).port
    with (
        relay(behind) as (port, silent),
        serving(url.replace(f":{behind}/", f":{port}/")) as server,
    ):
        me = Player(server.url)
        assert me.get("/health").status_code == 200
        silent.set()
        assert refusal(answer := me.get("/health")) == (503, "storage_unavailable")
        assert str(port) not in answer.text
        silent.clear()
        assert me.get("/health").status_code == 200


def test_a_move_that_is_refused_for_a_lock_is_not_stored_later(url, monkeypatch):
    monkeypatch.setattr(database, "WAIT", 0.3)
    with serving(url) as server:
        north = Player(server.url).create("me", "open")
        south = north.guest()
        north.move()
        body = {"ply": 1, "move": south.get("moves").json()["moves"][0]}
        with psycopg.connect(url) as other:
            other.execute("LOCK TABLE plies IN SHARE MODE")
            assert refusal(south.post("moves", **body)) == (503, "storage_unavailable")
        assert run_sql(url, "SELECT count(*) FROM plies") == [(1,)]
        assert south.post("moves", **body).json()["ply"] == 2


def test_a_watcher_is_shown_what_was_played_elsewhere_before_it_came(url):
    with closing(LiveTables(url)) as here, serving(url) as there:
        north = Player(there.url).create("me", "open")
        north.guest()
        live = here.held(north.table)
        north.move()
        here.watch(live, Watcher(None, lambda: None))
        assert live.table.ply == 1


def test_a_missing_database_or_privilege_is_named(url, caplog):
    with pytest.raises(CassinoError, match=r"no such database.*createdb"):
        LiveTables(f"{url}_not")
    run_sql(url, "CREATE ROLE guest LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    with pytest.raises(CassinoError, match=r"permission denied.*create tables"):
        LiveTables(url.replace("cassino@", "guest@"))
    assert not caplog.text


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_other_encodings_work_as_far_as_they_can(postgres, encoding):
    url = postgres.new_database(f"ENCODING {encoding} LOCALE 'C' TEMPLATE template0")
    with closing(LiveTables(url)) as store:

        def stored(name):
            made = play.create_table(Caller(store, "p"), seats=["me", "me"], names=[name])
            return store.load(made["id"]).seats[0].name

        assert stored("Zoë") == "Zoë"
        if encoding == "SQL_ASCII":
            assert stored("小明") == "小明"
        else:
            with pytest.raises(CassinoError, match="needs to be UTF8"):
                stored("小明")
