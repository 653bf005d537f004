"""The first release's database, at each later revision and in each kind of database."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sql
from alembic import command, config
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from cassino import storage
from cassino.service import history, play, players
from cassino.service.caller import Caller
from cassino.storage import backups, schema
from cassino.storage.database import address_of
from cassino.tables import keys
from tests.released.test_stored import FIRST, in_todays_terms, read, trimmed
from tests.tables.club import opened


def as_it_was(url, revision):
    engine = sql.create_engine(address_of(url))
    source = f"{(FIRST / 'club.db').as_uri()}?immutable=1"
    with engine.begin() as db, closing(sqlite3.connect(source, uri=True)) as released:
        settings = config.Config(attributes={"connection": db})
        settings.set_main_option(
            "script_location", str(Path(storage.__file__).with_name("migrations"))
        )
        command.upgrade(settings, revision)
        released.row_factory = sqlite3.Row
        for name in ("tables", "seats", "decks", "plies"):
            table = sql.Table(name, sql.MetaData(), autoload_with=db)
            db.execute(
                table.insert(), [dict(row) for row in released.execute(f"SELECT * FROM {name}")]
            )
        db.exec_driver_sql(
            "UPDATE seats SET bot = 'builder' WHERE table_id = 'bfcjbsths59fk5' AND seat = 1"
        )
    engine.dispose()


@pytest.mark.parametrize("revision", ["1", "2"])
def test_a_database_migrates_whole(database_url, revision):
    as_it_was(database_url, revision)
    with opened(database_url) as store:
        store.hold_still()
        with store.database.reading() as db:
            assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []
        unaided, rivals = {}, []
        for then in read("club.json.gz"):
            me = Caller(store, keys.player_of(then["token"]))
            old = list(map(in_todays_terms, then["history"]["tables"]))
            in_play = {game["id"] for game in old if game["winner"] is None}
            assert {
                each["id"] for each in history.history(me, unfinished=True)["tables"]
            } == in_play
            games = json.loads(json.dumps(history.history(me)["tables"], default=str))
            assert trimmed(games, old) == old
            unaided |= {game["id"]: game["unaided"] for game in games}
            rivals += [(each["name"], each["won"]) for each in players.rivals(me)["rivals"]]
            for game in games:
                assert play.view(me, game["id"])["ply"] == game["ply"]
        assert sorted(rivals) == [("North", 1), ("South", 0)]
        assert (unaided["bfcjbsths59fk5"], unaided["secawp45yqe7jj"]) == (False, True)
        assert store.load("4hedycjawfc3yr").terms.deadline > time.time() + 6 * 24 * 3600


def test_a_backup_of_an_earlier_revision_is_restored(tmp_path):
    assert backups.restore(tmp_path / "games.db", FIRST / "club.db") == (8, None)


def test_a_saved_game_of_the_first_version_opens(sqlite_url):
    with opened(sqlite_url) as store:
        me = Caller(store, "north")
        play.create_table(me, seats=["me", "greedy"], dealer=1)
        [game] = json.loads(json.dumps(history.saved_games(me)["games"]))
        later = ("stand_ins", "stood_in", "exits", "date", "played")
        first = {name: game[name] for name in game.keys() - later} | {"version": 1}
        assert not history.restore_game(me, first)["changed"]
        history.restore_game(far := Caller(store, "far"), first)
        assert history.history(far)["tables"][0]["played"] == game["created"] // 1_000_000
