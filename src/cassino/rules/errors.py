"""What Cassino raises: a stable code for programs, and a sentence for a beginner."""

from __future__ import annotations

from collections.abc import Iterable


class CassinoError(ValueError):
    """Any refusal. `code` never changes between releases; the wording may."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class NotationError(CassinoError):
    """Text that cannot be read as a card, a move, a position or a record."""


class AmbiguousMove(CassinoError):
    """Text that could mean several moves; `candidates` lists them."""

    def __init__(self, code: str, message: str, candidates: Iterable[str] = ()) -> None:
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


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else all of them."""
    from difflib import get_close_matches  # slow to import, and only errors need it

    choices = list(known)
    near = get_close_matches(word[:60], choices, n=1, cutoff=0.5)
    return f"Did you mean {near[0]}?" if near else f"Choose from: {', '.join(choices)}."
