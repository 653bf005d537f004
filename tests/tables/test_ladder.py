"""The ladder and the feats, from stored games."""

from contextlib import closing

import pytest

from cassino import bot
from cassino.coach.feats import FEATS, feats
from cassino.server.live.tables import LiveTables
from cassino.service import coaching, history, ladder, play
from cassino.service.caller import Caller
from cassino.tables.ladder import Bout, rating_of, solo_rating, stars
from tests.games import against_greedy, dealt, played


@pytest.fixture
def me(sqlite_url):
    with closing(LiveTables(sqlite_url)) as store:
        yield Caller(store, "me")


def test_a_record_counts_ones_own_finished_games_against_one_level(me):
    def lose(*others, rules="standard", hint=False):
        table = play.create_table(me, rules=rules, seats=["me", *others], dealer=len(others))["id"]
        if hint:
            coaching.hint(me, table)
        play.resign(me, table)

    lose("level4")
    lose("builder", hint=True)
    lose("level2", "level2")
    lose("level2", "level3")
    lose("level2", rules="bundles")
    play.create_table(me, seats=["me", "level1"], dealer=1)
    history.open_record(me, against_greedy(played("standard,target=1")).dumps().encode())
    found = ladder.ladder(me, "finnish")
    record = {rung["bot"]: (rung["won"], rung["lost"]) for rung in found["rungs"]}
    assert {level: both for level, both in record.items() if any(both)} == {
        "level2": (0, 1),
        "level4": (0, 2),
    }
    assert found["rating"] == solo_rating([Bout("level4", False, True, 2)]) < 1000
    assert (found["closed"], found["games"]) == (["thief"], {})


def test_stars_are_for_wins_without_help_and_a_rating_finds_its_level():
    won, lost, helped = (Bout("level7", *facts, 2) for facts in ((1, 1), (0, 1), (1, 0)))
    assert [stars(bouts) for bouts in ([helped, lost], [won, helped], [won] * 5)] == [0, 1, 3]
    assert solo_rating([helped]) is None
    assert solo_rating([won, lost] * 60) == pytest.approx(rating_of("level7"), abs=20)


def test_a_capture_can_be_several_feats_but_not_a_stand_ins():
    game = dealt("TC KD QD 3C", "TD AH 2S 7D", "2C 5D 7H 8H")
    game.play("TCxAH+2S+7D+TD")
    assert feats(game, 0, unaided=True) == []  # until the round is finished
    while not game.rounds:
        game.play(bot("greedy").choose(game.round.view(game.turn)))
    assert feats(game, 0, unaided=True)[:3] == ["sweep", "big-sweep", "casinos"]
    game.stand_ins[0, 0] = "builder"
    assert feats(game, 0, unaided=True) == []


def test_every_feat_happens_and_those_of_a_game_agree_with_its_totals():
    seen = set()
    for seed in (*range(60), 81):
        game = played(bots=("level6", "level1" if seed % 2 and seed < 60 else "level6"), seed=seed)
        game.bots = ("level10", "level10")
        done, lost = (
            feats(game, seat, unaided=seed == 0) for seat in (game.winner, 1 - game.winner)
        )
        leads = [
            r.score().totals[game.winner] - r.score().totals[1 - game.winner] for r in game.rounds
        ]
        wanted = {
            "close": leads[-1] == 1,
            "rout": leads[-1] >= 15,
            "comeback": min(leads) <= -10,
            "expert": seed == 0,
        }
        assert {name: name in done for name in wanted} == wanted
        assert not wanted.keys() & set(lost)
        seen.update(done, lost)
    assert seen == FEATS.keys()


def test_taking_cards_is_no_feat_where_the_lowest_total_wins():
    game = played("laisto", ("level6", "random"))
    assert {*feats(game, 0, unaided=True), *feats(game, 1, unaided=True)} <= {"clean", "rout"}
