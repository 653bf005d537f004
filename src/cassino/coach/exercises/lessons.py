"""The lessons on the rules, which those on strategy follow."""

from __future__ import annotations

from cassino.coach.exercises.lesson import Lesson, Task
from cassino.coach.exercises.strategy import STRATEGY
from cassino.rules.cards import DECK, cards_text
from cassino.words import say, say_as


def _scoring_position() -> str:
    """The last move of a close round: everything that is not in play is in the piles."""
    rest = [card for card in DECK if str(card) not in ("TC", "TD", "4H", "6C", "9S", "KH")]
    rest.sort(key=lambda card: (card.suit != "S", card))
    piles = f"{cards_text(rest[::2])}/{cards_text(rest[1::2])}"
    return f"hands=TC/ table=TD,4H,6C,9S,KH piles={piles} dealer=0 last=1"


RULES = {
    "pair": Lesson(
        say_as("a lesson", "Pair"),
        "hands=7H,QC/4D,KS table=7S,JD,2C",
        (
            Task(
                say(
                    "You win cards by matching them. Choose your 7, then the 7 on the table, and "
                    "take it."
                ),
                "7Hx7S",
                say("That wins nothing. Your 7 matches the 7 on the table."),
                say("Both 7s go to your pile. That is a capture."),
            ),
        ),
    ),
    "sum": Lesson(
        say_as("a lesson", "Sum"),
        "hands=9C,KD/4D,KS table=4H,5S,QD,7C",
        (
            Task(
                say("A card also takes cards that add up to it. Find two that make 9."),
                "9Cx4H+5S",
                say("That wins nothing. Your 9 can take 4 + 5."),
                say(
                    "4 + 5 make 9. Aces count 1; jacks, queens and kings have no number and only "
                    "pair."
                ),
            ),
        ),
    ),
    "groups": Lesson(
        say_as("a lesson", "Several groups"),
        "hands=8C,JD/4D,KS table=8H,5D,3S,6C,2H,QS",
        (
            Task(
                say("One card can take several groups at once. Take all that your 8 can."),
                "8Cx2H+3S+5D+6C+8H",
                say("There is more to take: the 8, and 5 + 3, and 6 + 2."),
                say("Six cards in one move. Whoever has the most cards scores 3 points."),
            ),
        ),
    ),
    "trail": Lesson(
        say_as("a lesson", "Trail"),
        "hands=AH,QC/4D,KS table=7S,JD,9C",
        (
            Task(
                say(
                    "Nothing matches, so you must lay a card on the table: a trail. "
                    "An ace is worth a point, so trail the other card."
                ),
                "QC",
                say("That offers a point to your opponent. Keep the ace and trail the queen."),
                say("Trail what you can best spare."),
            ),
        ),
    ),
    "sweep": Lesson(
        say_as("a lesson", "Sweep"),
        "hands=6H,TC/4D,KS table=6S,3D,AC",
        (
            Task(
                say("Clearing the whole table is a sweep, and scores a point. Which card does it?"),
                "TCxAC+3D+6S",
                say("That leaves cards on the table. Add them all up: 6 + 3 + 1."),
                say("A sweep! The broom beside your name marks it."),
            ),
        ),
    ),
    "build": Lesson(
        say_as("a lesson", "Build"),
        "hands=2H,8C/QD,KS table=6S,JD",
        (
            Task(
                say(
                    "You can prepare a capture. Put your 2 on the 6 to build 8, since you hold an "
                    "8."
                ),
                "2H+6S=8",
                say("That is a trail. Choose the 2 and the 6 together, then Build 8."),
                reply="QD",
            ),
            Task(
                say("Your opponent had no 8, so the build is still there. Take it."),
                "8Cx2H+6S",
                say("Take the build with your 8."),
                say(
                    "In a build, the 6 was safe from any 6 of theirs, and your 2 came back with it."
                ),
            ),
        ),
    ),
    "raise": Lesson(
        say_as("a lesson", "Raise"),
        "hands=2C,9H/7S,KS table=QD,[7@1:3C,4D]",
        (
            Task(
                say(
                    "Your opponent has built 7. Add your 2 to raise it to 9, and it becomes yours."
                ),
                "2C+3C+4D=9",
                say("Then they would take it with their 7. Choose your 2 and the build."),
                reply="7S",
            ),
            Task(
                say("Their 7 is no use now. Take the build."),
                "9Hx2C+3C+4D",
                say("Take the build with your 9."),
                say("Any single build can be raised, so yours are never quite safe either."),
            ),
        ),
    ),
    "call": Lesson(
        say_as("a lesson", "Call"),
        "hands=5C,5H/3D,8S table=5S,KD",
        (
            Task(
                say("You hold two 5s. Put one on the table's 5 and call 5s, to win all three."),
                "5C+5S=5 5H+5S=5",
                say("That wins only two of the three 5s. Choose the same cards, then Call 5s."),
                reply="3D",
            ),
            Task(
                say("A call cannot be raised, so their 3 could not make it 8. Take it."),
                "5Cx5H+5S 5Hx5C+5S",
                say("Take the call with your other 5."),
                say("A call keeps its value. Only another 5 could have taken it from you."),
            ),
        ),
    ),
    "duty": Lesson(
        say_as("a lesson", "The owner's duty"),
        "hands=4H,8C,KD/2D,QS,JH table=4S,9D,[8@0:3D,5C]",
        (
            Task(
                say(
                    "You own the 8-build, so you may not trail, and you must keep your 8 until you "
                    "take "
                    "it. You may still capture something else first. Do that."
                ),
                "4Hx4S",
                say("That is allowed, but here make another move first: your 4 takes the 4."),
                reply="QS",
            ),
            Task(
                say("Try to trail the king, and see why you cannot. Then make the only move left."),
                "8Cx3D+5C",
                say("Take the build with your 8."),
                say("An owner must capture or build on every turn, until the build is gone."),
            ),
        ),
    ),
    "scoring": Lesson(
        say_as("a lesson", "Scoring"),
        _scoring_position(),
        (
            Task(
                say(
                    "The most cards score 3 points, and Big Casino, the 10♦, scores 2. One point "
                    "each goes "
                    "to the most spades, Little Casino (2♠), an ace and a sweep. Take all you can."
                ),
                "TCx4H+6C+TD",
                say("Your 10 can take two groups: Big Casino, and 6 + 4."),
                say(
                    "The last to capture also gets the leftovers. The first to 21 points wins the "
                    "game."
                ),
            ),
        ),
    ),
}
LESSONS = RULES | STRATEGY
