"""The rules in force, in plain words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cassino.rules.options import Rules
from cassino.rules.scoring import MAJORITY, points_for
from cassino.words import Words, say, say_count


class Chapter(NamedTuple):
    key: str  # for programs, so it never changes
    heading: Words
    sentences: list[Words]


def rule_book(rules: Rules, players: int = 2) -> list[Chapter]:
    """Each sentence follows the options, so none describes a rule that is not in force."""
    chapters = (
        Chapter("The deal", say("The deal"), [*_deal(rules, players)]),
        Chapter("Capturing", say("Capturing"), [*_capturing(rules)]),
        Chapter("Building", say("Building"), [*_building(rules)] if rules.builds else []),
        Chapter("Trailing", say("Trailing"), [*_trailing(rules)]),
        Chapter("Scoring", say("Scoring"), [*_scoring(rules, players)]),
    )
    return [chapter for chapter in chapters if chapter.sentences]


def _deal(rules: Rules, players: int) -> Iterator[Words]:
    yield say("Everyone gets four cards, and four go face up on the table.")
    if rules.sides(players) < players:
        yield say("Players who sit opposite are partners.")
    if rules.builds:
        yield say("On your turn, play one card: capture, build or trail.")
    else:
        yield say("On your turn, play one card: capture or trail.")
    if rules.draw:
        yield say("After each move, draw a card while the stock lasts.")
    else:
        yield say("When all hands are empty, everyone gets four more, until the deck runs out.")
    yield say("At the end, whoever captured last takes what is left on the table.")


def _capturing(rules: Rules) -> Iterator[Words]:
    yield say("A card takes table cards that match it: 8 takes 8.")
    if rules.sums:
        yield say(
            "It also takes cards that add up to it, and several such groups at once: 8 takes 5 + 3."
        )
    if rules.sums or rules.builds or rules.face_capture != "all":
        yield _values(rules)
    if rules.partial_captures:
        yield say("You may leave behind some of what your card could take.")
        if rules.must_match:
            yield say("But you must take every loose card that has your card's value.")
    else:
        yield say("Your card must take all that it can.")
    if rules.steal:
        yield say("Piles lie face up. Match the top card of an opponent's pile to steal all of it.")
    if rules.points_sweep:
        yield say("Clearing the table is a sweep.")


def _values(rules: Rules) -> Words:
    if rules.values == "royal":
        return say("A jack is 11, a queen 12, a king 13, and an ace 1 or 14.")
    if rules.values == "finnish":
        return say(
            "A jack is 11, a queen 12 and a king 13. From your hand an ace is 14, 2♠ is 15 and 10♦ "
            "is 16; on the table they are 1, 2 and 10."
        )
    return {
        "all": say(
            "An ace is 1. A jack, queen or king has no number, and takes every card of its rank."
        ),
        "one": say(
            "An ace is 1. A jack, queen or king has no number, and takes one card of its rank."
        ),
        "one_or_three": say(
            "An ace is 1. A jack, queen or king has no number, and takes one card of its rank, or "
            "all three."
        ),
    }[rules.face_capture]


def _building(rules: Rules) -> Iterator[Words]:
    yield say(
        "Add your card to table cards, to take them later: 2 on 6 builds 8, if you hold an 8."
    )
    yield say("Anyone with a card of a build's value can take it.")
    if rules.builds_in_sums and rules.sums:
        yield say("A single build can be part of a sum.")
    else:
        yield say("A build is never part of a sum.")
    if rules.raise_with_table:
        yield say(
            "Anyone can raise a single build with a card from their hand, or with table cards, and "
            "then owns it."
        )
    else:
        yield say("Anyone can raise a single build with a card from their hand, and then owns it.")
    if not rules.raise_own:
        yield say("But you may not raise a build of your own.")
    if rules.merge_builds:
        yield say("Single builds can be added together to make a new value.")
    yield say("Several groups of one value make a call, such as 8 on 8. A call cannot be raised.")
    yield say("While you own a build, you must keep a card that takes it.")
    if rules.build_for_partner and rules.partners:
        yield say("You may add to your partner's build without holding its card.")


def _trailing(rules: Rules) -> Iterator[Words]:
    yield say("To trail, lay your card on the table.")
    if rules.must_capture:
        yield say("You may not trail a card that could capture, but you may play another.")
    elif rules.must_match:
        yield say("You may not trail a card that matches a loose card, but you may play another.")
        yield say("A card that could take only a sum may trail.")
    else:
        yield say("You may trail a card even if it could capture.")
    if rules.builds and rules.owner_may_trail:
        yield say("You may trail while you own a build, but not the card that you keep for it.")
    elif rules.builds:
        yield say("You may not trail while you own a build.")


_PRIZES = {
    "cards": say("Most cards"),
    "spades": say("Most spades"),
    "big": say("Big Casino, the 10♦"),
    "little": say("Little Casino, the 2♠"),
    "ace": say("Each ace"),
    "each_spade": say("Each spade"),
    "spade_jack": say("The J♠"),
    "last": say("The last capture"),
    "sweep": say("Each sweep"),
}


def _scoring(rules: Rules, players: int) -> Iterator[Words]:
    points = {item: points_for(rules, item) for item in _PRIZES}
    if rules.target <= rules.points_cards == sum(points.values()) and _is_plain(rules):
        yield say("The biggest pile wins. After a tie, play again.")
        return
    for item, prize in _PRIZES.items():
        if points[item]:
            yield say_count(
                "{prize}: {n} point.", "{prize}: {n} points.", points[item], prize=prize
            )
    if rules.points_cards or rules.points_spades:
        if rules.carry_ties:
            yield say(
                "If nobody has the most, those points are carried: they build up, and go to the "
                "next side that has it."
            )
        else:
            yield say("A tie for the most scores nothing.")
        if rules.majority == "absolute" and rules.sides(players) > 2:
            yield say(
                "The most must also be at least {cards} cards, or {spades} spades.", **MAJORITY
            )
    if rules.points_sweep and rules.sweeps_cancel:
        yield say("Sweeps cancel: every side loses as many as the side with the fewest has.")
    if rules.points_sweep and not rules.last_deal_sweeps:
        yield say("No sweep scores once the stock is empty.")
    if rules.points_sweep and rules.sweep_limit:
        yield say(
            "No sweep scores in a round that begins with anyone on {limit} or more.",
            limit=rules.sweep_limit,
        )
    yield from _ending(rules)


def _is_plain(rules: Rules) -> bool:
    return (
        (rules.majority, rules.tie_break) == ("most", "round")
        and rules.finish != "claim"
        and not rules.lowest_wins
    )


def _ending(rules: Rules) -> Iterator[Words]:
    target = rules.target
    if rules.finish == "claim":
        yield say(
            "The game ends in mid-round as soon as a side is sure of {target} points. Only sure "
            "points are then counted: cards won, {cards} cards for most cards, and {spades} spades "
            "for most spades.",
            target=target,
            **MAJORITY,
        )
        if rules.points_sweep and not rules.sweeps_cancel:
            yield say("A sweep that scores is sure too.")
    if rules.finish in ("count_out", "claim"):
        yield say(
            "At the end of a round, the first to reach {target} wins, counting in this order: "
            "cards, spades, J♠, 10♦, 2♠, A♠, A♣, A♥, A♦, last capture, sweeps. If several get "
            "there together, the highest total wins.",
            target=target,
        )
    elif rules.lowest_wins:
        yield say(
            "Try not to score: when a round ends with anyone on {target} or more, the lowest total "
            "wins.",
            target=target,
        )
    else:
        yield say(
            "When a round ends with anyone on {target} or more, the highest total wins.",
            target=target,
        )
    if rules.finish == "dominican":
        yield say(
            "But a side that begins a round 3 short of {target} scores only most cards; 2 short, "
            "only the 10♦; 1 short, only most spades.",
            target=target,
        )
        yield say(
            "If it scores that, it wins, whatever the others score. If two sides do, cards come "
            "first, then spades, then the 10♦."
        )
    if rules.tie_break == "spades":
        yield say(
            "Of sides that tie for first, the one with most spades in that round wins. If that "
            "ties too, play another round."
        )
    else:
        yield say("After a tie for first, play another round.")
    if rules.finish != "higher":
        yield say("In such a round everything scores, and the highest total wins.")
