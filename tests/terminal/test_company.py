"""The terminal with a friend on another device, or with one at the same keyboard."""

import os
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
from textual.widgets import Button

from cassino.rules.errors import CassinoError
from cassino.service import play
from cassino.storage import home as files
from cassino.terminal.sitting import Sitting, Wishes
from cassino.terminal.widgets import Choice, Cover
from tests.cli.running import cassino
from tests.servers import Player, serving
from tests.terminal.driving import drive, shown


@pytest.fixture
def friends():
    """The terminal's player, who has moved, and South, who is to reply."""
    token = files.local_token()
    with serving(files.database_url()) as server:
        me = Player(server.url, token=token).create("me", "open", name="North", helps=True)
        south = me.guest(name="South")
        me.move()
        yield me, south


@contextmanager
def plain_game():
    """Gives a function that types a line, if any, and reads up to some words."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "cassino", "play"], bufsize=0, **pipes) as game:

        def until(words, typed=None):
            if typed is not None:
                game.stdin.write(f"{typed}\n".encode())
            seen = b""
            while words.encode() not in seen:
                seen += (more := os.read(game.stdout.fileno(), 1))
                assert more, seen

        try:
            yield until
            assert (game.wait(30), game.stderr.read()) == (0, b"")  # with its input still open
        finally:
            game.kill()


def propose(player, kind, **more):
    answer = player.post("proposal", kind=kind, ply=player.view()["ply"], **more)
    assert answer.status_code == 200, answer.text


def test_the_plain_game_says_whom_it_awaits_and_asks_them_before_an_undo(friends):
    _, south = friends
    with plain_game() as until:
        until("Next to play: South.")
        until("It is not your turn.", "kd")
        until("Waiting for the others to allow the undo.", "u")
        south.ask("DELETE", "proposal")
        until("South said no.")
        assert south.view()["ply"] == 1
        until("Waiting for the others", "undo")
        propose(south, "undo", agreeing=True)
        until("You: move taken back.")
        until("Saved.", "quit")


def test_the_plain_game_answers_a_friend_on_either_turn(friends):
    me, south = friends
    with plain_game() as until:
        until("Next to play: South.")
        south.move()
        until("Your move:")
        propose(south, "undo")
        until("South asks to take a move back.")
        until("The request no longer stands.", "decline")
        assert (south.view()["declined"], south.view()["ply"]) == (0, 2)
        me.move()
        propose(south, "abandon")
        until("South asks to abandon the game")
        until("Game abandoned", "agree")


def test_the_plain_game_quits_on_a_friends_turn(friends):
    assert cassino("play", typed="quit\n").endswith(
        "Next to play: South.\n\nSaved. Go on with: cassino play\n"
    )


def test_the_full_screen_game_asks_a_friend_and_answers_one(friends):
    _, south = friends

    async def script(app, pilot, until):
        await until(lambda: "South" in shown(app, "#message"))
        await pilot.press("u", "enter")
        await until(lambda: "Waiting for the others" in shown(app, "#request"))
        south.ask("DELETE", "proposal")
        await until(lambda: "South said no." in shown(app, "#request"))
        assert south.view()["ply"] == 1
        propose(south, "abandon")
        await until(lambda: "South asks to abandon" in shown(app, "#request"))
        await pilot.press(*"agree", "enter")
        await until(lambda: "Game abandoned" in shown(app, "#message"))

    with closing(Sitting()) as sitting:
        assert sitting.resume_latest()
        drive(sitting, script)


def test_at_a_shared_keyboard_whoever_holds_it_resigns_and_is_not_called_again():
    async def script(app, pilot, until):
        async def lift():
            await until(lambda: isinstance(app.screen, Cover))
            await until(lambda: isinstance(app.focused, Button) and not app.focused.disabled)
            called.append(app.screen.heading)
            assert not app.screen_stack[0].query(".held")
            await pilot.press("enter")
            await until()

        for turn in range(4):
            await lift()
            if turn == 1:
                await pilot.press(*"resign", "enter")
                await until(lambda: isinstance(app.screen, Choice))
                assert app.screen.question.startswith("Player 2:")
                await pilot.press("down", "enter")
            else:
                sitting.play(app.view["ply"], sitting.moves(1)[0][0])
        await lift()
        assert [seat["left"] for seat in app.view["seats"]] == [False, True, False]

    called = []
    with closing(Sitting()) as sitting:
        sitting.begin(Wishes(seats="me,me,me", seed=1), "")
        drive(sitting, script)
    assert [heading[-1] for heading in called] == list("12313")


def test_until_someone_has_a_shared_keyboard_it_shows_and_does_nothing_for_a_seat():
    with closing(Sitting()) as sitting:
        sitting.begin(Wishes(seats="me,me", seed=1), "")
        view = sitting.look()
        for act in (sitting.hints, lambda: sitting.moves(9), lambda: sitting.enter(view, "resign")):
            with pytest.raises(CassinoError, match="not your turn"):
                act()


def test_the_plain_game_scrolls_a_hand_away_before_it_calls_the_next_player():
    said = cassino("play", "--seats", "me,me", "--seed", 7, typed="\nq\n\nresign\n1\n")
    before_the_call = said[: said.index("Pass to Player 2")].splitlines()[-50:]
    assert [line for line in before_the_call if line] == ["Player 1: Q♠ trails."]
    assert "Player 1 wins" in said


def test_an_unfinished_game_is_found_behind_many_newer_ones():
    with closing(Sitting()) as sitting:
        old = play.create_table(sitting.caller, seats=["me", "me"])["id"]
        for _ in range(21):
            made = play.create_table(sitting.caller, seats=["me", "greedy"])
            play.resign(sitting.caller, made["id"])
            play.create_table(sitting.caller, seats=["me", "open"])
        assert (sitting.resume_latest(), sitting.table_id) == (True, old)
