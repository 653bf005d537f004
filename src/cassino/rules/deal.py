"""Shuffling, dealing, and the fingerprint that commits to a deck."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable
from functools import cache

from cassino.rules.cards import DECK, Card, Cards, cards_text, parse_cards, refuse_repeats, say
from cassino.rules.errors import NotationError, RulesError, quote

TABLE = -1


def shuffled(seed: int | None = None, number: int = 0) -> Cards:
    """A deck from the system's randomness, or deck `number` of a seed.

    The seeded one rests on SHAKE-256, because `random.shuffle` may change between Pythons.
    """
    check_seed(seed)
    if seed is None:
        noise = os.urandom(64)
    else:
        noise = hashlib.shake_256(f"cassino {seed} {number}".encode()).digest(64)
    big = int.from_bytes(noise, "big")  # 512 bits for 226 bits' worth of orders: no bias to find
    left, deck = list(DECK), []
    while left:
        big, index = divmod(big, len(left))
        deck.append(left.pop(index))
    return tuple(deck)


def check_seed(seed: int | None) -> None:
    if seed is not None and (not hasattr(seed, "__index__") or abs(seed) >= 10**40):
        raise RulesError("bad_seed", "A seed is a whole number of at most 40 digits.")


def as_deck(deck: str | Iterable[Card | str]) -> Cards:
    cards = parse_cards(deck if isinstance(deck, str) else ",".join(map(str, deck)))
    refuse_repeats(cards)
    if len(cards) != len(DECK):
        missing = [card for card in DECK if card not in cards]
        lacks = say(missing) if len(missing) <= 6 else f"{len(missing)} of them"
        raise NotationError("bad_deck", f"A deck has 52 cards, and this one lacks {lacks}.")
    return cards


def check_seat(seat: int, players: int, role: str = "seat") -> None:
    if seat not in range(players):
        raise RulesError(
            "bad_seat", f"The {role} must be from 0 to {players - 1}, not {quote(seat)}."
        )


@cache
def order(players: int, dealer: int, first: bool) -> tuple[int, ...]:
    """Who gets each card of a deal: two by two from the dealer's left, the table before the
    dealer."""
    seats = [(dealer + step) % players for step in range(1, players)]
    turn = [*seats, TABLE, dealer] if first else [*seats, dealer]
    return tuple(place for place in turn * 2 for _ in range(2))


def deal(stock: Cards, players: int, dealer: int, first: bool) -> tuple[list[Cards], Cards, Cards]:
    """The hands, the table's cards, and what is left of the stock."""
    places = order(players, dealer, first)
    dealt: list[list[Card]] = [[] for _ in range(players + 1)]
    for place, card in zip(places, stock, strict=False):
        dealt[place].append(card)
    *hands, table = (tuple(sorted(cards)) for cards in dealt)
    return hands, table, stock[len(places) :]


def fingerprint(deck: Cards, salt: str) -> str:
    """The SHA-256, in hex, of `SALT:2S,6C,…`."""
    return hashlib.sha256(f"{salt}:{cards_text(deck)}".encode()).hexdigest()
