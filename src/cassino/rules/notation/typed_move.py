"""Reading a move as someone typed it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import islice, product

from cassino.rules.cards import (
    BY_TEXT,
    CARD_PATTERN,
    RANKS,
    Card,
    plain_letters,
    rank_text,
    refuse_repeats,
)
from cassino.rules.errors import AmbiguousMove, IllegalMove, NotationError, quote
from cassino.rules.moves import Move
from cassino.rules.spot import Spot
from cassino.rules.text import whole_number
from cassino.words import any_of, say

_PIECE = re.compile(rf"\[\s*([0-9]{{1,2}})\s*\]|{CARD_PATTERN}|([\s,+X×]+)|(.)", re.DOTALL)
_LONGEST = 1000  # five times the longest move that a deck allows


def parse_move(spot: Spot, text: str) -> Move:
    """The move that the text names. It may still be illegal."""
    body, equals, tail = plain_letters(text).partition("=")
    pieces = _PIECE.findall(body[:_LONGEST])
    value = _read_value(tail.strip()) if equals else None
    named = [piece[:3] for piece in pieces if not piece[3]]
    unreadable = len(body) > _LONGEST or any(piece[4] for piece in pieces)
    if unreadable or not named or named[0][0] or (equals and value is None):
        raise NotationError(
            "bad_move",
            say(
                "{text} is not a move. Write KD to trail, 8C 3S 5H to capture or 2H 6S =8 to "
                "build.",
                text=quote(text),
            ),
        )
    reachable = spot.reachable() if any(not suit for _, _, suit in named[1:]) else ()
    choices = [_cards_named(named[0][1], named[0][2], spot.hand, in_hand=True)]
    builds: list[Card] = []
    for build, rank, suit in named[1:]:
        if build:
            builds += _build_named(spot, int(build))
        else:
            choices.append(_cards_named(rank, suit, reachable, in_hand=False))
    refuse_repeats(cards[0] for cards in choices if len(cards) == 1)
    readings = list(
        dict.fromkeys(
            Move(card, spot.with_whole_builds([*cards, *builds]), value)
            for card, *cards in islice(product(*choices), 256)
        )
    )
    if len(readings) > 1:
        fullest = max(len(move.cards) for move in readings)
        repeats = len(set(named[1:])) < len(named[1:])
        texts = [str(m) for m in readings if not repeats or len(m.cards) == fullest]
        raise AmbiguousMove(
            "ambiguous",
            say("{text} could mean {moves}. Add suits.", text=quote(text), moves=any_of(texts[:8])),
            texts,
        )
    return readings[0]


def _read_value(text: str) -> int | None:
    return RANKS.index(text) + 1 if text in tuple("TJQK") else whole_number(text)


def _cards_named(rank: str, suit: str, among: Iterable[Card], *, in_hand: bool) -> list[Card]:
    letter = rank.replace("10", "T")
    if suit:
        return [BY_TEXT[letter + suit]]
    number = RANKS.index(letter) + 1
    cards = [card for card in among if card.rank == number]
    if cards:
        return cards
    if in_hand:
        raise IllegalMove(
            "not_in_hand", say("There is no {rank} in your hand.", rank=rank_text(number))
        )
    raise IllegalMove(
        "not_on_table", say("There is no {rank} on the table.", rank=rank_text(number))
    )


def _build_named(spot: Spot, value: int) -> tuple[Card, ...]:
    for build in spot.builds:
        if build.value == value:
            return build.cards
    raise IllegalMove("not_on_table", say("There is no {value}-build on the table.", value=value))
