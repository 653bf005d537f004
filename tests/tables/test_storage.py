"""Each of these runs on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sql
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from cassino import CassinoError
from cassino.server.live import tables
from cassino.server.live.tables import LiveTables
from cassino.service import history, play, seats
from cassino.service.caller import Caller
from cassino.storage import codes, schema
from tests.servers import eventually


@pytest.fixture
def one(database_url):
    with closing(LiveTables(database_url)) as opened:
        yield opened


@pytest.fixture
def me(one):
    return Caller(one, "player")


def new_table(me, name="North"):
    return play.create_table(me, "standard,target=99", ["me", "me"], [name], dealer=1, helps=True)[
        "id"
    ]


def play_on(me, table_id, moves=1):
    for _ in range(moves):
        table = me.store.table(table_id)
        play.play(me, table_id, table.ply, str(next(table.game.round.legal_moves())), table.turn)


def test_the_migrations_make_the_schema(one):
    with one.database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []


def test_a_game_is_whole_after_a_restart(me, database_url):
    table = new_table(me, "Zoë'); DROP TABLE plies; --")
    play_on(me, table, 60)
    with closing(LiveTables(database_url)) as other:
        assert other.table(table).game.dumps() == me.store.table(table).game.dumps()


@pytest.mark.parametrize("ply", [0, 1])  # a game's first move is stored the long way
def test_of_two_racing_moves_one_wins(one, me, database_url, ply):
    with closing(LiveTables(database_url)) as other, ThreadPoolExecutor(2) as pool:
        for _ in range(10):
            table = new_table(me)
            play_on(me, table, ply)
            moves = play.legal_moves(me, table, ply)["moves"][:2]

            def attempt(store, move, table=table):
                try:
                    play.play(Caller(store, "player"), table, ply, move, ply)
                except CassinoError as error:
                    return error.code
                return "won"

            outcomes = list(pool.map(attempt, (one, other), moves))
            assert sorted(outcomes) == ["stale", "won"]
            [entry] = one.load(table).log[ply:]
            assert str(entry.after.step.move) == moves[outcomes.index("won")]


def test_a_newer_database_is_refused_untouched(one, me, database_url):
    new_table(me)
    with one.database.writing() as db:
        db.execute(sql.text("UPDATE alembic_version SET version_num = '99'"))
    with pytest.raises(CassinoError, match="newer Cassino"):
        LiveTables(database_url)
    with one.database.reading() as db:
        assert db.scalar(sql.text("SELECT version_num FROM alembic_version")) == "99"
        assert db.scalar(sql.text("SELECT count(*) FROM tables")) == 1


def test_undo_is_stored_marks_the_game_and_stops_at_a_finished_round(one, me):
    table = new_table(me)
    start = one.table(table).game.round
    play_on(me, table, 3)
    for ply in (3, 4):
        play.undo(me, table, ply, seat=0)
    stored = one.load(table)
    assert (stored.ply, stored.game.round, stored.game.assisted) == (5, start, True)
    assert [event["type"] for event in play.view(me, table, since=0)["events"]] == ["undo"]
    play_on(me, table, 48)
    with pytest.raises(CassinoError, match="no move to take back"):
        play.undo(me, table, 53, seat=0)


def test_history_is_paged_newest_first(one, me):
    ids = [new_table(me) for _ in range(5)][::-1]
    first = history.history(me, limit=3)
    second = history.history(me, first["next"], 3)
    assert [each["id"] for each in first["tables"] + second["tables"]] == ids
    assert second["next"] is None
    assert history.history(Caller(one, "stranger")) == {"tables": [], "next": None}


def test_a_seat_code_works_once_and_any_code_expires(one, me, monkeypatch):
    table = new_table(me)
    code = seats.new_code(me, table, "device", seat=1)["code"]
    assert seats.use_code(Caller(one, "heir"), f" {code.lower()} ") == {"id": table, "seat": 1}
    monkeypatch.setattr(codes, "INVITE_LIFE", -1)
    for spent in (code, seats.new_code(me, table)["code"]):
        with pytest.raises(CassinoError, match="used up or too old"):
            seats.use_code(Caller(one, "thief"), spent)
    assert [seat.player for seat in one.load(table).seats] == ["player", "heir"]


def test_an_idle_table_leaves_memory_and_comes_back(one, me, monkeypatch):
    table = new_table(me)
    play_on(me, table, 2)
    monkeypatch.setattr(tables, "IDLE", 0)
    eventually(lambda: not one.in_memory)
    assert one.table(table).ply == 2
