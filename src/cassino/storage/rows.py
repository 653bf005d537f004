"""A table's rows as they were read, and the table that they make if they are not damaged."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from cassino.rules.cards import parse_cards
from cassino.rules.deal import Deck
from cassino.tables.table import (
    DAMAGE,
    Change,
    Exit,
    Ply,
    Seat,
    Standing,
    Table,
    Terms,
    damaged_game,
)

Numbered = Sequence[Sequence[Any]]  # each row starts with its number


def terms_row(terms: Terms) -> dict[str, Any]:
    return {**terms._asdict(), "exits": json.dumps(terms.exits) if terms.exits else None}


def terms_of(row: Sequence[Any]) -> Terms:
    terms: Any = Terms(*row)
    if not isinstance(terms.created, int):
        raise TypeError("a number is not one")
    exits = tuple(Exit(*each) for each in json.loads(terms.exits)) if terms.exits else ()
    return Terms(*row)._replace(exits=exits)


def standing_of(text: str) -> Standing:
    return Standing(*json.loads(text))


class Rows(NamedTuple):
    id: str
    version: int
    terms: Sequence[Any]
    seats: Numbered
    decks: Numbered
    plies: Numbered

    def table(self, known: Table | None = None) -> Table:
        """With `known`, the decks and plies are those that follow it."""
        try:
            return self._replayed(known)
        except DAMAGE as error:
            raise damaged_game(self.id) from error

    def _replayed(self, known: Table | None) -> Table:
        plies, decks = (known.ply, known.game.decks_given) if known else (0, 0)
        change = Change(
            terms_of(self.terms),
            dict(enumerate(Seat(*row) for row in _unbroken(self.seats, 0))),
            [Deck(parse_cards(cards), salt) for cards, salt in _unbroken(self.decks, decks)],
            [Ply(*row) for row in _unbroken(self.plies, plies)],
        )
        if not isinstance(self.version, int):
            raise TypeError("a number is not one")
        if known:
            table = known.after(self.version, change)
        else:
            table = Table.opened(self.id, self.version, change)
        if table.game.decks_given != decks + len(change.decks):  # the game shuffled one of its own
            raise ValueError("a deck is missing")
        return table


def _unbroken(rows: Numbered, first: int) -> list[Sequence[Any]]:
    if any(row[0] != number for number, row in enumerate(rows, first)):
        raise ValueError("a row is missing")
    return [row[1:] for row in rows]
