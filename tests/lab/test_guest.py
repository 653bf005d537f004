import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from cassino import CassinoError, View, bot
from cassino.lab import guest
from tests.cli.running import cassino
from tests.servers import Player, eventually, free_port, serving


def invite(server, *seats, **body):
    host = Player(server.url).create(*seats or ("me", "open"), rules="standard,target=1", **body)
    return host, f"{server.url}#/table/{host.table}"


def test_a_bot_sits_as_a_bot_and_plays_on_through_a_restart(sqlite_url, monkeypatch):
    monkeypatch.setattr(guest, "_PAUSE", 0.05)
    monkeypatch.setattr(guest, "PATIENCE", 20)
    port, news = free_port(), []
    with ThreadPoolExecutor() as pool:
        with serving(sqlite_url, port) as server:
            host, link = invite(server)
            visitor = guest.Guest(f" <{link.upper()}> ", news.append)
            playing = pool.submit(visitor.play, bot("greedy"), "greedy", "Robot")
            host.move()
        eventually(lambda: "Lost the server. Trying again." in news)
        with serving(sqlite_url, port):
            view = host.finish()
            playing.result()
    assert (view["seats"][1]["name"], view["seats"][1]["is_program"]) == ("Robot", True)
    assert news[-1].endswith(f"Totals: {view['totals']}")


def test_a_faulty_engine_resigns_and_its_view_is_reported(server):
    host, _ = invite(server, dealer=0)
    link = f"{server.url}#/code/{host.post('codes').json()['code']}"
    command = [
        sys.executable,
        "-m",
        "cassino",
        "connect",
        link,
        "--bot",
        f"run='{sys.executable}' -V",
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert "is not a move" in done.stderr
    assert View.from_json(done.stderr.partition("The view: ")[2]).seat == 1
    assert (host.view()["ended"], host.view()["winner"]) == ("resigned", 0)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process.")
def test_ctrl_c_before_the_start_frees_the_seat(server):
    host, link = invite(server, "me", "open", "open")
    command = [sys.executable, "-m", "cassino", "connect", link, "--bot", "random"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as running:
        assert "random has seat 1" in running.stdout.readline()
        running.send_signal(signal.SIGINT)
    assert (running.returncode, host.view()["seats"][1]["kind"]) == (130, "open")


def test_what_cannot_be_joined_says_why(server, monkeypatch):
    monkeypatch.setattr(guest, "_PAUSE", 0)
    assert "no table's link" in cassino("connect", "hello", "--bot", "greedy", status=2)
    for link, cause in {
        invite(server, "me", "greedy")[1]: "full",
        f"{server.url}#/table/{'a' * 14}": "no such table",
        f"{server.url}elsewhere/#/table/abc": "no such route",
        f"http://127.0.0.1:{free_port()}/#/table/abc": "does not answer: ",
    }.items():
        with pytest.raises(CassinoError, match=cause):
            guest.Guest(link, print).play(bot("greedy"), "greedy", "Robot")


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (302, b"", "not answer as Cassino does"),
        (200, b"<html>", "not answer as Cassino does"),
        (404, b"{}", "not answer as Cassino does"),
        (503, b"<html>", "does not answer: Service Unavailable"),
    ],
)
def test_another_kind_of_server_is_named_and_not_followed(status, body, cause, monkeypatch):
    monkeypatch.setattr(guest, "_PAUSE", 0)
    asked = set()

    class Stranger(BaseHTTPRequestHandler):
        def do_POST(self):
            asked.add(self.path)
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST

    with HTTPServer(("127.0.0.1", 0), Stranger) as server, ThreadPoolExecutor() as pool:
        visitor = guest.Guest(f"http://127.0.0.1:{server.server_port}/#/table/abc", print)
        pool.submit(server.serve_forever, 0.01)
        try:
            with pytest.raises(CassinoError, match=cause):
                visitor.play(bot("greedy"), "greedy", "Robot")
        finally:
            server.shutdown()
    assert asked == {"/api/players"}
