import json
import shutil
from contextlib import closing
from pathlib import Path

from cassino import Game
from cassino.tables.club import Club
from cassino.tables.history import History
from cassino.terminal import scorekeeper
from tests.released.interface import interface

HERE = Path(__file__).parent
FIRST = HERE / "version1"


def test_the_interface_is_the_pinned_one():
    assert interface() == (HERE / "interface.txt").read_text(encoding="utf-8").splitlines()


def test_a_version_1_record_opens_whole():
    game = Game.loads((FIRST / "record.txt").read_bytes())
    assert (game.names, game.assisted) == (("Zoë", "South"), True)
    assert (len(game.rounds), len(game.round.history())) == (1, 12)
    assert str(game.round) == (FIRST / "position.txt").read_text(encoding="utf-8").strip()


def test_a_version_1_database_opens_whole(tmp_path):
    shutil.copy(FIRST / "games.db", tmp_path)
    expected = json.loads((FIRST / "games.json").read_text(encoding="utf-8"))
    with closing(Club(f"sqlite:///{tmp_path / 'games.db'}")) as club:
        found, _ = History(club).page("player")
        for summary, facts in zip(found, expected, strict=True):
            assert json.loads(json.dumps({name: summary[name] for name in facts})) == facts
        game, recorded = (
            club.load(found[-1]["id"]).game,
            Game.loads((FIRST / "record.txt").read_bytes()),
        )
    assert (game.rounds, game.round, game.decks) == (
        recorded.rounds,
        recorded.round,
        recorded.decks,
    )


def test_a_version_1_score_sheet_opens_whole(home):
    home.mkdir()
    shutil.copy(FIRST / "sheet.json", home)
    assert scorekeeper.summary()["totals"] == (10, 2)
