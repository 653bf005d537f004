import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus

from cassino.server import limits
from cassino.server.limits import Allowance
from tests.servers import Player, process, refusal


@pytest.fixture
def north(server):
    return Player(server.url).create("me", "expert")


def test_another_site_cannot_drive_the_game(north):
    assert refusal(north.ask("GET", "", {"Host": "other.example"})) == (403, "bad_host")
    for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
        assert refusal(north.ask("POST", "/tables", {"Origin": origin})) == (403, "bad_origin")
        with pytest.raises(InvalidStatus, match="403"), north.socket({"origin": origin}):
            pass
    policy = north.get().headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("body", "answer"),
    [
        (b" " * 70_000, (413, "too_big")),
        (b"[" * 50 + b"]" * 50, (422, "bad_request")),
        (b"{", (422, "bad_request")),
        (b'{"rule": "royal"}', (422, "bad_request")),
        (b'{"name": "%s"}' % (b"n" * 41), (422, "bad_name")),
        (rb'{"name": "\u001b[2J"}', (422, "bad_name")),
        (b'{"seats": ["me", "os:system"]}', (422, "bad_seat")),
        (b'{"seats": ["me", "expert,think=999"]}', (422, "bad_seat")),
        (b'{"seats": ["me"]}', (422, "bad_players")),
    ],
    ids=range(9),
)
def test_a_bad_body_is_refused(north, body, answer):
    assert refusal(north.ask("POST", "/tables", content=body)) == answer


@pytest.mark.parametrize(
    ("limit", "route", "body"),
    [
        ("requests", "/tables", {}),
        ("tables", "/tables", {}),
        ("guesses", "/codes", {"code": "AAAAAA"}),
        ("reactions", "reactions", {"reaction": "wow"}),
        ("bots", "moves", {"ply": 0, "move": "2C"}),
        ("changes", "undo", {"ply": 0}),
        ("changes", "seats/1/bot", {}),
        ("work_seconds", "hint", {}),
    ],
)
def test_past_a_limit_comes_429_with_retry_after(north, server, limit, route, body):
    getattr(server.parts.limits, limit).charge("127.0.0.1", 10**6)
    answer = north.post(route, **body)
    assert refusal(answer) == (429, "too_many")
    assert int(answer.headers["retry-after"]) > 0


def test_bots_time_is_charged_once_for_a_move_and_not_for_a_refusal(server, monkeypatch):
    north, charges = Player(server.url).create("me", "builder"), []
    allowance = server.parts.limits.bots
    monkeypatch.setattr(allowance, "_charge", lambda _, seconds: charges.append(seconds))
    with north.socket() as line:
        north.hear(line)
        assert north.post("moves", ply=0, move="nonsense").status_code == 422
        north.move()
    assert sum(charges) == 0.1


def test_downloads_keep_no_table_in_memory_and_have_their_own_places(north, server):
    server.parts.tables.in_memory.clear()
    with ExitStack() as held:
        for _ in range(limits.COACHES_AT_ONCE):
            held.enter_context(server.parts.limits.paying("coach", "another", 1))
        assert len(north.get("/me/records").json()["records"]) == 1
        for _ in range(limits.DOWNLOADS_AT_ONCE):
            held.enter_context(server.parts.limits.download("another"))
        assert refusal(north.get("/me/records")) == (429, "too_many")
    assert not server.parts.tables.in_memory


def test_wrong_codes_run_out(north):
    statuses = [north.post("/codes", code="AAAAAA").status_code for _ in range(21)]
    assert statuses == [404] * 20 + [429]


def test_an_allowance_is_for_each_address_and_refills(monkeypatch):
    allowance, clock = Allowance("many", 2, 1), [0.0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: clock[0])
    for address in "aabb":
        allowance.take(address)
    with pytest.raises(limits.TooMany):
        allowance.take("a")
    clock[0] = 1
    allowance.take("a")


def test_sockets_are_limited(north, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", 1)
    with north.socket(), pytest.raises(InvalidStatus, match="429"), north.socket():
        pass


def test_tokens_and_codes_are_neither_stored_nor_logged(home):
    with process("serve", "--port", "0", stderr=subprocess.STDOUT) as server:
        north = Player(server.url).create("me", "greedy")
        code = north.post("codes", purpose="device").json()["code"]
        north.move()
        north.post("moves", ply=0, move="nonsense")
        with north.socket() as line:
            north.hear(line)
        stored = b"".join(file.read_bytes() for file in home.iterdir())
        server.terminate()
        assert server.stdout.read() == ""
    assert north.table.encode() in stored
    assert north.token.encode() not in stored
    assert code.encode() not in stored


def test_schemathesis_finds_no_server_error(north, server, tmp_path):
    """Half the requests are about a real table, as its player."""
    (tmp_path / "real").mkdir()
    (tmp_path / "real/schemathesis.toml").write_text(f'[parameters]\ntable_id = "{north.table}"\n')
    north.move()
    for folder in (tmp_path / "real", tmp_path / "made-up"):
        folder.mkdir(exist_ok=True)
        command = [
            Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}openapi.json",
            "--checks=not_a_server_error", "--phases=coverage,fuzzing", "--max-examples=15",
            "--seed=1", f"--header=Authorization: Bearer {north.token}",
        ]  # fmt: skip
        done = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, env=os.environ | {"NO_PROXY": "*"}
        )
        assert done.returncode == 0, done.stdout[-4000:]
