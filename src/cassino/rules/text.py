"""Text as people type it."""

from __future__ import annotations

import json
import unicodedata

from cassino.rules.errors import CassinoError, NotationError, quote
from cassino.words import say

MAX_NAME = 40

# Byte-order marks, zero-width spaces, direction marks and emoji selectors arrive with pasted text.
_MARKS = (
    "\ufeff\u200b\u2060\u200e\u200f\u061c\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)
_NOT_IN_NAMES = dict.fromkeys(map(ord, _MARKS))
_INVISIBLE = dict.fromkeys(map(ord, _MARKS + "\ufe0e\ufe0f"))
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy(text: str) -> str:
    """Fold full-width letters and odd spaces, and drop what cannot be seen."""
    if not isinstance(text, str):
        raise NotationError("not_text", say("Expected text, not {kind}.", kind=type(text).__name__))
    if text.isascii():
        return text.strip()
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE).strip()


def unquoted(text: str) -> str:
    """Tidied, and without the quotes that a word processor curls and a shell then leaves on."""
    return tidy(text).strip("\"'`“”„‘’‚«»").strip()


def decode(data: bytes, errors: str = "strict") -> str:
    """The text in a file of UTF-8 or UTF-16, with or without a byte-order mark."""
    try:
        return data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError:
        words = say("This is not a text file in UTF-8 or UTF-16, or it was cut short.")
        raise NotationError("not_text", words) from None


def whole_number(text: str) -> int | None:
    """The number that plain digits spell, if they do."""
    return int(text) if text.isascii() and text.isdigit() and len(text) <= 40 else None


def clean_name(name: str, if_unseen: str | None = None) -> str:
    """A player's name on one line, with nothing in it that a terminal would obey.

    `if_unseen` is for stored names, which may be made only of characters that show nothing.
    """
    given, name = name.strip(), " ".join(name.translate(_NOT_IN_NAMES).split())
    if any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise CassinoError(
            "bad_name", say("The name {name} has a control character in it.", name=quote(name))
        )
    if all(unicodedata.category(c) in ("Cf", "Mn", "Zs") or c in _BLANK_LETTERS for c in name):
        name = (given and if_unseen) or ""
    if not 1 <= len(name) <= MAX_NAME:
        raise CassinoError("bad_name", say("A name needs 1 to {most} characters.", most=MAX_NAME))
    return name
