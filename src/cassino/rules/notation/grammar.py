"""The sentences that are moves. What one says does not depend on the table."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from cassino.rules.errors import NotationError, quote
from cassino.rules.notation.phrases import phrasings, shape_of
from cassino.rules.notation.vocabulary import Meaning
from cassino.words import Language, joined, say

Intent = Literal["trail", "capture", "capture_all", "build"]


class Sentence(NamedTuple):
    intent: Intent
    card: Meaning
    things: tuple[Meaning, ...]
    value: int | None  # of a build, or of a capture's sums, if it was said
    is_spoken: bool  # it has words, and not only cards and signs


# Each part of a sentence, as a pattern of the vocabulary's kinds.
_THING = "(?:a?[crbu]|A?a?p)"
_PARTS = {
    "CARD": "a?(?P<card>[cr])",
    "THINGS": f"(?P<things>{_THING}(?:[+,&]*{_THING})*)",
    "VALUE": "a?(?P<value>[rnpb])",
    "takes": "[Tx]",
    "trails": "L",
    "builds": ",?F?BF?",
    "play": "P",
    "on": "O",
    "with": "W",
    "to": "F",
    "all": "A",
    "and": "&",
}
_NAMED = ("card", "things", "value")
_FORMS: tuple[tuple[Intent, str], ...] = (
    ("trail", "(play|trails)? CARD"),
    ("trail", "play? CARD trails"),
    ("capture", "CARD [+,]? THINGS"),
    ("capture", "CARD takes THINGS (= VALUE)?"),
    ("capture", "takes THINGS with CARD"),
    ("capture_all", "CARD takes? all"),
    ("capture_all", "takes all with CARD"),
    ("build", "CARD (([+,]|and)? THINGS)? = VALUE"),
    ("build", "CARD ([+,]|and)? THINGS builds VALUE"),
    ("build", "(play|builds)? CARD on THINGS ((=|to|builds) VALUE)?"),
    ("build", "CARD builds VALUE (:|on|with) THINGS"),
    ("build", "builds VALUE (:|with) CARD on THINGS"),
)


def _compiled(form: str) -> re.Pattern[str]:
    return re.compile(re.sub("[A-Za-z]+", lambda m: f"(?:{_PARTS[m[0]]})", form), re.VERBOSE)


_GRAMMAR = [(intent, _compiled(form)) for intent, form in _FORMS]


@lru_cache(maxsize=2048)  # stored games have the same few moves again and again
def sentences(text: str, language: Language) -> tuple[Sentence, ...]:
    """All that the text could say: at least one thing, or it is refused."""
    cause = None
    try:
        ways = phrasings(text, language)
    except NotationError as error:
        ways, cause = [], error.words
    if found := [sentence for way in ways for sentence in _parsed(way)]:
        return tuple(found)
    if any(shape_of(way)[1:].endswith(tuple("TxO+&")) for way in ways):
        cause = say("A card is missing at the end.")
    words = say(
        "{text} is not a move. Write KD to trail, 8C 3S 5H to capture or 2H 6S =8 to build.",
        text=quote(text),
    )
    raise NotationError("bad_move", joined([cause, words]) if cause else words)


def _parsed(way: tuple[Meaning, ...]) -> Iterator[Sentence]:
    if found := _form_of(shape := shape_of(way)):
        intent, places = found
        [card], things, value = ([way[n] for n in places.get(part, ())] for part in _NAMED)
        # The game's own wording has the played card in its sums: "2 builds 8: 2 + 6".
        if len(things) > 1 and shape.find(":") > places["card"][0]:
            for again in [thing for thing in things if thing.cards == card.cards][:1]:
                things.remove(again)
        number = value[0].number if value else None
        yield Sentence(intent, card, tuple(things), number, shape != shape.lower())


@lru_cache(maxsize=1024)
def _form_of(shape: str) -> tuple[Intent, dict[str, list[int]]] | None:
    """What a sentence of this shape does, and where the cards and numbers of its parts are."""
    for intent, form in _GRAMMAR:
        if match := form.fullmatch(shape):
            spans = {part: range(*match.span(part)) for part in form.groupindex}
            return intent, {
                part: [n for n in spans[part] if shape[n] in "crpnbu"] for part in spans
            }
    return None
