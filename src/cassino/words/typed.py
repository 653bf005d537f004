"""Words that a player types. A catalogue entry lists them, with commas between."""

from __future__ import annotations

import unicodedata

from cassino.words import Language, Words

_UNMARKED = dict.fromkeys(range(0x300, 0x370), "") | {ord("ø"): "o", ord("æ"): "ae"}


def folded(text: str) -> str:
    """Without capitals or accents, which not every keyboard has.

    >>> folded(" Kløver  ÅTTE")
    'klover atte'
    """
    return " ".join(unicodedata.normalize("NFD", text.lower()).translate(_UNMARKED).split())


def spellings(entry: Words, language: Language) -> list[str]:
    """In English, which is always understood, and then in the language."""
    listed = f"{entry},{language.put(entry)}".split(",")
    return list(dict.fromkeys(filter(None, map(folded, listed))))
