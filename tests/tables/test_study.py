"""The analysis board's service."""

import time
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from cassino import CassinoError
from cassino.rules.cards import DECK, cards_text
from cassino.rules.variants import NAMED
from cassino.server.live.tables import LiveTables
from cassino.service import coaching, history, play, study
from cassino.service.caller import Caller
from cassino.service.seats import sit_down
from tests.games import against_greedy, played


@pytest.fixture
def me(sqlite_url):
    with closing(LiveTables(sqlite_url)) as store:
        yield Caller(store, "me")


@pytest.mark.parametrize("rules", NAMED)
def test_a_study_replays_to_the_games_own_scores(me, rules):
    game = against_greedy(played(f"{rules},target=12" if rules != "bundles" else rules))
    found = study.study_table(me, history.open_record(me, game.dumps().encode())["id"])["study"]
    ends = [study.reached(found["rules"], **each) for each in found["rounds"]]
    assert [end.score() for end in ends] == [each.score() for each in game.rounds]


@pytest.mark.parametrize("seats", [["me", "open"], ["me", "me"], ["me", "open", "greedy"]])
def test_no_card_of_a_round_in_play_between_people_is_given_to_anyone(me, seats):
    table = play.create_table(me, seats=seats, helps=True)["id"]
    friend, stranger = (replace(me, player=player) for player in ("friend", None))
    for is_seated in (False, True):
        if is_seated and "open" in seats:
            sit_down(friend, table)
        for caller in (me, friend, stranger):
            found = study.study_table(caller, table)
            assert (found["study"]["rounds"], found["withheld"]) == ([], "people")
            with pytest.raises(CassinoError, match="still playing"):
                study.study_table(caller, table, in_play=True)


def test_only_its_own_player_can_open_a_solo_round_in_play(me):
    table = play.create_table(me, seats=["me", "greedy"], dealer=1)["id"]
    with pytest.raises(CassinoError, match="still playing"):
        study.study_table(replace(me, player="stranger"), table, in_play=True)
    assert not play.view(me, table)["assisted"]
    assert len(study.study_table(me, table, in_play=True)["study"]["rounds"]) == 1
    assert play.view(me, table)["assisted"]


def test_a_round_is_dated_by_its_games_last_move_and_help_is_told(me, monkeypatch):
    table = play.create_table(me, seats=["me", "me"], rules="standard,target=99", helps=True)["id"]
    later = time.time() + 7 * 86_400
    monkeypatch.setattr("cassino.storage.games.time", SimpleNamespace(time=lambda: later))
    while len((game := me.store.table(table).game).rounds) < 2:
        play.play(
            me,
            table,
            me.store.table(table).ply,
            move=str(next(game.round.legal_moves())),
            seat=game.turn,
        )
    found = study.study_table(me, table)
    assert (found["finished"], found["helped"]) == ([int(later) - 1, int(later)], [])
    coaching.hint(me, table, game.turn)
    assert study.study_table(me, table)["helped"] == [1, 2]


def test_advice_does_not_depend_on_the_other_hands(me):
    stock = cards_text(DECK[40:48])
    answers = [
        study.study_advice("standard", f"hands=8C,2H/{other} table=3S,5H,6S stock={stock}")
        for other in ("KS,4D", "8D,6C")
    ]
    first, second = ([(c["move"], c["lead"]) for c in each["choices"]] for each in answers)
    assert first == second


def test_a_review_stops_at_slips_with_both_moves_and_at_a_good_move_with_its_merit():
    ended = played(bots=("level3", "random"), seed=2, moves=48).rounds[0]
    marks = study.study_marks(
        "standard", str(ended.history()[0]), [str(s.move) for s in ended.steps()]
    )
    stops = [
        (mark, step)
        for mark, step in zip(marks["moves"], ended.steps(), strict=True)
        if mark["moment"]
    ]
    assert {bool(mark["kind"]) for mark, _ in stops} == {True, False}
    for mark, step in stops:
        moment = mark["moment"]
        assert moment["hand"] == list(map(str, step.before.hands[mark["seat"]]))
        assert moment["played"]["cards"] == list(map(str, (step.move.card, *step.move.cards)))
        assert bool(moment["better"]) == bool(mark["kind"])
        assert mark["kind"] or "for them" not in str(moment["says"])
    assert sum(marks["grades"][0]) > sum(marks["grades"][1])
