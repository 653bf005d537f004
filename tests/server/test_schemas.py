import re
from itertools import chain

import generated
import httpx
import jsonschema_rs

from tests.server.conversation import answers
from tests.servers import Player


def closed(schema):
    """The same, but with no field allowed that it does not name."""
    if isinstance(schema, dict):
        shut = {"additionalProperties": False} if schema.get("type") == "object" else {}
        return shut | {name: closed(inner) for name, inner in schema.items()}
    return [closed(inner) for inner in schema] if isinstance(schema, list) else schema


def later_answers(url):
    """From the routes that the first release lacked."""
    player = Player(url)
    player.create("me", "random")
    yield "cookie", player.post("/cookie/token")
    yield "saved", (saved := player.post("/saved-games"))
    yield "restored", player.post("/restored-games", game=saved.json()["games"][0])
    yield "bot's view", player.get("bot-view")
    player.move()
    ply = player.post("undo", ply=player.my_turn()["ply"]).json()["ply"]
    yield "redo", player.post("redo", ply=ply)
    yield from study_answers(player)
    yield "resign", player.post("resign")
    yield "drop", player.ask("DELETE", "")
    yield from club_answers(player)


def study_answers(player):
    view = player.my_turn()
    yield "ideas", player.post("ideas")
    yield "warning", player.post("warning", move=player.get("moves").json()["moves"][0])
    yield "solution", player.post("/practice/solution", exercise="puzzle/1")
    yield "study", player.post("study", in_play=True)
    line = {"rules": view["rules"], "position": "hands=8C,2H/KS,4D table=3S,5H,6S", "moves": ["2H"]}
    for route in ("steps", "selection", "marks", "reply"):
        yield route, player.post(f"/study/{route}", **line)
    yield "advice", player.post("/study/advice", **line, played="KS")
    yield "bots", player.post("/study/bots", levels=["random", "greedy"])
    yield "position", player.post("/study/position", hands=["8C", ""], piles=["", ""])
    for route in ("/daily", "/daily/selection", "/daily/study"):
        yield route, player.post(route, day="2026-03-01")
    sent = {"rules": "standard", "position": "hands=8C/KS table=8S", "seated": [None, "level1"]}
    yield "challenge selection", player.post("/challenge/selection", **sent, card="8C")
    for route in ("/challenge", "/challenge/study"):
        yield route, player.post(route, **sent, moves=["8Cx8S"])
    yield "ladder", player.get("/ladder")
    yield "feats", player.get("feats")


def club_answers(host):
    yield "token", (made := host.post("/players"))
    guest = Player(host.url, token=made.json()["token"])
    yield "anyone", host.post("/lobby/seats", name="North", rated=True)
    yield "lobby", guest.get("/lobby")
    host.table = guest.table = guest.post("/lobby/seats", rated=True).json()["id"]
    yield "proposal", host.post("proposal", kind="abandon", ply=0)
    yield "decline", guest.ask("DELETE", "proposal")
    yield "here", guest.post("here")
    yield "nudge", (guest if guest.view()["turn"] == 0 else host).post("nudge")
    yield "push key", guest.get("/push-key")
    keys = {"p256dh": "A" * 87, "auth": "A" * 22}
    yield "subscribe", guest.ask("PUT", "/me/subscription", json={"endpoint": "", "keys": keys})
    yield "unsubscribe", guest.ask("DELETE", "/me/subscription")
    for method in ("GET", "POST", "DELETE"):
        yield f"{method} tunnel", guest.ask(method, "/tunnel")
    yield "hand back", guest.post("seats/0/code")
    yield "reclaim", guest.post("reclaim")
    yield "rated end", guest.post("resign")
    yield "no rematch", guest.ask("DELETE", "rematch")
    yield "news read", host.ask("DELETE", f"/me/news/{host.table}")
    yield "rivals", host.get("/me/rivals")
    yield "block", (me := host.post("/me/blocks", table_id=host.table, seat=1))
    yield "unblock", host.ask("DELETE", f"/me/blocks/{me.json()['blocked'][0]['id']}")
    host.create("me", "open", "open")
    yield "a bot", host.ask("PUT", "seats/1", json={})
    yield "swap", host.post("swap", one=0, other=2, version=1)
    yield "free", host.ask("DELETE", "seats/1")
    yield "rename", host.ask("PATCH", "/me", json={"name": "East"})
    yield "add deeds", host.post("/me/deeds", deeds={"done/x": {"at": 1}})
    yield "recovery", host.post("/me/recovery-code")
    yield "link code", (code := host.post("/me/codes", label="Phone"))
    yield "link", guest.post("/me/devices", code=code.json()["code"], confirmed=True)
    for route in ("/me", "/me/deeds", "/me/records"):
        yield route, host.get(route)
    yield "sign out", host.ask("DELETE", "/me/devices/none")
    yield "forget", host.ask("DELETE", "/me")


def test_every_answer_has_a_schema_and_fits_it_exactly(server):
    document, checked = (
        closed(httpx.get(f"{server.url}openapi.json", trust_env=False).json()),
        set(),
    )
    routes = {
        (method.upper(), re.sub(r"\{\w+\}", "[^/]+", path)): about["responses"]
        for path, methods in document["paths"].items()
        for method, about in methods.items()
    }
    for responses in routes.values():
        assert all(
            body["schema"] for each in responses.values() for body in each["content"].values()
        )
    for name, answer in chain(answers(server.url), later_answers(server.url)):
        for (method, path), responses in routes.items():
            if method == answer.request.method and re.fullmatch(path, answer.request.url.path):
                described = responses.get(str(answer.status_code)) or responses["4XX"]
                schema = described["content"]["application/json"]["schema"]
                validator = jsonschema_rs.validator_for(
                    schema | {"components": document["components"]}
                )
                assert [str(fault) for fault in validator.iter_errors(answer.json())] == [], name
                checked.add((method, path))
    # A record is text, and the local player is not here.
    assert sorted(path.split("/")[-1] for _, path in set(routes) - checked) == [
        "local-player",
        "record",
    ]


def test_the_pages_types_and_the_catalogue_are_up_to_date():
    stale = [path.name for path, data in generated.files().items() if path.read_bytes() != data]
    assert stale == [], "Run scripts/generate."
