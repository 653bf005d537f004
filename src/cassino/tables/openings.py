"""The ways that a table begins: new, as a rematch, on a deal already seen, or from a record."""

from __future__ import annotations

import secrets
import threading
import time
from collections.abc import Sequence

from cassino import bots
from cassino.rules.deal import check_seat
from cassino.rules.errors import CassinoError, quote, suggest
from cassino.rules.game import Deck, Game
from cassino.rules.options import Rules, check_players
from cassino.rules.text import clean_name
from cassino.tables import keys
from cassino.tables.changes import new_deck
from cassino.tables.table import Change, Ply, Seat, Table, Terms

_clock = threading.Lock()
_last_created = 0


def new_table(
    rules: Rules,
    kinds: Sequence[str],
    player: str,
    names: Sequence[str | None] = (),
    *,
    dealer: int | None = None,
    helps: bool | None = None,
    seed: int | None = None,
) -> Change:
    """Each kind is `me`, `open` or a bot. Help is allowed unless there are several people."""
    check_players(len(kinds))
    known = ("me", "open", *bots.LEVELS)
    for kind in kinds:
        if kind not in known:
            raise CassinoError(
                "bad_seat", f"A seat cannot be {quote(kind)}. {suggest(kind, known)}"
            )
    if "me" not in kinds:
        raise CassinoError("bad_seat", 'One of the seats must be "me".')
    if dealer is None:
        dealer = secrets.randbelow(len(kinds)) if seed is None else len(kinds) - 1
    check_seat(dealer, len(kinds), "dealer")
    seats, given = {}, iter(names)
    for number, kind in enumerate(kinds):
        if kind == "me":
            seats[number] = Seat(clean_name(next(given, None) or f"Player {number + 1}"), player)
        elif kind == "open":
            seats[number] = Seat()
        else:
            count = f" {kinds[: number + 1].count(kind)}" if kinds.count(kind) > 1 else ""
            seats[number] = Seat(bots.LEVELS[kind] + count, bot=kind)
    alone = sum(kind not in bots.LEVELS for kind in kinds) == 1
    terms = Terms(_now(), str(rules), dealer, alone if helps is None else helps)
    if seed is not None:
        terms = terms._replace(seed=str(seed))
    return Change(terms, seats, [new_deck(terms, 0)])


def rematch(table: Table) -> Change:
    """The same seats, with the first deal passed to the left."""
    dealer = (table.terms.dealer + 1) % len(table.seats)
    terms = Terms(_now(), table.terms.rules, dealer, table.terms.helps)
    seats = {n: seat._replace(wants_rematch=False) for n, seat in enumerate(table.seats)}
    return Change(terms, seats, [new_deck(terms, 0)])


def other_seat(table: Table, seat: int, number: int) -> Change:
    """A finished round's deal again, from the next seat, against bots. The cards are known by
    now, so the game is assisted."""
    if not 1 <= number <= len(table.game.rounds):
        raise CassinoError("no_round", f"Round {number} is not a finished round of this game.")
    me, players = table.seats[seat], len(table.seats)
    level = next((s.bot for s in table.seats if s.bot in bots.LEVELS and not s.player), None)
    kinds = ["me" if n == (seat + 1) % players else level or "expert" for n in range(players)]
    dealer = table.game.rounds[number - 1].dealer
    whole = new_table(table.game.rules, kinds, me.player or "", [me.name], dealer=dealer)
    return _known_in_advance(whole, [table.decks[number - 1]], imported=False)


def from_record(game: Game, player: str, seat: int | None) -> Change:
    """The player takes one seat: unless told, the first with no bot's name. Bots take the rest."""
    levels = {name: level for level, name in bots.LEVELS.items()}
    titles = [name.rstrip(" 123") for name in game.names]
    kinds = [levels.get(title, "expert") for title in titles]
    if seat is None:
        seat = next((n for n, title in enumerate(titles) if title not in levels), 0)
    check_seat(seat, game.players)
    kinds[seat] = "me"
    rounds = game.rounds_so_far()
    whole = new_table(game.rules, kinds, player, dealer=rounds[0].dealer)
    whole.seats = {n: s._replace(name=game.names[n]) for n, s in whole.seats.items()}
    steps = [state.step for now in rounds for state in now.history() if state.step]
    whole.plies = [Ply(step.before.turn or 0, str(step.move)) for step in steps]
    *decks, last = game.decks
    if game.winner is None and last.salt is None:
        last = Deck(last.cards, keys.new_salt())
    return _known_in_advance(whole, [*decks, last], imported=True)


def _known_in_advance(whole: Change, decks: list[Deck], *, imported: bool) -> Change:
    assert whole.terms is not None
    whole.terms, whole.decks = whole.terms._replace(assisted=True, imported=imported), decks
    return whole


def _now() -> int:
    """Microseconds, never the same twice, since history is paged by them."""
    global _last_created
    with _clock:
        _last_created = max(_last_created + 1, time.time_ns() // 1000)
        return _last_created
