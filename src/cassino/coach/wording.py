"""Phrases that the coach's sentences share."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from cassino.rules import capture
from cassino.rules.cards import BIG_CASINO, DECK, LITTLE_CASINO, Card
from cassino.rules.explain.move import describe
from cassino.rules.moves import Move
from cassino.rules.refusals import one_of
from cassino.rules.spot import Spot
from cassino.words import Words, any_of, joined, say, say_as

CASINOS = {
    BIG_CASINO: say_as("inside a sentence", "Big Casino"),
    LITTLE_CASINO: say_as("inside a sentence", "Little Casino"),
}


def prize_name(card: Card) -> Words | Card:
    return CASINOS.get(card, card)


def any_card_of(cards: Sequence[Card]) -> Words:
    """Like "a 5 or an 8". Where only some cards of a rank will do, it names them."""
    names: list[Words | Card] = []
    for rank in sorted({card.rank for card in cards}):
        some = [card for card in DECK if card.rank == rank and card in cards]
        names += [one_of(some)] if len(some) == 4 else some
    return any_of(names)


def percent(chance: Fraction) -> int:
    """Only what is certain reads as 0 or 100."""
    return int(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def risk(chance: Fraction, cards: Sequence[Card], *, dealt: bool) -> Words:
    """That the opponents hold, or are about to be dealt, any of the cards."""
    card = any_card_of(cards)
    if chance == 1 and dealt:
        return say("They will be dealt {card}.", card=card)
    if chance == 1:
        return say("They hold {card}.", card=card)
    facts = {"card": card, "percent": percent(chance)}
    if dealt:
        return say("The chance that they are dealt {card} is {percent}%.", **facts)
    return say("The chance that they hold {card} is {percent}%.", **facts)


def high_value(spot: Spot, move: Move, kind: Sequence[Card] = ()) -> Iterator[Words]:
    """What a capturing card counts, where its face does not show that.

    If the move is only a threat, its card is just an example of the `kind` that could make it.
    """
    if move.kind == "capture" and any(card.rank != move.card.rank for card in move.cards):
        value = capture.check(spot, move.card, spot.sort_out(move.cards))
        if value is not None and value > 10:
            card = any_card_of(kind) if kind else move.card
            yield say("Played from the hand, {card} counts {value}.", card=card, value=value)


def with_move(sentence: Callable[[Words], Words], spot: Spot, move: Move) -> Words:
    """A sentence about a move, and then what its card counts if that is news."""
    return joined([sentence(describe(spot, move, suits=True)), *high_value(spot, move)])
