import json
import os
import signal
import socket
import subprocess
import sys
from datetime import date
from xml.etree import ElementTree

import pytest

from cassino import Game, __version__
from tests.cli.running import cassino
from tests.games import played
from tests.servers import Player, eventually, process


def test_version_rules_and_moves():
    assert cassino("--version") == f"cassino {__version__}\n"
    assert "an ace 1 or 14" in cassino("rules", "royal")
    assert "point" not in cassino("rules", "bundles")
    assert "shiya" in cassino("rules", "Khasino")
    assert all(name in cassino("rules", "kasino") for name in ("danish", "finnish", "swedish"))
    moves = cassino("moves", "hands=8C,2H/KS table=6S").split()
    assert sorted(moves) == ["2H", "2H+6S=8", "8C"]
    assert json.loads(cassino("moves", "--json", "hands=8C,2H/KS table=6S"))["moves"] == moves


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("rules royl", "Did you mean royal"),
        ("moves hands=8C/8C", "named twice"),
        ("hint --hand 1x", "not a card"),
        ("replay nowhere.txt", "Cannot read"),
        ("review -", "empty"),
        ("export abcdefghjkmnpq", "cassino games"),
        ("moves --table 3S", "either a position"),
        ("arena greedy nobody:bot", "Could not load"),
        ("play --players 7", "2 to 6"),
        ("serve --port 0 --database mysql://x", "sqlite:///FILE"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(arguments, cause):
    message = cassino(*arguments.split(), status=2)
    assert cause in message
    assert message.count("\n") == 1


def test_replay_and_review_read_a_record(tmp_path):
    game = played("standard,target=3", ("random", "greedy"))
    (tmp_path / "game.txt").write_text(game.dumps(), encoding="utf-16")
    assert f"Winner: Seat {game.winner}." in cassino("replay", tmp_path / "game.txt")
    assert json.loads(cassino("replay", "--json", "-", typed=game.dumps()))["totals"] == [
        *game.totals
    ]
    assert "Better: " in cassino("review", tmp_path / "game.txt")


def test_a_hint_for_real_cards_says_what_it_assumed():
    first, *_, last = cassino("hint", "--hand", "10d k♣ 3h", "--table", "6S, 4S").splitlines()
    assert first.startswith("TDx4S+6S")
    assert "Takes Big Casino and sweeps." in first
    assert last.startswith("Assumed: 2 players")


def test_any_seed_will_do_for_a_hint():
    assert cassino("hint", "hands=8C/KS", "--seed", -(10**30)).startswith("8C")


def test_review_and_replay_take_the_last_game_unless_given_a_record():
    assert "Name a record" in cassino("review", status=2)
    typed = "".join(f"{now.step.move}\n" for now in played("bundles").rounds[0].history()[1::2])
    cassino("play", "--rules", "bundles", "--seed", 1, "--bot", "greedy", typed=typed)
    assert "You against Beginner" in cassino("replay")


def test_moves_takes_real_cards_or_standard_input():
    expected = cassino("moves", "hands=8C,2H/KS table=6S")
    assert cassino("moves", "--hand", "8♣ 2h", "--table", "6s") == expected
    assert cassino("moves", "-", typed="\ufeffhands=8C,2H/KS\r\ntable=6S\r\n") == expected


def test_a_listed_game_is_exported_and_replayed_by_its_id_without_the_round_in_play():
    assert "no saved games" in cassino("games")
    moves = played("standard").rounds[0].history()[1::2]
    typed = "".join(f"{now.step.move}\n" for now in moves)
    cassino("play", "--seed", 1, "--bot", "greedy", "--name", "Zoë", typed=typed)
    game_id, today, *_ = cassino("games").split()
    record = cassino("export", game_id.upper())
    assert (record.count("Deck:"), "Seed" in record, "Zoë" in record) == (1, False, True)
    assert abs(date.fromisoformat(today) - date.today()).days < 2
    assert json.loads(cassino("replay", game_id, "--json"))["names"] == ["Zoë", "Beginner"]
    whole = Game.loads(cassino("export", game_id, "--in-play"))
    assert (len(whole.decks), whole.assisted, bool(whole.date)) == (2, True, True)
    assert "Round 1. Dealer" in cassino("replay", "-", "--number", 2, typed=record * 2)


def test_replay_tells_who_stood_in_and_who_left():
    game = Game(seed=1, names=["North", "South"])
    game.play(next(game.round.legal_moves()), stand_in="builder")
    game.leave(1, "timeout")
    said = cassino("replay", "-", typed=game.dumps())
    assert "A bot stood in: builder.\n  Out of time: South.\n\nWinner: North." in said


def test_the_arena_gives_json_and_a_plot(tmp_path):
    plot = tmp_path / "lead.svg"
    answer = json.loads(
        cassino("arena", "greedy", "random", "--deals", 50, "--json", "--plot", plot)
    )
    keys = ["rules", "players", "totals", "remove_luck", "standings", "pairings", "faults", "seed"]
    assert list(answer) == keys
    lead = answer["pairings"][0]["lead"]
    assert 0 < lead["low"] < lead["mean"] < lead["high"]
    assert ElementTree.parse(plot).getroot().tag.endswith("svg")


def test_the_plain_game_saves_at_the_end_of_input_and_goes_on():
    first = cassino("play", "--seed", 7, "--bot", "greedy", typed="zz\nmoves\nq\n")
    assert "is not a move" in first
    assert "You: Q♠ trails." in first
    assert "Saved." in first
    assert "Your hand: A♣ 4♣ 4♦." in cassino("play")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process.")
def test_ctrl_c_leaves_the_plain_game_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-um", "cassino", "play"], **pipes) as game:
        while not game.stdout.readline().startswith(b"Your hand"):
            assert game.poll() is None
        game.send_signal(signal.SIGINT)
        assert (game.wait(), game.stderr.read()) == (0, b"")


def test_the_score_sheet_survives_a_restart_and_a_round_can_be_fixed():
    typed = "31\nfix 9\n8\n5\n3\n\n\nnorth\n2\n"
    first = cassino("score", "North", "South", "--rules", "standard,target=11", typed=typed)
    assert "That leaves 21 for South." in first
    assert "5 aces" in first
    assert "South deals" in cassino("score")
    assert "Winner: North." in cassino("score", typed="fix 1\n31\n8\n3\n1\n\n1\n1\n")
    assert json.loads(cassino("score", "--json"))["totals"] == [11, 1]


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in cassino("serve", "--port", taken.getsockname()[1], status=2)


@pytest.mark.skipif(os.name == "nt", reason="The stand-in browser is a shell script.")
def test_cassino_opens_the_browser_on_the_terminals_games_even_if_already_running(
    tmp_path, monkeypatch
):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {opened}\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    cassino("play", "--bot", "greedy")
    with process("--port", "0") as game:
        assert "already running" in cassino("--port", game.url.split(":")[2][:-1])
        eventually(lambda: opened.exists() and opened.read_text().count("\n") == 2)
        for address in opened.read_text().split():
            code = address.removeprefix(f"{game.url}#/claim/")
            token = Player(game.url).post("/local-player", code=code).json()["token"]
            assert len(Player(game.url, token=token).get("/tables").json()["tables"]) == 1
