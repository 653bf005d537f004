"""Each of these runs on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sql
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from cassino import CassinoError, Rules
from cassino.tables import changes, club, company, openings, schema
from cassino.tables.club import Club
from cassino.tables.history import History
from tests.servers import eventually


@pytest.fixture
def one(database_url):
    with closing(Club(database_url)) as opened:
        yield opened


def new_room(one, name="North"):
    return one.create(openings.new_table(Rules(), ["me", "me"], "player", [name], dealer=1))


def play(one, room, moves=1):
    for _ in range(moves):
        move, seat = next(room.table.game.round.legal_moves()), room.table.turn
        one.change(room, lambda table, s=seat, m=move: changes.move(table, s, table.ply, m))


def test_the_migrations_make_the_schema(one):
    with one.database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []


def test_a_game_is_whole_after_a_restart(one, database_url):
    room = new_room(one, "Zoë'); DROP TABLE plies; --")
    play(one, room, 60)
    with closing(Club(database_url)) as other:
        assert other.room(room.table.id).table.game.dumps() == room.table.game.dumps()


def test_of_two_racing_moves_one_wins(one, database_url):
    with closing(Club(database_url)) as other, ThreadPoolExecutor(2) as pool:
        for _ in range(10):
            table = new_room(one).table
            moves = list(table.game.round.legal_moves())[:2]

            def attempt(server, move, table=table):
                try:
                    server.change(server.room(table.id), lambda now: changes.move(now, 0, 0, move))
                except CassinoError as error:
                    return error.code
                return "won"

            outcomes = list(pool.map(attempt, (one, other), moves))
            assert sorted(outcomes) == ["stale", "won"]
            [entry] = one.load(table.id).log
            assert entry.after.step.move == moves[outcomes.index("won")]


def test_a_newer_database_is_refused_untouched(one, database_url):
    new_room(one)
    with one.database.writing() as db:
        db.execute(sql.text("UPDATE alembic_version SET version_num = '99'"))
    with pytest.raises(CassinoError, match="newer Cassino"):
        Club(database_url)
    with one.database.reading() as db:
        assert db.scalar(sql.text("SELECT version_num FROM alembic_version")) == "99"
        assert db.scalar(sql.text("SELECT count(*) FROM tables")) == 1


def test_undo_is_stored_marks_the_game_and_stops_at_a_finished_round(one):
    whole = openings.new_table(Rules(target=99), ["me", "me"], "player", dealer=1, helps=True)
    room = one.create(whole)
    start = room.table.game.round
    play(one, room, 3)
    for seat in (0, 0):
        one.change(room, lambda table, seat=seat: changes.undo(table, seat, table.ply))
    stored = one.load(room.table.id)
    assert (stored.ply, stored.game.round, stored.game.assisted) == (5, start, True)
    play(one, room, 48)
    with pytest.raises(CassinoError, match="no move to take back"):
        changes.undo(room.table, 0, room.table.ply)


def test_history_is_paged_newest_first(one):
    ids = [new_room(one).table.id for _ in range(5)][::-1]
    first, following = History(one).page("player", limit=3)
    second, end = History(one).page("player", following, 3)
    assert ([each["id"] for each in first + second], end) == (ids, None)
    assert History(one).page("stranger") == ([], None)


def test_a_seat_code_works_once_and_any_code_expires(one, monkeypatch):
    table = new_room(one).table
    code, _ = company.new_code(one, table.id, 1)
    assert company.redeem(one, f" {code.lower()} ", "heir") == (table.id, 1)
    monkeypatch.setattr(company, "INVITE_LIFE", -1)
    for spent in (code, company.new_code(one, table.id, None)[0]):
        with pytest.raises(CassinoError, match="used up or too old"):
            company.redeem(one, spent, "thief")
    assert [seat.player for seat in one.load(table.id).seats] == ["player", "heir"]


def test_an_idle_table_leaves_memory_and_comes_back(one, monkeypatch):
    room = new_room(one)
    play(one, room, 2)
    monkeypatch.setattr(club, "IDLE", 0)
    eventually(lambda: not one.rooms)
    assert one.room(room.table.id).table.ply == 2
