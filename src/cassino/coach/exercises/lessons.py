"""The lessons on the rules. Each is there, and says what it does, because of some option."""

from __future__ import annotations

from cassino.coach.exercises.lesson import Lesson, Lessons, Task, with_piles, with_stock
from cassino.rules.cards import DECK, Card, cards_text, parse_cards
from cassino.rules.explain import rule_book
from cassino.rules.options import Rules
from cassino.words import Words, joined, say, say_as, say_count


def lessons(rules: Rules) -> Lessons:
    yield "pair", _warned(rules, _PAIR)
    if rules.sums:
        yield "sum", _sum(rules)
        yield "groups", _warned(rules, _groups(rules))
    if rules.values != "plain":
        yield "high-cards", _high_cards(rules)
    yield "trail", _trail(rules)
    if rules.steal:
        yield "steal", _STEAL
    if rules.lowest_wins:
        yield "losing", _LOSING
    elif rules.points_sweep:
        yield "sweep", _sweep(rules)
        if rules.sweeps_cancel:
            yield "cancel", _CANCEL
    if rules.builds:
        yield from _BUILDING.items()
    if rules.sums:
        yield "scoring", _scoring(rules)
    if rules.finish == "dominican":
        yield "needs", _needs(rules)


def goal(rules: Rules) -> Words:
    if rules.is_for_children:
        return say("The biggest pile wins.")
    if rules.lowest_wins:
        return say("Captured cards score points, and the lowest total wins.")
    return say("Capture cards to score points: a full game is to {target}.", target=rules.target)


def _warned(rules: Rules, lesson: Lesson) -> Lesson:
    if not rules.lowest_wins:
        return lesson
    [task], warning = lesson.tasks, say("In a game you will want to capture little.")
    return lesson._replace(
        tasks=(task._replace(praise=joined([task.praise, warning, goal(rules)])),)
    )


def _sum(rules: Rules) -> Lesson:
    values = [rule_book.values(rules)] if rules.values == "plain" else []  # or else they come next
    task = Task(
        say("A card also takes cards that add up to it. Find two that make 9."),
        "9Cx4H+5S",
        say("That takes nothing. Your 9 can take 4 + 5."),
        joined([say("4 + 5 make 9."), *values]),
    )
    return Lesson(say_as("a lesson", "Sum"), "hands=9C,KD/4D,KS table=4H,5S,QD,7C", (task,))


def _groups(rules: Rules) -> Lesson:
    task = Task(
        say("One card can take several groups at once. Take all that your 8 can."),
        "8Cx2H+3S+5D+6C+8H",
        say("There is more to take: the 8, and 5 + 3, and 6 + 2."),
        say_count(
            "Six cards in one move. Whoever has the most cards scores {n} point.",
            "Six cards in one move. Whoever has the most cards scores {n} points.",
            rules.points_cards,
        ),
    )
    position = "hands=8C,JD/4D,KS table=8H,5D,3S,6C,2H,QS"
    return Lesson(say_as("a lesson", "Several groups"), position, (task,))


def _high_cards(rules: Rules) -> Lesson:
    def task(prompt: Words, answer: str, reply: str) -> Task:
        cards = joined(parse_cards(answer[3:].replace("+", ",")), " + ")
        otherwise = say("Your {card} takes {cards}.", card=Card.parse(answer[:2]), cards=cards)
        return Task(prompt, answer, otherwise, reply=reply)

    courts = say("A jack is 11, a queen 12 and a king 13. Make 12 for your queen.")
    ace = say("From your hand, an ace can take 14. Find cards that make it.")
    hands, tasks = "QC,AH/7S,JS", [task(courts, "QCx5S+7H", "7S"), task(ace, "AHx6C+8D", "JS")]
    if rules.values == "finnish":
        hands = "QC,AH,TD,2S/7S,JS,4C,KS"
        tasks += [
            task(say("From your hand, Big Casino, the 10♦, takes 16."), "TDx7S+9C", "4C"),
            task(say("And Little Casino, the 2♠, takes 15."), "2Sx4C+JS", ""),
        ]
    tasks[-1] = tasks[-1]._replace(praise=rule_book.values(rules), reply="")
    position = f"hands={hands} table=5S,7H,6C,8D,9C"
    return Lesson(say_as("a lesson", "High cards"), position, tuple(tasks))


def _trail(rules: Rules) -> Lesson:
    _, duty, *_ = rule_book.trailing(rules)
    if not rules.points_ace:
        prompt = say("Nothing matches, so you must lay a card on the table: a trail.")
        task = Task(prompt, "AH QC", prompt, duty)
    elif rules.lowest_wins:
        task = Task(
            say(
                "Nothing matches, so you must lay a card on the table: a trail. "
                "An ace is a point against whoever wins it, so get rid of yours."
            ),
            "AH",
            say("Your ace may have to capture later, and come home with you. Trail it now."),
            duty,
        )
    else:
        task = Task(
            say(
                "Nothing matches, so you must lay a card on the table: a trail. "
                "An ace is worth a point, so trail the other card."
            ),
            "QC",
            say("That offers a point to your opponent. Keep the ace and trail the queen."),
            joined([say("Trail what you can best spare."), duty]),
        )
    return Lesson(say_as("a lesson", "Trail"), "hands=AH,QC/4D,KS table=7S,KD,9C", (task,))


