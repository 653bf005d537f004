"""The solo contract, asked as the page asks it: a server and the worker must answer alike."""

import json

from cassino import Game
from tests.games import against_greedy, played
from tests.server.conversation import fields


def conversation(person):
    game = against_greedy(played("standard,target=30", moves=61))
    place = {"table_id": person.ask("open_record", body=game.dumps())["id"]}
    move = str(next(game.round.legal_moves()))
    entry = {
        "counts": {"cards": [31, None], "spades": [8, None], "aces": [3, None]},
        "takers": {"big": 0, "little": 1},
    }
    for operation, given in [
        ("catalogue", {}),
        ("rule_book", {"rules": "finnish", "players": 3}),
        ("rule_book", {"rules": "royl"}),
        ("exercises", {"day": "2027-01-31"}),
        ("exercises", {"day": "2027-01-31", "rules": "laisto"}),
        ("feats_at", place),
        ("score_sheet", {"names": ["N", "S"], "rounds": [entry]}),
        ("score_sheet", {"names": ["N", "S"], "rounds": [{}]}),
        ("practise", {"exercise": "lesson/build", "move": "2H+6S=8"}),
        ("practise", {"exercise": f"retry/{place['table_id']}/1/5"}),
        ("practice_selection", {"exercise": "puzzle/1", "card": "2C"}),
        ("create_table", {"seats": ["me"]}),
        ("open_record", {"body": "hello"}),
        ("view", {"table_id": "nowhere"}),
        ("view", place | {"since": -1}),
        ("view", place | {"seat": 1}),
        ("legal_moves", place),
        ("selection", place | {"card": move[:2]}),
        ("tracker", place),
        ("record", place),
        ("rematch", place),
        ("other_seat", place | {"number": 2}),
        ("play", place | {"ply": 60, "move": move}),
        ("play", place | {"ply": 61, "move": "zz"}),
        ("undo", place | {"ply": 61}),
        ("undo", place | {"ply": 61}),
        ("redo", place | {"ply": 62}),
        ("history", {}),
        ("history", {"unfinished": True}),
        ("drop_table", place | {"version": 0}),
    ]:
        yield operation, person.ask(operation, **given)
    for operation in ("hint", "review"):  # their figures may differ in the last place
        yield operation, sorted(set(fields(person.ask(operation, **place))))
    for operation, given in [
        ("resign", place),
        ("history", {"unfinished": True}),
        ("history", {}),
        ("drop_table", place),
        ("history", {}),
    ]:
        yield operation, person.ask(operation, **given)


def without_what_is_by_lot(answer):
    lots = ("id", "created", "played", "salt", "fingerprint", "connected")
    return json.loads(
        json.dumps(answer),
        object_hook=lambda fields: {k: v for k, v in fields.items() if k not in lots},
    )


def test_both_back_ends_give_the_same_answers_and_refusals(visit_server, visit_site):
    served, offline = (list(conversation(visit())) for visit in (visit_server, visit_site))
    for theirs, ours in zip(served, offline, strict=True):
        assert without_what_is_by_lot(ours) == without_what_is_by_lot(theirs)
    refusals = [answer for name, answer in offline if isinstance(answer, str) and name != "record"]
    assert refusals == [
        "unknown_rules", "bad_sheet", "not_in_hand", "bad_players", "bad_record", "no_table",
        "not_your_seat", "not_over", "no_round", "stale", "bad_move", "stale",
    ]  # fmt: skip
    assert len(Game.loads(dict(offline)["record"]).rounds) == 1


def test_every_bot_plays_at_a_table_of_four(visit):
    person = visit()
    for seats in (["me", "random", "greedy", "builder"], ["me", "sampler", "expert", "expert"]):
        person.go(f"table/{person.ask('create_table', rules='royal', seats=seats, dealer=0)['id']}")
        person.page.locator("aside .move").nth(2).wait_for()
        person.wait()
        assert [seat["bot"] for seat in person.view()["seats"]] == [None, *seats[1:]]
