"""What Cassino raises: a stable code for programs, and a sentence for a beginner."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from cassino.words import Text, Words, joined, say


class CassinoError(ValueError):
    """Any refusal. `code` never changes between releases; the wording may."""

    def __init__(self, code: str, message: Text) -> None:
        super().__init__(code, message)
        self.code = code
        self.words = message

    @property
    def message(self) -> str:
        return str(self.words)

    @message.setter
    def message(self, text: str) -> None:  # programs may assign it
        self.words = text

    @property
    def facts(self) -> dict[str, Any]:
        """What the sentence is about, by name: cards, numbers, and the text that was given."""
        return self.words.facts if isinstance(self.words, Words) else {}

    def __str__(self) -> str:
        return self.message


class NotationError(CassinoError):
    """Text that cannot be read as a card, a move, a position or a record."""


class AmbiguousMove(CassinoError):
    """Text that could mean several moves; `candidates` lists them."""

    def __init__(self, code: str, message: Text, candidates: Iterable[str] = ()) -> None:
        super().__init__(code, message)
        self.candidates = tuple(candidates)


class IllegalMove(CassinoError):
    """A move that the rules forbid."""


class RulesError(CassinoError):
    """Rules, or a number of players, that make no game."""


def quote(text: object, limit: int = 40) -> str:
    """Someone's text, cut short and made safe to print inside a message."""
    whole = str(text)
    shown = "".join(c if c.isprintable() else "?" for c in whole[:limit])
    return f'"{shown}…"' if len(whole) > limit else f'"{shown}"'


def suggest(word: str, known: Iterable[str]) -> Words:
    """A sentence that offers the nearest known word, or else all of them."""
    from difflib import get_close_matches  # slow to import, and only errors need it

    choices = list(known)
    near = get_close_matches(word[:60], choices, n=1, cutoff=0.66)
    if near:
        return say("Did you mean {word}?", word=near[0])
    return say("Choose from: {words}.", words=joined(choices, ", "))
