import pytest

import cassino
from cassino import CassinoError, Game
from cassino.rules.deal import Deck, shuffled


def played(moves, **settings):
    game, bot = Game("standard,target=16", **settings), cassino.bot("greedy")
    for _ in range(moves):
        if game.winner is None:
            game.play(bot.choose(game.round.view(game.round.turn)))
    return game


TEXT = played(60, seed=3, names=["Zoë #1", "South: me"]).dumps()


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n"),
        "\ufeff" + TEXT,
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", " \t\n\n  ").replace(" ", "  "),
        TEXT.replace(" ", "\u00a0"),
    ],
    ids=range(8),
)
def test_a_record_loads_the_same_however_it_was_saved(saved):
    assert Game.loads(saved).dumps() == TEXT


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_changes_only_the_names(case):
    assert Game.loads(case(TEXT)).dumps().lower() == TEXT.lower()


@pytest.mark.parametrize("moves", [0, 47, 48, 60])
def test_an_unfinished_game_plays_on(moves):
    game, bot = Game.loads(played(moves, seed=3).dumps()), cassino.bot("greedy")
    while game.winner is None:
        game.play(bot.choose(game.round.view(game.round.turn)))
    assert game.dumps() == played(999, seed=3).dumps()


@pytest.mark.parametrize(
    ("line", "text", "cause"),
    [
        (1, "Cassino record 99", "Upgrade"),
        (1, "hello", "begins"),
        (2, "Rules: standrad", "Did you mean standard"),
        (3, "Players: 9", "2, 3 or 4"),
        (4, "Seat 0: \x1b[31m", "control character"),
        (6, "Deeler: 1", "Did you mean dealer"),
        (9, "Round 3", "Round 1"),
        (10, "Deck: 2S 3S", "52 cards"),
        (11, "1: 8C", "seat 0's turn"),
        (12, "1: nonsense", "not a move"),
    ],
)
def test_damage_is_refused_with_its_line(line, text, cause):
    lines = TEXT.splitlines()
    lines[line - 1] = text
    with pytest.raises(CassinoError, match=f"Line {line}: .*{cause}"):
        Game.loads("\n".join(lines))


def test_a_huge_record_is_refused():
    with pytest.raises(CassinoError, match="10 MB"):
        Game.loads(TEXT + " " * 10_000_000)


def test_a_fingerprint_is_checked():
    text = Game(decks=[Deck(shuffled(1), "abc123")]).dumps()
    assert Game.loads(text.upper()).decks[0].salt == "abc123"
    with pytest.raises(CassinoError, match="does not match"):
        Game.loads(text.replace("abc123", "abc124"))


def test_a_public_record_has_only_finished_rounds_and_no_seed():
    text = played(60, seed=3).public_record()
    assert text.count("Deck:") == 1
    assert "Seed" not in text
    assert Game.loads(text).round != Game.loads(text).round


def test_undo_takes_back_a_seats_last_move_and_all_since_but_not_a_finished_round():
    game = played(51, seed=3)
    copy = game.copy()
    copy.undo(0)
    assert (copy.dumps(), game.dumps()) == (played(49, seed=3).dumps(), played(51, seed=3).dumps())
    with pytest.raises(CassinoError, match="no move to take back"):
        copy.undo(0)
