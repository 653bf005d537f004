"""The rule sets and the options, as a player would be offered them."""

from __future__ import annotations

from typing import NamedTuple

from cassino.words import Words, say, say_as

RULE_SETS = {
    "standard": (
        say("Standard"),
        say("Capture, build and sweep. A card that can capture may not be trailed."),
    ),
    "american": (
        say("American"),
        say("Face cards pair one at a time, any card may trail, sweeps score nothing."),
    ),
    "royal": (say("Royal"), say("Jack 11, queen 12, king 13, ace 1 or 14. Sweeps score nothing.")),
    "spade": (
        say_as("a rule set", "Spade"),
        say("Every spade scores, and the J♠ scores double. Game to 61."),
    ),
    "draw": (
        say_as("a rule set", "Draw"),
        say("Draw a card after each move, so your hand stays at four."),
    ),
    "swedish": (
        say("Swedish"),
        say("Royal values with no building. The last capture scores. Game to 16."),
    ),
    "finnish": (
        say("Finnish"),
        say("No building. From the hand, ace 14, 2♠ 15, 10♦ 16. Game to 16."),
    ),
    "bundles": (
        say("Stealing Bundles"),
        say("For children: match cards and steal piles. The biggest pile wins."),
    ),
}


class Wording(NamedTuple):
    label: Words
    example: Words


OPTION_WORDS = {
    "values": Wording(say("Card values"), say("With royal values, a queen takes 7 + 5.")),
    "face_capture": Wording(
        say("A face card with no number takes"), say("Your queen meets two queens on the table.")
    ),
    "majority": Wording(say("“Most” means"), say("With three players, 20 cards can be the most.")),
    "finish": Wording(
        say("If several reach the target"), say("Both sides are on 20 when the round is counted.")
    ),
    "target": Wording(say("Points to win"), say("11 is the short game.")),
    "sums": Wording(say("Cards add up"), say("An 8 takes 5 + 3.")),
    "builds": Wording(say("Building"), say("Put a 2 on a 6, to take both later with your 8.")),
    "merge_builds": Wording(
        say("Builds can be added together"), say("A 5-build and a 4-build become nines.")
    ),
    "partial_captures": Wording(
        say("A capture may leave cards behind"), say("An 8 takes 5 + 3 and leaves an 8.")
    ),
    "must_capture": Wording(
        say("A card that can capture may not trail"), say("You cannot lay an 8 beside an 8.")
    ),
    "partners": Wording(
        say("Four play as partners"), say("Those who sit opposite score together.")
    ),
    "late_sweeps": Wording(
        say("Late sweeps score"), say("Off: none in the last deal, or once anyone has 10 points.")
    ),
    "raise_with_table": Wording(
        say("Table cards can raise a build"), say("A 5-build, a loose 2 and your 3 make 10.")
    ),
    "builds_in_sums": Wording(
        say("Builds count in sums"), say("A 9 takes a 7-build and a loose 2.")
    ),
    "build_for_partner": Wording(
        say("Add to a partner's build"), say("Add 5 + 3 to their eights with no 8 of your own.")
    ),
    "draw": Wording(say("Draw after each move"), say("There are no further deals.")),
    "steal": Wording(say("Piles can be stolen"), say("Your 7 takes a pile that has a 7 on top.")),
    "sweeps_cancel": Wording(say("Sweeps cancel"), say("Three sweeps against two score one.")),
    "points_cards": Wording(say("Points for most cards"), say("27 cards against 25.")),
    "points_spades": Wording(say("Points for most spades"), say("7 spades against 6.")),
    "points_big": Wording(say("Points for Big Casino"), say("The 10♦.")),
    "points_little": Wording(say("Points for Little Casino"), say("The 2♠.")),
    "points_ace": Wording(say("Points for each ace"), say("At 1, four aces score 4.")),
    "points_sweep": Wording(say("Points for each sweep"), say("A capture that clears the table.")),
    "points_each_spade": Wording(say("Points for each spade"), say("At 1, eight spades score 8.")),
    "points_spade_jack": Wording(
        say("Points for the J♠"), say("Besides what it scores as a spade.")
    ),
    "points_last": Wording(say("Points for the last capture"), say("It goes with the leftovers.")),
}

CHOICE_WORDS = {
    "plain": say("Face cards have no number"),
    "royal": say("J 11, Q 12, K 13, ace 1 or 14"),
    "finnish": say("Finnish: ace 14, 2♠ 15, 10♦ 16"),
    "all": say("All of its rank"),
    "one": say("Just one"),
    "one_or_three": say("One, or all three"),
    "most": say("More than anyone else"),
    "absolute": say("27 cards, or 7 spades"),
    "higher": say("The higher total wins"),
    "count_out": say("The first to count out wins"),
}
