"""Reading real cards as someone typed them, with no table to settle a doubt."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cassino.rules.cards import Card, cards_text
from cassino.rules.errors import NotationError, quote
from cassino.rules.notation.phrases import phrasings, shape_of
from cassino.rules.notation.vocabulary import CARD, Meaning, vocabulary
from cassino.rules.text import unquoted
from cassino.words import ENGLISH, Language, Words, any_of, say
from cassino.words.typed import folded

_AROUND_A_BUILD = re.compile(r"(\[[^\[\]:]*:|[\[\]])")
_LIST = re.compile("(?:a?c|[+,&])*")


def in_notation(lists: Sequence[str], language: Language) -> tuple[list[str], list[Words]]:
    """Each list in notation, and how any letters that could be another card were read.

    Such letters are notation, unless another card has letters that only the language has.

    >>> in_notation(["ten of diamonds, ♠A", "h5 [8@1:2 ♦ 6 ♠]"], ENGLISH)
    (['TD,AS', '5H [8@1: 2D,6S ]'], [])
    """
    parts = [_AROUND_A_BUILD.split(unquoted(text)) for text in lists]
    named = {text: _cards_in(text, language) for each in parts for text in each[::2]}
    every = [card for cards in named.values() for card in cards]
    is_own = any(_is_in_letters(card) and not _in_english(card) for card in every)
    chosen = {card: _choose(card, is_own) for card in every}
    for each in parts:
        each[::2] = [cards_text(chosen[card] for card in named[text]) for text in each[::2]]
    notes = [
        say(
            "{text} was read as {card}. For {other}, write the suit's name.",
            text=quote(word.text),
            card=card,
            other=any_of(other for other in word.cards if other != card),
        )
        for word, card in chosen.items()
        if len(word.cards) > 1
    ]
    return [" ".join(filter(None, each)) for each in parts], notes


def _cards_in(text: str, language: Language) -> list[Meaning]:
    try:
        ways = [way for way in phrasings(text, language) if _LIST.fullmatch(shape_of(way))]
    except NotationError as error:
        raise NotationError("bad_card", error.words) from None
    if not ways:
        words = say(
            "{text} is not a card. Write a rank and a suit, like 8C, 10♦ or qs.", text=quote(text)
        )
        raise NotationError("bad_card", words)
    first, *others = ([each for each in way if each.kind == CARD] for way in ways)
    for other in others:  # as "K D" in Swedish
        if [each.text for each in other] != [each.text for each in first]:
            words = say(
                "{text} can be read in two ways. Put commas between cards.", text=quote(text)
            )
            raise NotationError("bad_card", words)
        first = [
            one._replace(cards=tuple(dict.fromkeys(one.cards + two.cards)))
            for one, two in zip(first, other, strict=True)
        ]
    return first


def _is_in_letters(card: Meaning) -> bool:
    return bool(re.fullmatch("(?:10|[0-9a-z]) ?[a-z]|[a-z] ?(?:10|[0-9])", folded(card.text)))


def _in_english(card: Meaning) -> list[Card]:
    meanings = vocabulary(ENGLISH).get(folded(card.text).replace(" ", ""), [])
    return [each.cards[0] for each in meanings if each.kind == CARD]


def _choose(named: Meaning, is_own: bool) -> Card:
    english = _in_english(named)
    own = [card for card in named.cards if card not in english]
    cards = (own or english) if is_own else (english or own)
    if len(cards) > 1:
        words = say(
            "{text} could be {cards}. Write it in full.",
            text=quote(named.text),
            cards=any_of(cards),
        )
        raise NotationError("bad_card", words)
    return cards[0]
