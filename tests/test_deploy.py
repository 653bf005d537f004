"""The files that docs/https.md installs."""

import os
import re
import subprocess
import sys

import pytest

from tests.needs import ROOT
from tests.tables.saved import games_in, save_games

DEPLOY = {file.name: file.read_text(encoding="utf-8") for file in (ROOT / "deploy").iterdir()}


@pytest.mark.skipif(os.name == "nt", reason="It is a line for a Unix shell.")
def test_the_nightly_backup_removes_old_ones_only_when_it_has_made_one(home, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (old := folder / "cassino-20200101-040000.db").touch()
    os.utime(old, (0, 0))
    [line] = re.findall(r"^0 4 \* \* \* root (.*)", DEPLOY["cassino.cron"], re.M)
    assert "%" not in line  # at which cron would end it
    programs = f'cassino() {{ "{sys.executable}" -m cassino "$@"; }}; logger() {{ cat; }}; '
    script = programs + line.replace("/var/backups/cassino", f'"{folder}"')
    assert "no database" in subprocess.check_output(script, shell=True, text=True)
    assert old.exists()
    save_games(home / "cassino.db", 1)
    assert "Copied 1 game" in subprocess.check_output(script, shell=True, text=True)
    assert [games_in(each) for each in folder.iterdir()] == [games_in(home / "cassino.db")]


def test_roots_command_has_the_services_user_folder_and_program():
    unit = r"User=(\S+).*CASSINO_HOME=(\S+).*ExecStart=(\S+)"
    command = r'-u (\S+) -- env CASSINO_HOME=(\S+) (\S+) "\$@"'
    [service] = re.findall(unit, DEPLOY["cassino.service"], re.S)
    assert re.findall(command, DEPLOY["cassino"]) == [service]


def test_nginx_listens_wherever_debians_default_site_would_answer_instead():
    assert re.findall(r"listen (\S+);", DEPLOY["nginx.conf"]) == ["80", "[::]:80"]
