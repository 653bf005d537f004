"""Presence and clocks, with a made-up clock."""

from math import inf

import pytest

from cassino import Rules
from cassino.tables import clock
from cassino.tables.actions import new_table, play, proposals, seating
from cassino.tables.live_table import LiveTable, Now
from cassino.tables.presence import AWAY, LINGER
from cassino.tables.table import Seat


def at(seconds):
    return Now(seconds, 1000 + seconds)


def after(live, change, seconds):
    return live.changed(clock.applied(live.table, change, at(seconds).wall), at(seconds))


def lobby(seconds=None, *, rated=False, listed=False):
    whole = new_table.of_kinds(Rules(), ["me", "open"], "north", dealer=1)
    new_table.on_club_terms(whole, listed=listed, rated=rated, clock=seconds)
    live = LiveTable.opened(clock.opened("table", whole, at(0).wall), at(0))
    return live.noting("north", "request", at(0))


def game(seconds=None, **terms):
    live = lobby(seconds, **terms).watched_by(frozenset(["north", "south"]))
    return after(live, seating.sit(live.table, 1, Seat(player="south"), live.presence(at(0))), 0)


def moved(live, seconds):
    table = live.table
    move = next(table.game.round.legal_moves())
    return after(live, play.move(table, table.turn, table.ply, move), seconds)


def away(live, seconds):
    return [seen.away for seen in live.presence(at(seconds))]


def test_an_open_page_is_enough_until_it_is_that_players_turn():
    live = game()
    assert (away(live, AWAY - 1), away(live, AWAY)) == ([False, False], [True, False])
    assert away(live.noting("north", "request", at(50)), AWAY) == [False, False]
    live = moved(live, 100)
    assert (away(live, 99 + AWAY), away(live, 100 + AWAY)) == ([False, False], [False, True])


def test_it_asks_for_a_tick_just_when_something_changes():
    live, now, woken = game().watched_by(frozenset()), 0, []
    while (now := now + live.wait(at(now))) < inf:
        woken.append(now)
    assert woken == [LINGER, AWAY]


def test_on_a_clock_of_hours_a_player_is_away_only_after_missing_a_move():
    live = game(3600).watched_by(frozenset())
    assert (away(live, 3000), live.tick(at(3000))) == ([False, False], None)
    live = after(live, live.tick(at(4000)), 4000)
    assert (live.table.stand_ins, away(live, 4000)) == ({0: "builder"}, [True, False])


def test_each_seat_has_time_to_read_the_count():
    live, left = game(15), []
    for _ in range(3):
        left.append(live.table.terms.deadline - at(0).wall)
        live = moved(live, 0)
    assert left == [15 + clock.FOR_THE_COUNT] * 2 + [15]


@pytest.mark.parametrize(("has_seen", "ended"), [(True, "timeout"), (False, "abandoned")])
def test_a_rated_game_is_lost_on_time_only_by_one_who_has_seen_it(has_seen, ended):
    live = game(15, rated=True)
    seats = tuple(seat._replace(is_missing=not has_seen) for seat in live.table.seats)
    live = live._replace(table=live.table._replace(seats=seats))
    assert live.tick(at(34)) is None
    assert after(live, live.tick(at(35)), 35).table.game.ended == ended


def test_abandoning_does_not_wait_for_someone_who_has_gone():
    live = game().watched_by(frozenset(["north"]))
    live = after(live, proposals.propose(live.table, 0, "abandon", 0), 0)
    assert live.tick(at(AWAY - 1)) is None
    assert live.wait(at(AWAY)) == 0
    assert after(live, live.tick(at(AWAY)), AWAY).table.game.ended == "abandoned"


def test_a_listed_lobby_expires_unless_it_is_watched():
    live, late = lobby(60, listed=True), at(clock.LISTED_LIFE)
    assert live.tick(late).news == {"north": "expired"}
    assert not live.watched_by(frozenset(["north"])).tick(late).removes
