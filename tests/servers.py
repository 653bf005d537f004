"""Real servers on loopback, in a thread or in a process, and players to talk to them."""

import json
import socket
import subprocess
import sys
import threading
import time
import weakref
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from cassino.server.listening import listen, url_of
from cassino.server.server import Server


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(look, seconds=30):
    """The first true answer. The limit only ends a hang."""
    end = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.01)
    return found


@contextmanager
def serving(database, port=0, **settings):
    listener = listen("127.0.0.1", port)
    server = Server(listener, database, **settings)
    server.url = url_of(listener)
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()


@contextmanager
def process(*arguments, program=(sys.executable, "-m", "cassino"), **settings):
    """A command that prints its address first."""
    with subprocess.Popen(
        [*program, *arguments], stdout=subprocess.PIPE, text=True, **settings
    ) as running:
        try:
            running.url = running.stdout.readline().split()[-1]
            yield running
        finally:
            running.kill()


class Player:
    """One token at one table. `heard` is every byte that the server has sent to it."""

    def __init__(self, url, table=None, token=None):
        self.url, self.table, self.token, self.heard = url, table, token, []
        self._client = httpx.Client(trust_env=False, timeout=30, verify=False)
        self.headers = self._client.headers
        weakref.finalize(self, self._client.close)  # or a later test is warned of its socket

    def ask(self, method, path, headers=None, **options):
        """A path that does not start with a slash is under this player's table."""
        route = path if path.startswith("/") else f"/tables/{self.table}/{path}".rstrip("/")
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        answer = self._client.request(
            method, f"{self.url}api{route}", headers=bearer | (headers or {}), **options
        )
        self.heard.append(answer.text)
        return answer

    def get(self, path="", **params):
        return self.ask("GET", path, params=params)

    def post(self, path, **body):
        return self.ask("POST", path, json=body)

    def create(self, *seats, **body):
        return self._keep(self.post("/tables", seats=list(seats), **{"dealer": 1} | body))

    def guest(self, url=None, **body):
        guest = Player(url or self.url, self.table)
        return guest._keep(guest.post("seats", **body))

    def view(self, **params):
        answer = self.get(**params)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def my_turn(self):
        """The view, once it is this player's turn or the game is over."""

        def look():
            view = self.view()
            return view if view["turn"] == view["seat"] or view["winner"] is not None else None

        return eventually(look)

    def move(self, choose=min):
        body = {"ply": self.my_turn()["ply"], "move": choose(self.get("moves").json()["moves"])}
        answer = self.post("moves", **body)
        assert answer.status_code == 200, answer.text
        return body

    def finish(self):
        while (view := self.my_turn())["winner"] is None:
            self.move()
        return view

    @contextmanager
    def socket(self, options=None, **hello):
        address = f"{self.url.replace('http', 'ws')}api/tables/{self.table}/events"
        with connect(address, proxy=None, **options or {}) as line:
            line.send(json.dumps({"token": self.token, **hello}))
            yield line

    def hear(self, line, wanted=lambda view: True):
        while True:
            self.heard.append(line.recv(30))
            if wanted(view := json.loads(self.heard[-1])):
                return view

    def _keep(self, answer):
        assert answer.status_code == 201, answer.text
        self.table, self.token = answer.json().get("id", self.table), answer.json()["token"]
        return self


def refusal(answer):
    assert set(answer.json()) == {"code", "message"}
    return answer.status_code, answer.json()["code"]
