"""The one function through which a table's state leaves: `outlook`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from pydantic_core import to_json

from cassino.rules.cards import cards_text
from cassino.rules.options import Rules
from cassino.rules.round import Round
from cassino.tables import scenes
from cassino.tables.room import Room
from cassino.tables.scenes import Json
from cassino.tables.table import Table
from cassino.tables.turns import BotTurns

MOST_PLIES = 2400  # events go back fifty rounds at most
_PRIZES = ("ace", "big", "little", "spade_jack")  # by name: a view names no unseen card


def outlook(
    room: Room,
    turns: BotTurns,
    seat: int | None,
    since: int | None,
    reactions: Sequence[tuple[int, str]] = (),
) -> tuple[int, str]:
    """The table's ply, and as JSON, all that the seat (or a spectator) may know of it."""
    table = room.table
    with table.lock:
        game, terms, started = table.game, table.terms, table.started
        board = scenes.board(game.round, seat)
        if not started:  # or a guest could choose a seat by its cards
            board |= {"turn": None, "hand": [], "loose": [], "stock": 52}
            board["hand_sizes"] = [0] * game.players
        view = {
            "id": table.id,
            "ply": table.ply,
            "seat": seat,
            "my_seats": [] if seat is None else table.seats_of(table.seats[seat].player),
            **board,
            "totals": game.totals,
            "winner": game.winner,
            "rules": terms.rules,
            **facts(game.rules, game.players),
            "started": started,
            "round": len(game.decks),
            "fingerprint": game.decks[-1].fingerprint,
            "seats": list(_seats(room, turns)),
            "helps": terms.helps,
            "assisted": terms.assisted,
            "can_undo": terms.helps and seat is not None and bool(table.to_take_back(seat)),
            "rematch": terms.rematch,
            "reactions": [{"seat": who, "reaction": what} for who, what in reactions],
            "events": [] if since is None or not started else list(_events(table, seat, since)),
        }
        # Finished rounds never change, so they are encoded once: late moves cost as early ones do.
        for number in range(len(table.rounds_json), len(game.rounds)):
            table.rounds_json.append(_encode(_round(table, number)))
        return table.ply, f'{_encode(view)[:-1]},"rounds":[{",".join(table.rounds_json)}]}}'


def _encode(value: Json) -> str:
    return to_json(value).decode()


@lru_cache(maxsize=256)
def facts(rules: Rules, players: int) -> Json:
    """What a client needs to know of the rules to draw a table."""
    return {
        "target": rules.target,
        "sides": [seat % rules.sides(players) for seat in range(players)],
        "prizes": {name: getattr(rules, f"points_{name}") for name in _PRIZES},
        "for_children": rules.steal and not rules.sums and not rules.builds,
    }


def _seats(room: Room, turns: BotTurns) -> Iterator[Json]:
    for seat, (connected, away) in zip(room.table.seats, room.presence(), strict=True):
        yield {
            "name": seat.name,
            "kind": "person" if seat.player else "bot" if seat.bot else "open",
            "bot": seat.bot,
            "warming_up": turns.is_standing_in(seat.bot),
            "connected": connected,
            "away": away,
            "wants_rematch": seat.wants_rematch,
        }


def _events(table: Table, seat: int | None, since: int) -> Iterator[Json]:
    """Moves that were taken back are left out: their cards are hidden again."""
    game = table.game

    def opening(number: int) -> Round:
        return game.rounds_so_far()[number].history()[0]

    since = max(since, table.ply - MOST_PLIES)
    if since < 0:
        yield {"ply": 0, "round": 1, **scenes.deal_event(opening(0), seat)}
    for ply in range(max(since, 0), table.ply):
        entry = table.log[ply]
        stamp = {"ply": ply + 1, "round": entry.number + 1}
        if entry.taken_back:
            continue
        if entry.is_undo:
            board = scenes.board(entry.after, seat)
            yield {**stamp, "type": "undo", "seat": entry.seat, "board": board}
        else:
            yield from ({**stamp, **event} for event in scenes.move_events(entry.after, seat))
            if entry.after.is_over:
                yield {**stamp, "type": "round_end"}
                if entry.number + 1 < len(game.decks):
                    stamp["round"] += 1
                    yield {**stamp, **scenes.deal_event(opening(entry.number + 1), seat)}


def _round(table: Table, number: int) -> Json:
    deck = table.decks[number]
    return {
        "number": number + 1,
        **scenes.count(table.game.rounds[number]),
        "deck": cards_text(deck.cards),
        "salt": deck.salt,
        "fingerprint": deck.fingerprint,
    }
