"""Promise 2: what was stored with a release opens whole. `test_saved.py` in the page's tests
does the same for a browser."""

import gzip
import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from cassino import Game, View
from cassino.rules.options import from_store
from cassino.server.live.tables import LiveTables
from cassino.service import history, players
from cassino.service.caller import Caller
from cassino.terminal import scorekeeper
from tests.servers import Player, serving
from tests.tables.club import opened, person

# These are worked out for a view.
NOT_STORED = {"connected", "away", "note", "prizes", "warming_up", "wants_rematch"}

FIRST = Path(__file__).with_name("version1")


def read(name):
    data = (FIRST / name).read_bytes()
    return json.loads(gzip.decompress(data) if name.endswith(".gz") else data)


def in_todays_terms(old):
    """What the release called `finnish` is now written `finnish,carry_ties=false`."""
    return old | {"rules": str(from_store(old["rules"]))}


def trimmed(new, old):
    """The new answer, without the fields that have been added since the old."""
    if isinstance(old, dict):
        return {name: trimmed(new[name], old[name]) for name in old.keys() - NOT_STORED}
    if isinstance(old, list):
        return [trimmed(*pair) for pair in zip(new, old, strict=True)]
    return new


def test_a_record_in_mid_round_opens_whole():
    game = Game.loads((FIRST / "record.txt").read_bytes())
    assert (game.names, game.assisted) == (("Zoë", "South"), True)
    assert (len(game.rounds), len(game.round.history())) == (1, 12)
    assert str(game.round) == (FIRST / "position.txt").read_text(encoding="utf-8").strip()


@pytest.mark.parametrize("case", read("records.json"), ids=lambda case: case["record"].split()[4])
def test_a_record_keeps_its_result_and_so_does_its_copy(case):
    opened = Game.loads(case["record"])
    for game in (opened, Game.loads(opened.dumps())):
        assert [str(now) for now in game.rounds] == case["ends"]
        assert (list(game.totals), game.winner) == (case["totals"], case["winner"])


def test_a_database_holds_the_game_that_its_record_does(tmp_path):
    shutil.copy(FIRST / "games.db", tmp_path)
    with closing(LiveTables(f"sqlite:///{tmp_path / 'games.db'}")) as tables:
        answer = history.history(Caller(tables, "player"))
        found = json.loads(json.dumps(answer, default=str))["tables"]
        game = tables.table(found[-1]["id"]).game
    expected, recorded = read("games.json"), Game.loads((FIRST / "record.txt").read_bytes())
    assert trimmed(found, expected) == expected
    for part in ("rounds", "round", "decks"):
        assert getattr(game, part) == getattr(recorded, part)


def test_each_player_is_shown_what_the_release_showed_them_and_plays_on(tmp_path):
    shutil.copy(FIRST / "club.db", tmp_path)
    with serving(f"sqlite:///{tmp_path / 'club.db'}") as server:
        for then in read("club.json.gz"):
            player, history = Player(server.url, token=then["token"]), then["history"]
            history["tables"] = list(map(in_todays_terms, history["tables"]))
            assert trimmed(player.get("/tables").json(), history) == history
            for view in map(in_todays_terms, then["views"]):
                player.table = view["id"]
                assert trimmed(player.view(since=-1), view) == trimmed(view, view)
                if view["turn"] == view["seat"]:
                    player.move()


@pytest.mark.parametrize(("name", "totals"), [("sheet", (10, 2)), ("finnish-sheet", (17, 2))])
def test_a_score_sheet_keeps_its_totals(home, name, totals):
    home.mkdir()
    shutil.copy(FIRST / f"{name}.json", home / "sheet.json")
    assert tuple(scorekeeper.summary()["totals"]) == totals


SECOND = FIRST.with_name("version2")


def test_a_version_3_record_keeps_its_date_its_stand_in_and_its_end():
    game = Game.loads((SECOND / "record.txt").read_bytes())
    assert (str(game.date), game.ended, game.result(1)) == ("2026-03-01", "resigned", "lost")
    assert dict(game.stand_ins) == {(0, 5): "greedy"}


def test_a_format_1_view_is_read_back():
    game = Game.loads((SECOND / "record.txt").read_bytes())
    assert View.from_json(json.loads((SECOND / "view.json").read_bytes())) == game.round.view(0)


def test_a_revision_3_database_keeps_ratings_names_and_progress(tmp_path):
    shutil.copy(SECOND / "club.db", tmp_path)
    then = json.loads((SECOND / "club.json").read_bytes())
    with opened(f"sqlite:///{tmp_path / 'club.db'}") as store:
        north = person(store, "north")
        now = {"me": players.me(north), "history": history.history(north)}
        now["progress"] = players.progress(north)
    assert trimmed(json.loads(json.dumps(now, default=str)), then) == then


def test_a_version_2_saved_game_is_restored(sqlite_url):
    with opened(sqlite_url) as store:
        saved = json.loads((SECOND / "saved.json").read_bytes())
        game = store.table(history.restore_game(person(store, "north"), saved)["id"]).game
    assert (game.ended, len(game.round.steps())) == ("resigned", 3)
