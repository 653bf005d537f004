"""One of each request, made as a program would make it."""

import cassino
from tests.servers import Player


def record_of(rules, players, moves):
    game, bots = cassino.Game(rules, players, seed=4), [cassino.bot("random", seed=1)]
    bots += [cassino.bot("builder")] * (players - 1)
    for _ in range(moves):
        if game.winner is None:
            game.play(bots[game.round.turn].choose(game.round.view(game.round.turn)))
    return game.dumps()


def fields(value, path=""):
    """Each field in an answer, with its type."""
    if isinstance(value, dict):
        kind = f"<{value['type']}>" if "type" in value else ""
        for name, inner in value.items():
            yield from fields(inner, f"{path}{kind}.{name}")
    elif isinstance(value, list) and value:
        for inner in value:
            yield from fields(inner, f"{path}[]")
    elif value not in (None, []):
        yield f"{path} {'number' if type(value) in (int, float) else type(value).__name__}"


def answers(url):
    """Pairs of a request's name and its answer."""
    me = Player(url)
    for route in ("/health", "/catalogue", "/rules", "/exercises", "/network"):
        yield f"GET {route}", me.get(route)
    counts = {"cards": [31, None], "spades": [8, None], "aces": [3, None]}
    entry = {"counts": counts, "takers": {"big": 0, "little": 1}}
    yield "sheet", me.post("/sheet", rules="standard,target=5", names=["N", "S"], rounds=[entry])
    for exercise, move in (("lesson/build", "2H+6S=8"), ("lesson/scoring", "TCx4H+6C+TD")):
        yield "practice", me.post("/practice", exercise=exercise, move=move)
    yield "chosen", me.post("/practice/selection", exercise="lesson/groups", card="8C", cards="8H")
    yield "take all", me.post("/practice/selection", exercise="lesson/groups", card="8C")

    for rules, players, moves in (("bundles", 3, 48), ("standard,target=30", 2, 96)):
        made = me.ask("POST", "/records?seat=0", content=record_of(rules, players, moves))
        yield "open a record", made
        me.table, me.token = made.json()["id"], made.json()["token"]
        yield "view", me.get(since=-1)
    yield "review", me.get("review")
    yield "moves", me.get("moves")
    yield "selection", me.get("selection", card=me.view()["hand"][0])
    yield "hint", me.post("hint")
    yield "tracker", me.post("tracker")
    yield "move", me.post("moves", ply=96, move=me.get("moves").json()["moves"][0])
    yield "undo", me.post("undo", ply=me.my_turn()["ply"])
    yield "other seat", me.post("rounds/1/other-seat")
    yield "history", me.get("/tables", limit=2)

    made = me.post("/tables", seats=["me", "open", "open"], dealer=1)
    yield "new table", made
    me.table = made.json()["id"]
    guest = Player(url, me.table)
    yield "sit down", (sat := guest.post("seats", name="South"))
    guest.token = sat.json()["token"]
    yield "change seat", guest.ask("PUT", "seat", json={"to": 2})
    yield "new code", (code := guest.post("codes", purpose="device"))
    yield "use a code", guest.post("/codes", code=code.json()["code"])
    yield "react", guest.post("reactions", reaction="wow")
    yield from refusals(me, guest)


def refusals(me, guest):
    stranger = Player(me.url, me.table)
    yield "move early", me.post("moves", ply=0, move="2C")
    yield "taken seat", stranger.post("seats", seat=0)
    me.guest()
    yield "full table", stranger.post("seats")
    yield "no token", stranger.post("moves", ply=0, move="2C")
    yield "bad token", Player(me.url, me.table, "x").get()
    yield "another's seat", guest.get(seat=0)
    yield "out of turn", (early := guest.post("moves", ply=0, move="2C"))
    assert early.json()["code"] == "not_your_turn"
    yield "old ply", me.post("moves", ply=5, move="2C")
    yield "no move", me.post("moves", ply=0, move="zz")
    yield "another's card", me.post("moves", ply=0, move=guest.view()["hand"][0])
    yield "no help", me.post("hint")
    yield "early review", me.get("review")
    yield "early rematch", me.post("rematch")
    yield "not away", me.post("seats/2/bot")
    yield "no such reaction", me.post("reactions", reaction="boo")
    yield "no such table", me.get("/tables/nowhere")
    yield "no such code", me.post("/codes", code="AAAAAA")
    yield "no such exercise", me.post("/practice", exercise="lesson/none")
    yield "no such route", me.get("/nowhere")
    yield "wrong method", me.ask("PATCH", "/health")
    yield "not local", me.post("/network")
    yield "unknown field", me.post("/tables", colour="red")
    yield "no such rules", me.post("/tables", rules="royl")
    yield "no such option", me.post("/tables", rules="standard,x=1")
    yield "no such bot", me.post("/tables", seats=["me", "x"])
    yield "one seat", me.post("/tables", seats=["me"])
    yield "long name", me.post("/tables", name="n" * 41)
    yield "no record", me.ask("POST", "/records", content="hello")
    yield "bad sheet", me.post("/sheet", names=["N", "S"], rounds=[{}])
    yield "nothing to undo", Player(me.url).create("me", "greedy").post("undo", ply=0)
