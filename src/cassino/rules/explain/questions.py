"""Which Cassino do you play? Each answer settles some options, and the nearest set follows."""

from __future__ import annotations

from typing import Any, NamedTuple

from cassino.words import Words, say


class Question(NamedTuple):
    text: Words
    hand: str  # the cards to show with it
    table: str
    answers: list[tuple[Words, dict[str, Any]]]  # a later question's overrule an earlier one's


QUESTIONS = (
    Question(
        say("Can your queen take 7 + 5?"),
        "QH",
        "7C 5D",
        [
            (say("No, a queen takes only queens"), {"values": "plain"}),
            (say("Yes, a queen is 12"), {"values": "royal"}),
            (say("Yes, and from the hand an ace is 14, 2♠ 15 and 10♦ 16"), {"values": "finnish"}),
        ],
    ),
    Question(
        say("Can you put your 2 on the 6, to take both later with your 8?"),
        "2H 8C",
        "6S",
        [
            (say("Yes, we build"), {"builds": True}),
            (say("No, we never build"), {"builds": False}),
        ],
    ),
    Question(
        say("Can you lay your 8 on the table, and take nothing?"),
        "8C",
        "8D 5H 3S",
        [
            (
                say("No, not if it can take something"),
                {"must_capture": True, "must_match": False},
            ),
            (say("Yes, always"), {"must_capture": False, "must_match": False}),
            (
                say("Not beside another 8, but beside 5 + 3 I could"),
                {"must_capture": False, "must_match": True},
            ),
        ],
    ),
    Question(
        say("What do cards and spades score?"),
        "",
        "4S 7S JS KS",
        [
            (say("Most cards 3, most spades 1"), {"points_cards": 3, "points_spades": 1}),
            (
                say("Most cards 1, most spades 2"),
                {"points_cards": 1, "points_spades": 2, "finish": "higher"},
            ),
            (
                say("Every spade scores"),
                {"points_each_spade": 1, "points_spades": 0, "finish": "higher"},
            ),
        ],
    ),
    Question(
        say("Is anything else different?"),
        "",
        "AS 2S TD",
        [
            (say("No, nothing else"), {"draw": False, "lowest_wins": False}),
            (say("We draw a card after every move"), {"draw": True, "lowest_wins": False}),
            (
                say("We try not to score"),
                {
                    "lowest_wins": True,
                    "must_capture": True,
                    "finish": "higher",
                    "tie_break": "round",
                },
            ),
        ],
    ),
)
