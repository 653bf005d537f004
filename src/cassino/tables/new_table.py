"""The ways that a table begins: new, as a rematch, on a deal already seen, or from a record."""

from __future__ import annotations

import secrets
import threading
import time
from collections.abc import Sequence

from cassino import bots
from cassino.rules import deal
from cassino.rules.deal import Deck, check_seat
from cassino.rules.errors import CassinoError, quote, suggest
from cassino.rules.game import Game
from cassino.rules.options import Rules, check_players, to_store
from cassino.rules.text import clean_name
from cassino.tables import keys
from cassino.tables.actions import new_deck
from cassino.tables.table import Change, Ply, Seat, Table, Terms
from cassino.words import say

USUAL_OPPONENT = "builder"  # wherever a bot is needed and none was named
_clock, _last_created = threading.Lock(), 0


def fresh(
    rules: Rules,
    kinds: Sequence[str],
    player: str,
    names: Sequence[str | None] = (),
    *,
    dealer: int | None = None,
    helps: bool | None = None,
    seed: int | None = None,
    bot_name: str | None = None,
    title: str | None = None,
) -> Change:
    """Each kind is `me`, `open` or a bot. Help is allowed unless there are several people."""
    check_players(len(kinds))
    known = ("me", "open", *bots.LEVELS)
    for kind in kinds:
        if kind not in known:
            raise CassinoError(
                "bad_seat",
                say(
                    "A seat cannot be {given}. {advice}",
                    given=quote(kind),
                    advice=suggest(kind, known),
                ),
            )
    if "me" not in kinds:
        raise CassinoError("bad_seat", say('One of the seats must be "me".'))
    if dealer is None:
        dealer = secrets.randbelow(len(kinds)) if seed is None else deal.first_dealer(len(kinds))
    deal.check_dealer(dealer, len(kinds))
    seats, given = {}, iter(names)
    for number, kind in enumerate(kinds):
        if kind == "me":
            name = next(given, None)
            seats[number] = Seat(clean_name(name) if name else None, player)
        else:
            seats[number] = Seat() if kind == "open" else Seat(bot_name, bot=kind)
    alone = sum(kind not in bots.LEVELS for kind in kinds) == 1
    terms = Terms(
        _now(),
        to_store(rules),
        dealer,
        alone if helps is None else helps,
        title=clean_name(title) if title else None,
    )
    if seed is not None:
        terms = terms._replace(seed=str(seed))
    return Change(terms, seats, [new_deck(terms, 0)])


def rematch(table: Table) -> Change:
    """The same seats, with the first deal passed to the left."""
    dealer = deal.dealer_after(table.terms.dealer, len(table.seats))
    terms = Terms(_now(), table.terms.rules, dealer, table.terms.helps, title=table.terms.title)
    seats = {n: seat._replace(wants_rematch=False) for n, seat in enumerate(table.seats)}
    return Change(terms, seats, [new_deck(terms, 0)])


def other_seat(table: Table, seat: int, number: int) -> Change:
    """A finished round's deal again, from the next seat, against bots. The cards are known by
    now, so the game is assisted."""
    if not 1 <= number <= len(table.game.rounds):
        raise CassinoError(
            "no_round", say("Round {number} is not a finished round of this game.", number=number)
        )
    me, players = table.seats[seat], len(table.seats)
    level = next((s.bot for s in table.seats if s.bot in bots.LEVELS and not s.player), None)
    kinds = ["me" if n == (seat + 1) % players else level or USUAL_OPPONENT for n in range(players)]
    dealer = table.game.rounds[number - 1].dealer
    whole = fresh(
        table.game.rules, kinds, me.player or "", [me.name], dealer=dealer, title=table.terms.title
    )
    return _known_in_advance(whole, [table.game.decks[number - 1]], imported=False)


def from_record(game: Game, player: str, seat: int | None) -> Change:
    """The player takes one seat: unless told, the first where no bot sat. Bots take the rest."""
    kinds = [bot if bot in bots.LEVELS else USUAL_OPPONENT for bot in game.bots]
    if seat is None:
        seat = next((n for n, bot in enumerate(game.bots) if bot is None), 0)
    check_seat(seat, game.players)
    kinds[seat] = "me"
    rounds = game.rounds_so_far()
    whole = fresh(game.rules, kinds, player, dealer=rounds[0].dealer)
    whole.seats = {n: s._replace(name=game.names[n]) for n, s in whole.seats.items()}
    whole.plies = [Ply(step.before.turn or 0, step.move) for now in rounds for step in now.steps()]
    *decks, last = game.decks
    if game.winner is None and last.salt is None:
        last = Deck(last.cards, keys.new_salt())
    return _known_in_advance(whole, [*decks, last], imported=True)


def _known_in_advance(whole: Change, decks: list[Deck], *, imported: bool) -> Change:
    assert whole.terms is not None
    whole.terms, whole.decks = whole.terms._replace(assisted=True, imported=imported), decks
    return whole


def _now() -> int:
    """Microseconds. History is paged by them, so where the clock is coarse, none comes twice."""
    global _last_created
    with _clock:
        _last_created = max(_last_created + 1, time.time_ns() // 1000)
        return _last_created
