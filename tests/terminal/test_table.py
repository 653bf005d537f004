from contextlib import closing

import pytest
from textual import events
from textual.widgets import Button

from cassino import Game
from cassino.service import history
from cassino.terminal import commands, lines
from cassino.terminal.sitting import Sitting, Wishes
from cassino.terminal.widgets import Choice, Cover, Page, Piece
from cassino.words import languages
from cassino.words.typed import folded, spellings
from tests.cli.running import cassino
from tests.games import dealt
from tests.terminal.driving import drive


@pytest.fixture
def sitting():
    with closing(Sitting()) as opened:
        yield opened


@pytest.fixture
def fours(sitting):
    game = dealt("4C 4D 8H KC", "4S 8D 5H 3S", "QC QD JC JD")
    sitting.resume(history.open_record(sitting.caller, game.dumps(), 0)["id"])
    return sitting


def first_move(sitting):
    return str(sitting.tables.table(sitting.table_id).log[0].after.step.move)


def test_the_mouse_chooses_cards_and_a_button_says_what_will_happen(fours):
    async def script(app, pilot, until):
        await until()
        for card in ("4C", "4S"):
            await pilot.click(next(piece for piece in app.query(Piece) if piece.cards == [card]))
        buttons = list(app.query("#actions Button"))
        assert [str(button.label) for button in buttons] == ["Take", "Call 4s", "Build 8"]
        await pilot.click(buttons[2])

    drive(fours, script)
    assert first_move(fours) == "4C+4S=8"


def test_keys_take_all_then_undo_and_hint(fours):
    async def script(app, pilot, until):
        await until()
        await pilot.press("right", "right", "space", "enter")
        await until(lambda: app.view["ply"] == 2 and app.my_turn)
        await pilot.press("u", "enter")
        await until(lambda: app.view["ply"] == 3 and app.my_turn)
        assert len(app.query(".held")) == 4
        await pilot.press("h", "enter")
        await until(lambda: isinstance(app.screen, Page))
        assert "Takes" in "".join(app.screen.lines)

    drive(fours, script)
    assert first_move(fours) == "8Hx3S+5H+8D"


def test_a_typed_mistake_is_explained_and_kept(fours):
    async def script(app, pilot, until):
        await until()
        await pilot.press(*"8 5", "enter")
        assert "5♥ is 5, not 8" in str(app.query_one("#message").render())
        await pilot.press(*" 3", "enter")

    drive(fours, script)
    assert first_move(fours) == "8Hx3S+5H"


def test_keys_that_arrive_in_a_burst_are_all_kept(fours):
    async def script(app, pilot, until):
        await until()
        for letter in "4c 4s 5":
            app.post_message(events.Key(letter.replace(" ", "space"), letter))
        await until(lambda: app.query_one("Input").value.endswith("5"))
        assert app.query_one("Input").value == "4c 4s 5"

    drive(fours, script)


def holding(sitting, hand):
    game = dealt(hand, "2S 7D 7H 9S", "JC JD JH JS")
    sitting.resume(history.open_record(sitting.caller, game.dumps(), 0)["id"])


@pytest.mark.parametrize(("typed", "move"), [("h10", "TH"), ("♠A", "AS"), ("sa", "AS")])
def test_a_move_may_begin_with_any_letter_or_sign(sitting, typed, move):
    async def script(app, pilot, until):
        await until()
        for letter in typed:  # the pilot cannot press a suit sign
            app.post_message(events.Key(letter, letter))
        await pilot.press("enter")
        assert not isinstance(app.screen, Page)

    holding(sitting, "AD AS TD TH")
    drive(sitting, script)
    assert first_move(sitting) == move


def test_letters_that_could_be_two_held_cards_ask_and_enter_alone_plays_neither(
    sitting, monkeypatch
):
    async def script(app, pilot, until):
        await until()
        await pilot.press(*"kd", "enter", "enter")
        assert sitting.look()["ply"] == 0
        await pilot.press("enter")
        await until(lambda: isinstance(app.screen, Choice))
        assert app.screen.answers == ["K♦ läggs ut", "Q♣ läggs ut"]
        await pilot.press("up", "enter")

    monkeypatch.setenv("LANGUAGE", "sv")
    holding(sitting, "KD QC 3H 4H")
    drive(sitting, script)
    assert first_move(sitting) == "QC"


def test_the_plain_game_takes_its_languages_cards_and_commands(sitting):
    holding(sitting, "KD QC 3H 4H")
    said = cassino("play", "--lang", "sv", typed="kd\n2\nångra\nhjärter tre\nAVSLUTA\nhjärter 4\n")
    assert said.index("2: Q♣ läggs ut") < said.index("Du: Q♣") < said.index("Du: 3♥ läggs ut.")
    assert "Du: 4♥" not in said
    holding(sitting, "QC 3H 4H 5H")
    assert '"kd" lästes som: Q♣ läggs ut.' in cassino("play", "--lang", "sv", typed="kd\n")


@pytest.mark.parametrize("code", ["es", "fi", "nb", "sv"])
def test_no_word_is_two_commands_and_the_help_names_only_commands(code):
    language = languages.choose([code])
    for among in (commands.AT_A_TABLE, commands.ON_A_SHEET):
        known = [word for entry in among.values() for word in spellings(entry, language)]
        assert len(known) == len(set(known))
    listed = folded(language.put(lines.HELP)).rpartition(": ")[2].rstrip(".").split(", ")
    assert set(listed) < {w for e in commands.AT_A_TABLE.values() for w in spellings(e, language)}


def test_a_four_player_game_ends_on_its_itemised_score(sitting):
    sitting.begin(Wishes("standard,target=1", 4, "greedy", seed=2), "North")

    async def script(app, pilot, until):
        while True:
            await until(lambda: app.my_turn or isinstance(app.screen, Page))
            if not app.my_turn:
                break
            move = sitting.moves(1)[0][0]
            await pilot.press(move[0])
            app.query_one("Input").value = move
            await pilot.press("enter")
        assert "Big Casino" in "".join(app.screen.lines)
        await pilot.press("enter")
        await until(lambda: "win!" in str(app.query_one("#message").render()))

    drive(sitting, script)


def test_a_name_is_shown_as_text_and_not_as_markup(sitting):
    game = Game(names=["North", "[bold]South"])
    sitting.resume(history.open_record(sitting.caller, game.dumps(), 0)["id"])

    async def script(app, pilot, until):
        await until()
        assert "[bold]South" in str(app.query_one("#status").render())

    drive(sitting, script)


def test_a_shared_keyboard_shows_no_hand_after_the_count_until_the_cover_is_lifted(sitting):
    sitting.begin(Wishes(seats="me,me", seed=1), "")
    for ply in range(47):
        sitting.pass_to(ply % 2)
        sitting.play(ply, sitting.moves(1)[0][0])
    sitting.pass_to(1)
    sitting.look()

    async def script(app, pilot, until):
        def hand():
            return list(app.screen_stack[0].query("#hand Piece"))

        sitting.changed.set()
        await until()
        sitting.play(47, sitting.moves(1)[0][0])
        await until(lambda: isinstance(app.screen, Page))
        await pilot.press("escape")
        await until(lambda: isinstance(app.screen, Cover) and isinstance(app.focused, Button))
        await pilot.press("escape")
        assert (type(app.screen), hand(), app.view["hand"]) == (Cover, [], [])
        await pilot.press("enter")
        await until()
        assert len(hand()) == 4

    drive(sitting, script)
