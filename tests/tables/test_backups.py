import os
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from cassino import CassinoError
from cassino.server.live.tables import LiveTables
from cassino.storage import backups
from cassino.storage.home import folder, local_token
from tests.cli.running import cassino
from tests.servers import eventually
from tests.tables.saved import games_in, run_sql, save_game, save_games, spoil_page


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "cassino.db"


@pytest.fixture
def copy(tmp_path):
    save_games(tmp_path / "copy ?%.db", 2)
    return tmp_path / "copy ?%.db"


def refused(call, *arguments):
    with pytest.raises(CassinoError) as caught:
        call(*arguments)
    return caught.value.code


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir() if each.suffix != ".lock"}


def test_a_backup_made_while_serving_comes_back_and_what_it_replaces_is_kept(file, tmp_path):
    with closing(LiveTables(f"sqlite:///{file}")) as store:
        first = save_game(store, 3)
        assert "Copied 1 game to" in cassino("backup", tmp_path / "b.db")
        second = save_game(store)
        assert "is in use" in cassino("restore", tmp_path / "b.db", status=2)
    said = cassino("restore", tmp_path / "b.db")
    assert games_in(file) == {first}
    assert games_in(said.split("kept as ")[1].strip()) == {first, second}
    assert [each.name for each in tmp_path.glob("b.db*")] == ["b.db"]


def test_each_backup_into_a_folder_is_a_new_file(file, tmp_path):
    save_games(file, 1)
    (nightly := tmp_path / "backups").mkdir()
    cassino("backup", nightly)
    time.sleep(1)  # names are to the second
    cassino("backup", nightly)
    assert [games_in(each) for each in sorted(nightly.iterdir())] == [games_in(file)] * 2


@pytest.mark.skipif(os.name == "nt", reason="Windows does not take the data folder from HOME.")
def test_as_another_user_no_command_starts_a_database(copy, tmp_path, monkeypatch):
    monkeypatch.delenv("CASSINO_HOME")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("HOME", str(root := tmp_path / "root"))
    misspelt = ("--database", f"sqlite:///{root}/casino.db")
    for command in (
        ("restore", copy),
        ("backup", root),
        ("host", "tables"),
        ("host", "tables", *misspelt),
    ):
        assert "as the user who runs Cassino" in cassino(*command, status=2)
    assert [each for each in root.rglob("*") if each.is_file()] == []


@pytest.mark.skipif(os.name == "nt", reason="Windows does not take the data folder from HOME.")
def test_a_backup_is_restored_where_there_is_none_if_the_place_is_meant(
    file, copy, tmp_path, monkeypatch
):
    cassino("restore", copy)
    monkeypatch.delenv("CASSINO_HOME")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "new computer"))
    cassino("restore", copy, "--database", f"sqlite:///{tmp_path}/named.db")
    local_token()
    cassino("restore", copy)
    for each in (file, tmp_path / "named.db", folder() / "cassino.db"):
        assert games_in(each) == games_in(copy)


def test_a_log_left_by_a_crash_is_kept_and_does_not_spoil_the_restored_file(file, copy, tmp_path):
    with closing(LiveTables(f"sqlite:///{tmp_path}/running.db")) as store:
        store.database.settle = lambda: None
        lost = save_game(store, 5)
        for ending in ("", "-wal"):
            shutil.copy(f"{tmp_path}/running.db{ending}", f"{file}{ending}")
    _, kept = backups.restore(file, copy)
    assert games_in(file) == games_in(copy)
    assert run_sql(file, "PRAGMA integrity_check") == [("ok",)]
    assert backups.restore(file, kept)[1] != kept
    assert games_in(file) == {lost}


def test_a_destroyed_or_missing_database_is_restored(file, copy):
    assert backups.restore(file, copy) == (1, None)
    file.write_bytes(b"ruin" * 999)
    assert backups.restore(file, copy)[1].read_bytes() == b"ruin" * 999
    assert games_in(file) == games_in(copy)


@pytest.mark.parametrize(
    ("harm", "code"),
    [
        (lambda copy: copy.write_bytes(b""), "bad_backup"),
        (lambda copy: copy.write_text("Dear diary" * 99), "bad_backup"),
        (lambda copy: copy.write_bytes(copy.read_bytes()[:20_000]), "bad_backup"),
        (lambda copy: spoil_page(copy, "plies"), "bad_backup"),
        (lambda copy: run_sql(copy, "DROP TABLE plies"), "bad_backup"),
        (
            lambda copy: run_sql(copy, "UPDATE alembic_version SET version_num = 'ae1'"),
            "bad_backup",
        ),
        (
            lambda copy: run_sql(copy, "UPDATE alembic_version SET version_num = 9"),
            "database_too_new",
        ),
        (lambda copy: copy.unlink(), "no_file"),
    ],
)
def test_a_bad_backup_changes_nothing(file, copy, harm, code):
    save_games(file, 1)
    before = contents(file.parent)
    harm(copy)
    assert refused(backups.restore, file, copy) == code
    assert contents(file.parent) == before


def test_no_restore_under_a_server_whose_file_has_gone_or_under_another_program(file, copy):
    save_games(file, 1)
    with closing(sqlite3.connect(file)) as other:
        other.execute("SELECT * FROM tables").fetchall()
        assert "is in use" in cassino("restore", copy, status=2)
    assert list(contents(file.parent)) == ["cassino.db"]
    with closing(LiveTables(f"sqlite:///{file}")):
        file.unlink()
        assert refused(backups.restore, file, copy) == "database_in_use"


def test_a_backup_replaces_nothing_and_is_never_damaged(file, copy, tmp_path):
    new = tmp_path / "new.db"
    assert refused(backups.back_up, file, new) == "no_file"
    save_games(file, 1)
    for taken in (copy, file, file.with_name("cassino.db-wal"), tmp_path):
        assert refused(backups.back_up, file, taken) == "file_exists"
    assert refused(backups.back_up, file, tmp_path / "no/folder.db") == "cannot_write"
    assert refused(backups.restore, file, file) == "bad_backup"
    assert refused(backups.file_of, "postgresql://host/name") == "bad_database"
    spoil_page(file, "plies")
    assert refused(backups.back_up, file, new) == "storage_unavailable"
    assert not new.exists()
    assert not list(tmp_path.glob("*.part*"))


def test_a_quiet_server_leaves_nothing_in_its_log(file):
    with closing(LiveTables(f"sqlite:///{file}")) as store:
        save_game(store, 3)
        eventually(lambda: file.with_name("cassino.db-wal").stat().st_size == 0)
