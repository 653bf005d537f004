"""The rule sets and the options, as a player would be offered them."""

from __future__ import annotations

from typing import NamedTuple

RULE_SETS = {
    "standard": (
        "Standard",
        "Capture, build and sweep. A card that can capture may not be trailed.",
    ),
    "american": (
        "American",
        "Face cards pair one at a time, any card may trail, sweeps score nothing.",
    ),
    "royal": ("Royal", "Jack 11, queen 12, king 13, ace 1 or 14. Sweeps score nothing."),
    "spade": ("Spade", "Every spade scores, and the J♠ scores double. Game to 61."),
    "draw": ("Draw", "Draw a card after each move, so your hand stays at four."),
    "swedish": ("Swedish", "Royal values with no building. The last capture scores. Game to 16."),
    "finnish": ("Finnish", "No building. From the hand, ace 14, 2♠ 15, 10♦ 16. Game to 16."),
    "bundles": (
        "Stealing Bundles",
        "For children: match cards and steal piles. The biggest pile wins.",
    ),
}


class Wording(NamedTuple):
    label: str
    example: str


OPTION_WORDS = {
    "values": Wording("Card values", "With royal values, a queen takes 7 + 5."),
    "face_capture": Wording(
        "A face card with no number takes", "Your queen meets two queens on the table."
    ),
    "majority": Wording("“Most” means", "With three players, 20 cards can be the most."),
    "finish": Wording(
        "If several reach the target", "Both sides are on 20 when the round is counted."
    ),
    "target": Wording("Points to win", "11 is the short game."),
    "sums": Wording("Cards add up", "An 8 takes 5 + 3."),
    "builds": Wording("Building", "Put a 2 on a 6, to take both later with your 8."),
    "merge_builds": Wording(
        "Builds can be added together", "A 5-build and a 4-build become nines."
    ),
    "partial_captures": Wording(
        "A capture may leave cards behind", "An 8 takes 5 + 3 and leaves an 8."
    ),
    "must_capture": Wording(
        "A card that can capture may not trail", "You cannot lay an 8 beside an 8."
    ),
    "partners": Wording("Four play as partners", "Those who sit opposite score together."),
    "late_sweeps": Wording(
        "Late sweeps score", "Off: none in the last deal, or once anyone has 10 points."
    ),
    "raise_with_table": Wording(
        "Table cards can raise a build", "A 5-build, a loose 2 and your 3 make 10."
    ),
    "builds_in_sums": Wording("Builds count in sums", "A 9 takes a 7-build and a loose 2."),
    "build_for_partner": Wording(
        "Add to a partner's build", "Add 5 + 3 to their eights with no 8 of your own."
    ),
    "draw": Wording("Draw after each move", "There are no further deals."),
    "steal": Wording("Piles can be stolen", "Your 7 takes a pile that has a 7 on top."),
    "sweeps_cancel": Wording("Sweeps cancel", "Three sweeps against two score one."),
    "points_cards": Wording("Points for most cards", "27 cards against 25."),
    "points_spades": Wording("Points for most spades", "7 spades against 6."),
    "points_big": Wording("Points for Big Casino", "The 10♦."),
    "points_little": Wording("Points for Little Casino", "The 2♠."),
    "points_ace": Wording("Points for each ace", "At 1, four aces score 4."),
    "points_sweep": Wording("Points for each sweep", "A capture that clears the table."),
    "points_each_spade": Wording("Points for each spade", "At 1, eight spades score 8."),
    "points_spade_jack": Wording("Points for the J♠", "Besides what it scores as a spade."),
    "points_last": Wording("Points for the last capture", "It goes with the leftovers."),
}

CHOICE_WORDS = {
    "plain": "Face cards have no number",
    "royal": "J 11, Q 12, K 13, ace 1 or 14",
    "finnish": "Finnish: ace 14, 2♠ 15, 10♦ 16",
    "all": "All of its rank",
    "one": "Just one",
    "one_or_three": "One, or all three",
    "most": "More than anyone else",
    "absolute": "27 cards, or 7 spades",
    "higher": "The higher total wins",
    "count_out": "The first to count out wins",
}
