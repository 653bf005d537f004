import pytest

from tests.servers import Player, refusal


@pytest.mark.parametrize("path", ["warning", "ideas"])
def test_the_coach_needs_help_to_be_allowed_marks_the_game_and_plays_nothing(server, path):
    for helps in (True, False):
        player = Player(server.url).create("me", "greedy", helps=helps)
        asked = {"move": player.get("moves").json()["moves"][0]} if path == "warning" else {}
        answer = player.post(path, **asked)
        assert answer.status_code == 200 if helps else refusal(answer)[1] == "no_helps"
        view = player.view()
        assert (view["assisted"], view["ply"]) == (helps, 0)
