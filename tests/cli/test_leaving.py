"""Closing the terminal, and sharing the score sheet with another."""

import json
import os
import signal
import subprocess
import sys

import pytest

from cassino.terminal import scorekeeper
from tests.cli.running import cassino
from tests.servers import Player, process
from tests.tables.saved import games_in

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP")


@posix
def test_a_server_that_is_hung_up_on_leaves_one_whole_file(home):
    with process("serve", "--port", "0") as server:
        table = Player(server.url).create("me", "open").table
        server.send_signal(signal.SIGHUP)
        assert server.wait(30) == 0
    assert [each.name for each in home.glob("cassino.db*")] == ["cassino.db"]
    assert games_in(home / "cassino.db") == {table}


@posix
@pytest.mark.parametrize(("flags", "sign"), [(["--plain"], b"Your move"), ([], b"You")])
def test_a_game_whose_terminal_closes_leaves_one_whole_file(home, flags, sign):
    near, far = os.openpty()
    command = [sys.executable, "-m", "cassino", "play", "--seats", "me,greedy", *flags]
    own_terminal = "import os, sys; os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"
    with subprocess.Popen([sys.executable, "-c", own_terminal, *command], stdin=far) as game:
        try:
            os.close(far)
            seen = b""
            while sign not in seen:
                seen += os.read(near, 65536)
            os.close(near)
            assert game.wait(30) == 0
        finally:
            game.kill()
    assert [each.name for each in home.glob("cassino.db*")] == ["cassino.db"]
    assert len(games_in(home / "cassino.db")) == 1


def keep_score(monkeypatch, rounds, names=(), meanwhile=lambda: None):
    """Each round is the number of cards that the first side took."""
    left = list(rounds)

    def typed(question):
        if not question.lower().startswith(("cards", "most cards")):
            return "1"
        if len(left) == len(rounds):
            meanwhile()
        return left.pop(0) if left else "quit"

    with monkeypatch.context() as patch:
        patch.setattr("builtins.input", typed)
        scorekeeper.keep_score(list(names), None, None, new=bool(names))


def cards_taken(home):
    saved = json.loads((home / "sheet.json").read_text())
    return [entry["counts"]["cards"][0] for entry in saved["rounds"]]


@pytest.mark.parametrize("names", [(), ("East", "West")])
def test_an_older_terminal_does_not_wipe_a_newer_ones_rounds(home, monkeypatch, capsys, names):
    def other():
        keep_score(monkeypatch, ["20", "21"], names)

    keep_score(monkeypatch, ["30", "31"], ["North", "South"], other)
    assert "changed in another terminal" in capsys.readouterr().out
    assert cards_taken(home) == [20, 21, 31]


@pytest.mark.parametrize("ending", ["\r", "\r\n"])
def test_answers_may_end_in_any_way(home, ending):
    cassino("score", "North", "South", typed=ending.join(["30", *["1"] * 7, "quit", ""]))
    assert cards_taken(home) == [30]
