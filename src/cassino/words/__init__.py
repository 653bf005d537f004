"""A sentence with its facts. It is written in English, and put into a language at the edge.

Every text given to `say`, `say_count` or `say_as` is gathered into `cassino.pot`, so it must be a
literal. A fact is a number, a card, someone's own text, or other words.

>>> words = say_count("{name} took {n} card.", "{name} took {n} cards.", 3, name="North")
>>> str(words), words.facts
('North took 3 cards.', {'name': 'North', 'n': 3})
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from typing import Any, Protocol


class Translations(Protocol):
    """The part of gettext's interface that is used."""

    def gettext(self, message: str, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, n: int, /) -> str: ...


class Words:
    """Something for a player to read. `str` gives it in English."""

    __slots__ = ("_last", "context", "facts", "many", "text")

    def __init__(
        self, text: str, facts: dict[str, Any], many: str | None = None, context: str | None = None
    ) -> None:
        self.text, self.facts, self.many, self.context = text, facts, many, context
        self._last: tuple[Language, str] | None = None  # the same words go to each seat in turn

    def __str__(self) -> str:
        return ENGLISH.put(self)

    def __repr__(self) -> str:
        return f"<{self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Words) and (self.text, self.facts) == (other.text, other.facts)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.text, self.facts, self.many, self.context)

    def _put(self, language: Language) -> str:
        facts = {name: _put_apart(language, fact) for name, fact in self.facts.items()}
        return language.look_up(self).format_map(facts)


def _put_apart(language: Language, fact: object) -> str:
    """A name that is written from right to left must not take the number after it along."""
    if type(fact) is not str:
        return language.put(fact)
    if fact.isascii() or not any(unicodedata.bidirectional(c) in ("R", "AL") for c in fact):
        return fact
    return f"\u2068{fact}\u2069"


class _Joined(Words):
    """Its `text` stands between the parts, in every language."""

    __slots__ = ()

    def _put(self, language: Language) -> str:
        return self.text.join([_put_apart(language, part) for part in self.facts["parts"]])


class _Capitalised(Words):
    __slots__ = ()

    def _put(self, language: Language) -> str:
        text = super()._put(language)
        return text[:1].upper() + text[1:]


Text = Words | str  # a str is notation, or someone's own: it is never translated


class Language:
    def __init__(self, code: str, translations: Translations | None = None) -> None:
        self.code, self._translations = code, translations

    def put(self, fact: Any) -> str:
        """Words, or one of their facts, as text. A fraction is given to one place."""
        if isinstance(fact, Words):
            last = fact._last
            if last is None or last[0] is not self:
                last = fact._last = self, fact._put(self)
            return last[1]
        if isinstance(fact, float):
            return f"{fact:.1f}".replace(".", self.put(_DECIMAL_MARK))
        return fact if type(fact) is str else getattr(fact, "pretty", None) or str(fact)

    def look_up(self, words: Words) -> str:
        known = self._translations
        if known is None:
            return words.many if words.many and words.facts["n"] != 1 else words.text
        if words.many:
            return known.ngettext(words.text, words.many, words.facts["n"])
        if words.context:
            return known.pgettext(words.context, words.text)
        return known.gettext(words.text)


ENGLISH = Language("en")


def say(text: str, /, **facts: object) -> Words:
    return Words(text, facts)


def say_count(one: str, many: str, n: int, /, **facts: object) -> Words:
    """Words that depend on a number, which is the fact `n`."""
    return Words(one, facts | {"n": n}, many)


def say_as(context: str, text: str, /, **facts: object) -> Words:
    """For short words that a translator could mistake."""
    return Words(text, facts, None, context)


def joined(parts: Iterable[object], between: str = " ") -> Words:
    """Whole sentences one after another, or with a sign between them, a sum or a row."""
    return _Joined(between, {"parts": tuple(parts)})


def capitalised(words: Words) -> Words:
    """For a sentence that may open with a phrase."""
    return _Capitalised(words.text, words.facts, words.many, words.context)


def all_of(things: Iterable[object]) -> Words:
    """
    >>> str(all_of(["6♠", "3♦", "A♣"]))
    '6♠, 3♦ and A♣'
    """
    *others, last = list(things) or [""]
    if not others:
        return joined([last])
    return say_as("a list", "{others} and {last}", others=joined(others, ", "), last=last)


def any_of(things: Iterable[object]) -> Words:
    *others, last = list(things) or [""]
    if not others:
        return joined([last])
    return say_as("a list", "{others} or {last}", others=joined(others, ", "), last=last)


def signed(number: float) -> Words:
    """A number that always has its sign."""
    return joined(["-" if round(number, 1) < 0 else "+", abs(number)], "")


_DECIMAL_MARK = say_as("the decimal mark", ".")
