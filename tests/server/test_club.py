import json
import shlex
import sys

import httpx
import pytest
from websockets.sync.client import connect

from cassino import CassinoError, View
from cassino.cli.serve import serve
from tests.cli.running import cassino
from tests.servers import Player, eventually, free_port, refusal, serving

NAME = "<b>\u202eNorth</b>"


def someone(server):
    return Player(server.url, token=Player(server.url).post("/players").json()["token"])


def test_the_fixed_routes(server):
    north, south = someone(server), someone(server)
    assert (north.get("/me").json()["name"], north.get("/me").json()["rating"]) == (None, 1500)
    assert refusal(north.ask("PATCH", "/me", json={"rating": 3000})) == (422, "bad_request")
    assert refusal(Player(server.url).get("/me")) == (401, "no_token")
    assert north.ask("PATCH", "/me", json={"name": "North"}).json()["name"] == "North"
    south.table = north.create("me", "open", "open", listed=True, clock=5).table
    assert [table["id"] for table in south.get("/lobby").json()["tables"]] == [north.table]
    south.post("seats")
    assert refusal(south.ask("DELETE", "")) == (403, "not_host")
    assert refusal(north.ask("DELETE", "seats/1?version=0")) == (409, "stale")
    with south.socket() as line:
        seen = {"version": south.hear(line)["version"]}
        assert north.ask("DELETE", "", params=seen).status_code == 200
        assert south.hear(line, lambda said: "code" in said)["code"] == "no_table"
    south.table = north.create("me", "open", clock=60).table
    south.post("seats", bot=True)
    view = north.view()
    assert (view["ended"], view["deadline"] > 0, view["seats"][1]["is_program"]) == (
        None,
        True,
        True,
    )
    seen = View.from_json(north.get("bot-view").json()["view"])
    assert list(map(str, seen.hand)) == view["hand"]
    assert north.ask("DELETE", "/me").status_code == 200
    assert south.view()["ended"] == "resigned"
    assert "North" not in south.get("/me/records").text


def test_the_lobby_is_live_and_is_each_watchers_own(server):
    north, south = someone(server), someone(server)
    with connect(f"{server.url.replace('http', 'ws')}api/lobby/events", proxy=None) as line:
        line.send(json.dumps({"token": south.token}))
        assert south.hear(line) == {"tables": []}
        north.create("me", "open", listed=True, name=NAME)
        assert (
            south.hear(line, lambda lobby: lobby["tables"])["tables"][0]["host"] == "<b>North</b>"
        )
        south.post("/me/blocks", table_id=north.table, seat=0)
        south.hear(line, lambda lobby: not lobby["tables"])
    assert len(Player(server.url).get("/lobby").json()["tables"]) == 1


def test_recovery_codes_cannot_be_guessed_at_speed(server):
    north = someone(server)
    answers = [refusal(north.post("/me/devices", code="AAA-AAA")) for _ in range(21)]
    assert answers == [(404, "bad_code")] * 20 + [(429, "too_many")]


def test_metrics_are_on_their_own_port(sqlite_url):
    address = f"http://127.0.0.1:{(port := free_port())}/"
    with serving(sqlite_url, metrics=("127.0.0.1", port)) as server:
        north = Player(server.url).create("me", "me")
        north.move(), north.post("resign")
        text = httpx.get(f"{address}metrics", trust_env=False).text
        assert httpx.get(f"{server.url}metrics", trust_env=False).status_code == 404
    assert "cassino_moves_total 1.0" in text
    assert 'cassino_games_total{ended="resigned"} 1.0' in text
    assert 'cassino_request_seconds_count{route="play",status="200"} 1.0' in text
    assert north.table not in text


def test_an_offered_engine_plays_and_one_that_fails_loses(sqlite_url, tmp_path):
    (script := tmp_path / "first.py").write_text(
        "import json, sys\nfor line in sys.stdin: print(json.loads(line)['legal'][0], flush=True)"
    )
    python = shlex.quote(sys.executable)
    offered = {"First": f"run={python} {shlex.quote(str(script))}", "Mute": f"run={python} -c pass"}
    with serving(sqlite_url, bots=offered) as server:
        north = Player(server.url).create("me", "First", dealer=0)
        assert (north.my_turn()["ply"], north.view()["names"]) == (1, ["You", "First"])
        assert refusal(north.post("/tables", seats=["me", offered["First"]])) == (422, "bad_seat")
        south = Player(server.url).create("me", "Mute", dealer=0)
        assert eventually(lambda: south.view()["ended"]) == "resigned"
        assert not south.get("/tables").json()["tables"][0]["unaided"]
    with serving(sqlite_url) as server:  # where the name is only a label
        north.url = server.url
        north.move()
        assert north.my_turn()["ply"] == 3


@pytest.mark.parametrize("given", ["Rex", "run=sh", "Expert=greedy", "Rex=nothing"])
def test_a_bot_that_cannot_be_offered_is_refused(given):
    with pytest.raises(CassinoError, match=r"NAME=BOT|is taken|no bot"):
        serve(bot=[given])


def test_a_host_removes_a_table_and_a_player_from_a_running_server(server, sqlite_url):
    north = Player(server.url).create("me", "open", listed=True, name="Rude")
    south = Player(server.url).create("me", "open", listed=True, name="Ruder")
    database = ("--database", sqlite_url)
    assert f"{north.table}  standard  0: Rude\n" in cassino("host", "tables", *database)
    cassino("host", "remove-table", f"{server.url}#/table/{north.table}", *database)
    cassino("host", "remove-player", south.table, "0", "--yes", *database)
    assert north.get("/lobby").json() == {"tables": []}
    assert refusal(north.get()) == (404, "no_table")
    assert south.get("/me").json()["name"] is None