def _sweep(rules: Rules) -> Lesson:
    swept = say("A sweep! The broom beside your name marks it.")
    task = Task(
        say("Clearing the whole table is a sweep, and scores a point. Which card does it?"),
        "TCxAC+3D+6S",
        say("That leaves cards on the table. Add them all up: 6 + 3 + 1."),
        joined([swept, *rule_book.sweep_limits(rules)]),
    )
    position = with_stock("hands=6H,TC/4D,KS table=6S,3D,AC")
    return Lesson(say_as("a lesson", "Sweep"), position, (task,))


def _scoring(rules: Rules) -> Lesson:
    """The last move of a close round: everything that is not in play is in the piles."""
    rest = [card for card in DECK if str(card) not in ("TC", "TD", "4H", "6C", "9S", "KH")]
    rest.sort(key=lambda card: (card.suit != "S", card))
    piles = f"{cards_text(rest[::2])}/{cards_text(rest[1::2])}"
    task = Task(
        joined([*rule_book.prizes(rules), say("Take all that your 10 can.")]),
        "TCx4H+6C+TD",
        say("Your 10 can take two groups: Big Casino, and 6 + 4."),
        joined([say("The last to capture also gets the leftovers."), goal(rules)]),
    )
    position = f"hands=TC/ table=TD,4H,6C,9S,KH piles={piles} dealer=0 last=1"
    return Lesson(say_as("a lesson", "Scoring"), position, (task,))


def _needs(rules: Rules) -> Lesson:
    task = Task(
        say(
            "Near the end, a side needs one thing. On {three} it is most cards, on {two} the 10♦, "
            "and on {one} most spades. You are on {two}.",
            three=rules.target - 3,
            two=rules.target - 2,
            one=rules.target - 1,
        ),
        "TCxTD",
        say("Nothing but the 10♦ can score for you. Take it before they do."),
        say("You have what you need, so the game is yours, whatever they score."),
        "8SxAS+7D 8H TH",
        {"8HxAS+7D THxTD": say("That ace scores nothing for you, and they take the 10♦.")},
    )
    position = f"hands=8H,TC/8S,TH table=TD,AS,7D,KH totals={rules.target - 2}/17 last=1"
    return Lesson(say_as("a lesson", "What a side needs"), with_piles(position, 20, 5), (task,))


_PAIR = Lesson(
    say_as("a lesson", "Pair"),
    "hands=7H,QC/4D,KS table=7S,JD,2C",
    (
        Task(
            say(
                "You capture cards by matching them. Choose your 7, then the 7 on the table, and "
                "take it."
            ),
            "7Hx7S",
            say("That takes nothing. Your 7 matches the 7 on the table."),
            say("Both 7s go to your pile. That is a capture."),
        ),
    ),
)

_CANCEL = Lesson(
    say_as("a lesson", "Cancelling a sweep"),
    with_stock("hands=5H,9C/4D,KS table=5S,4C piles=/8C,8H sweeps=0/1"),
    (
        Task(
            say("They have made a sweep, but sweeps cancel. Answer it with one of your own."),
            "9Cx4C+5S",
            say("That leaves cards on the table. Add them up: 5 + 4."),
            say("One sweep each, so neither scores. Only those that are left over count."),
        ),
    ),
)

_STEAL = Lesson(
    say_as("a lesson", "Steal"),
    "hands=5H,KC/4D,9S table=5S,JD piles=2C,2D/8C,8H,3C,3S,KS,KD",
    (
        Task(
            say("Piles lie face up. Match the top card of theirs, and all of it is yours."),
            "KCxKD",
            say("There is more to win. Your king matches the king on their pile."),
            say("Now your king is on top, and another king could steal it back."),
        ),
    ),
)

_LOSING = Lesson(
    say_as("a lesson", "Losing points"),
    "hands=9C,KD/6S,QS table=AH,8D,3C",
    (
        Task(
            say("Points count against you. A card that can capture must, so which do you play?"),
            "KD",
            say("That captures. Find the card that takes nothing."),
            say("Your king took nothing, and their queen had to take the ace."),
            "QSxAH+3C+8D",
            {"9CxAH+8D": say("That wins an ace, which is a point against you.")},
        ),
    ),
)

_BUILDING = {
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
                say("That does not win all three. Choose a 5 and the table's 5, then Call 5s."),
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
}
