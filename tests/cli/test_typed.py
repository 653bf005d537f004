import json
import subprocess
import sys

import pytest

from cassino.cli.common import read_cards
from tests.cli.running import cassino
from tests.games import played


def test_real_cards_are_taken_by_their_names_in_the_language():
    found = cassino("moves", "--lang", "fi", "--hand", "ruutukymppi", "--table", "pata 10")
    assert found == "TDxTS\n"


def test_how_doubtful_letters_were_read_is_told_apart_from_the_answer(monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "sv")
    assert read_cards("KD hjärter 5", "", "♠A") == ["KD,5H", "", "AS"]
    assert capsys.readouterr() == ("", '"KD" lästes som K♦. Skriv färgens namn för Q♣.\n')


def test_the_score_sheet_takes_its_languages_commands():
    first, second = "31\n8\n3\n1\n\n1\n1\n", "20\n8\n3\n1\n\n1\nS\n"
    cassino("score", "N", "S", "--lang", "sv", typed=f"{first}rätta 1\n{second}avsluta\n{first}")
    assert json.loads(cassino("score", "--json"))["points"] == [[7, 5]]


@pytest.mark.parametrize(("command", "cause"), [("replay", b"Line 1: A game"), ("moves", b"long")])
def test_a_file_of_another_kind_is_refused_before_its_end(command, cause):
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([sys.executable, "-m", "cassino", command, "-"], **pipes) as reader:
        try:
            reader.stdin.write(b"a,b,c,d\n" * 8200)  # and it stays open
            assert (reader.wait(60), cause in reader.stderr.read()) == (2, True)
        finally:
            reader.kill()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_long_file_may_have_a_letter_cut_by_the_end_of_its_opening(tmp_path, encoding):
    text = f"# {'🂡' * 20_000}\n{played(moves=3).dumps()}"
    (file := tmp_path / "game.txt").write_text(text, encoding)
    assert len(json.loads(cassino("replay", file, "--json"))["rounds"][0]["moves"]) == 3
