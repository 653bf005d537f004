"""Typed text as cards, builds and the words between them. No word is passed over."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import prod

from cassino.rules.cards import DECK, SIGNS
from cassino.rules.errors import AmbiguousMove, NotationError, quote
from cassino.rules.notation import vocabulary as kinds
from cassino.rules.notation.vocabulary import Meaning, vocabulary
from cassino.rules.text import unquoted
from cassino.words import Language, say
from cassino.words.typed import folded

_LONGEST = 1000  # five times the longest move that a deck allows
_MOST_WAYS = 256
_MOST_WORDS = 4  # in one spelling

# Unicode has a row of sixteen for each suit, with a knight before the queen.
_FACES = {
    chr(0x1F0D0 - 16 * (card % 4) + card.rank + (card.rank > 11)): f" {card.pretty} "
    for card in DECK
}
_SIGNS = str.maketrans(_FACES | dict(zip("♧♢♡♤❤×’;()", f"{SIGNS}♥x',  ", strict=True)))
_WORD = re.compile(rf"\[\s*[0-9]{{1,2}}\s*\]|[\w{SIGNS}']+|\S")
_HYPHEN = re.compile(r"(?<=\w)-(?=[^\W\d]{3})")  # as in 8-build
# Cards with nothing between them. A letter needs its suit, or "at" and "that" would be cards.
_RUNS = (
    re.compile(rf"(?:10|[2-9])[cdhs{SIGNS}]?|[atjqk][cdhs{SIGNS}]"),
    re.compile(rf"[{SIGNS}](?:10|[2-9atjqk])"),
)
# By kind: a build, two or more of a rank, or a card with its suit after it; or else before it.
_PHRASES = [re.compile(f"[rn]N|No?[rn]|rp|U?(?:{card}|c|r)|.") for card in ("ro?s", "ros|sr")]
_SPOKEN = set("TLBPOWAN&")
_NAMING = set("crpnN")


def phrasings(text: str, language: Language) -> list[tuple[Meaning, ...]]:
    """Each way to read the text, with notation's first."""
    plain = unquoted(text).rstrip(".!,")
    if len(plain) > _LONGEST:
        raise NotationError("bad_move", say("This is far too long."))
    words = list(_words(_HYPHEN.sub(" ", plain.translate(_SIGNS)), language))
    words = _in_context(words)
    if prod(map(len, words)) > _MOST_WAYS:
        raise too_many_readings(text)
    return [
        tuple([phrase for part in parts for phrase in _joined(way[part])]) if parts else way
        for way in product(*words)
        for parts in _groupings(shape_of(way))
    ]


@lru_cache(maxsize=1024)
def _groupings(shape: str) -> list[list[slice]]:
    """Each way to group words of these kinds in phrases. It is empty if each stands alone."""
    ways = dict.fromkeys(tuple(m.span() for m in each.finditer(shape)) for each in _PHRASES)
    return [[slice(*span) for span in way] if len(way) < len(shape) else [] for way in ways]


def shape_of(meanings: tuple[Meaning, ...]) -> str:
    return "".join([meaning.kind for meaning in meanings])


def too_many_readings(text: str, candidates: tuple[str, ...] = ()) -> AmbiguousMove:
    words = say("{text} could mean too many moves. Add suits.", text=quote(text))
    return AmbiguousMove("ambiguous", words, candidates)


def _words(text: str, language: Language) -> Iterator[tuple[Meaning, ...]]:
    """The meanings of each word, or of the most words that have one together."""
    words, place = _WORD.findall(text), 0
    while place < len(words):
        size = _MOST_WORDS if words[place].isalpha() else 1
        while size > 1 and not _meanings(" ".join(words[place : place + size]), language):
            size -= 1
        yield from _split(" ".join(words[place : place + size]), language)
        place += size


@lru_cache(maxsize=4096)
def _meanings(word: str, language: Language) -> tuple[Meaning, ...]:
    if number := re.fullmatch(r"(1[1-9]?|0)(?:'?s)?|\[\s*([0-9]+)\s*\]", word, re.I):
        kind = kinds.NUMBER if number[1] else kinds.BUILD
        return (Meaning(kind, (), int(number[1] or number[2]), word),)
    return tuple(each._replace(text=word) for each in vocabulary(language).get(folded(word), ()))


@lru_cache(maxsize=4096)
def _split(word: str, language: Language) -> tuple[tuple[Meaning, ...], ...]:
    """One word may be several: `8Cx3S`, or `8c3s5h`."""
    if meanings := _meanings(word, language):
        return (meanings,)
    pieces = []
    for part in filter(None, re.split("(x)", word.lower())):
        runs = ([part], *(run.findall(part) for run in _RUNS))
        whole = ([_meanings(piece, language) for piece in r] for r in runs if "".join(r) == part)
        if (found := next(filter(all, whole), None)) is None:
            words = say("{word} is not a card, or a word that is known here.", word=quote(word))
            raise NotationError("bad_card", words)
        pieces += found
    return tuple(pieces)


def _in_context(words: list[tuple[Meaning, ...]]) -> list[tuple[Meaning, ...]]:
    """Only in a sentence can "8s" be eights, and "a" an article."""
    if not any(word[0].kind in _SPOKEN and word[-1].kind in _SPOKEN for word in words):
        return [word if len(word) == 1 else _singular(word) for word in words]
    each = [set(shape_of(word)) for word in words]
    for place, word in enumerate(words[:-1]):
        if word[0].text in ("a", "A") and each[place + 1] & _NAMING:
            is_sure = word[0].text == "a" and not (place and each[place - 1] & set("crs+,"))
            words[place] = (Meaning(kinds.ARTICLE), *(() if is_sure else word))
    return words


def _singular(word: tuple[Meaning, ...]) -> tuple[Meaning, ...]:
    return tuple([meaning for meaning in word if meaning.kind != kinds.PLURAL])


def _joined(part: tuple[Meaning, ...]) -> tuple[Meaning, ...]:
    if len(part) == 1:
        return part
    shape, text = shape_of(part), " ".join(meaning.text for meaning in part)
    if kinds.BUILD_OF in shape:
        return (Meaning(kinds.BUILD, (), max(meaning.number for meaning in part), text),)
    if kinds.PLURAL in shape:
        count, plural = part
        return (
            (plural._replace(kind=kinds.RANK),) * count.number if 2 <= count.number <= 4 else part
        )
    first, *others = (meaning.cards for meaning in part if meaning.cards)
    cards = tuple(card for card in (others or [first])[0] if card in first)
    return (Meaning(kinds.PILE if kinds.PILE_UNDER in shape else kinds.CARD, cards, 0, text),)
