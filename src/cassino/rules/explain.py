"""The rules in force, and a round's count, in plain words."""

from __future__ import annotations

from cassino.rules.options import Rules
from cassino.rules.scoring import SWEEPS_STOP_AT, Line
from cassino.rules.text import counted, listing


def explain(rules: Rules, players: int = 2) -> dict[str, list[str]]:
    """Sentences under headings. Each follows the options, so none describes a rule not in force."""
    sections = {
        "The deal": _deal(rules, players),
        "Capturing": _capturing(rules),
        "Building": _building(rules) if rules.builds else [],
        "Trailing": _trailing(rules),
        "Scoring": _scoring(rules, players),
    }
    return {heading: sentences for heading, sentences in sections.items() if sentences}


def _deal(rules: Rules, players: int) -> list[str]:
    ways = "capture, build or trail" if rules.builds else "capture or trail"
    return [
        "Everyone gets four cards, and four go face up on the table.",
        *["Players who sit opposite are partners."] * (rules.sides(players) < players),
        f"On your turn, play one card: {ways}.",
        "After each move, draw a card while the stock lasts."
        if rules.draw
        else "When all hands are empty, everyone gets four more, until the deck runs out.",
        "At the end, whoever captured last takes what is left on the table.",
    ]


def _capturing(rules: Rules) -> list[str]:
    faces = {
        "all": "every card of its rank",
        "one": "one card of its rank",
        "one_or_three": "one card of its rank, or all three",
    }
    values = {
        "plain": "An ace is 1. A jack, queen or king has no number, and takes "
        f"{faces[rules.face_capture]}.",
        "royal": "A jack is 11, a queen 12, a king 13, and an ace 1 or 14.",
        "finnish": "A jack is 11, a queen 12 and a king 13. From your hand an ace is 14, 2♠ is 15 "
        "and 10♦ is 16; on the table they are 1, 2 and 10.",
    }
    sums = "It also takes cards that add up to it, and several such groups at once: 8 takes 5 + 3."
    steal = "Piles lie face up. Match the top card of an opponent's pile to steal all of it."
    return [
        "A card takes table cards that match it: 8 takes 8.",
        *[sums] * rules.sums,
        *[values[rules.values]] * (rules.sums or rules.builds or rules.face_capture != "all"),
        "You may leave behind some of what your card could take."
        if rules.partial_captures
        else "Your card must take all that it can.",
        *[steal] * rules.steal,
        *["Clearing the table is a sweep."] * bool(rules.points_sweep),
    ]


def _building(rules: Rules) -> list[str]:
    helpers = "a card from their hand" + ", or with table cards" * rules.raise_with_table
    partner = "You may add to your partner's build without holding its card."
    return [
        "Add your card to table cards, to take them later: 2 on 6 builds 8, if you hold an 8.",
        "Anyone with a card of a build's value can take it.",
        "A single build can be part of a sum."
        if rules.builds_in_sums and rules.sums
        else "A build is never part of a sum.",
        f"Anyone can raise a single build with {helpers}, and then owns it.",
        *["Single builds can be added together to make a new value."] * rules.merge_builds,
        "Several groups of one value make a call, such as 8 on 8. A call cannot be raised.",
        "While you own a build, you must keep a card that takes it.",
        *[partner] * (rules.build_for_partner and rules.partners),
    ]


def _trailing(rules: Rules) -> list[str]:
    return [
        "To trail, lay your card on the table.",
        "You may not trail a card that could capture, but you may play another."
        if rules.must_capture
        else "You may trail a card even if it could capture.",
        *["You may not trail while you own a build."] * rules.builds,
    ]


def _scoring(rules: Rules, players: int) -> list[str]:
    prizes = {
        "Most cards": rules.points_cards,
        "Most spades": rules.points_spades,
        "Big Casino, the 10♦": rules.points_big,
        "Little Casino, the 2♠": rules.points_little,
        "Each ace": rules.points_ace,
        "Each spade": rules.points_each_spade,
        "The J♠": rules.points_spade_jack,
        "The last capture": rules.points_last,
        "Each sweep": rules.points_sweep,
    }
    if rules.target <= rules.points_cards == sum(prizes.values()) and rules.majority == "most":
        return ["The biggest pile wins. After a tie, play again."]
    lines = [f"{prize}: {counted(points, 'point')}." for prize, points in prizes.items() if points]
    if rules.points_cards or rules.points_spades:
        lines.append("A tie for the most scores nothing.")
        if rules.majority == "absolute" and rules.sides(players) > 2:
            lines.append("The most must also be at least 27 cards, or 7 spades.")
    if rules.points_sweep and rules.sweeps_cancel:
        lines.append("If every side has swept, those sweeps cancel.")
    if rules.points_sweep and not rules.late_sweeps:
        lines.append(
            "No sweep scores once the stock is empty, "
            f"or in a round that begins with anyone on {SWEEPS_STOP_AT} or more."
        )
    target = counted(rules.target, "point")
    if rules.finish == "count_out":
        order = "cards, spades, J♠, 10♦, 2♠, A♠, A♣, A♥, A♦, last capture, sweeps"
        return [*lines, f"The first to {target} wins, counting in this order: {order}."]
    return [*lines, f"When a round ends with anyone on {target} or more, the highest total wins."]


def note_on(rules: Rules, line: Line) -> str:
    """Why a line of the count scored less than it seems to deserve, if it did."""
    if line.item in ("cards", "spades") and not any(line.points):
        most = max(line.counts)
        if line.counts.count(most) > 1:
            return f"Tied on {most}, so nobody scores."
        return f"It takes {27 if line.item == 'cards' else 7}, so nobody scores."
    if line.item == "sweep" and sum(line.points) < rules.points_sweep * sum(line.counts):
        if rules.sweeps_cancel and min(line.counts) and (rules.late_sweeps or any(line.points)):
            return f"Every side swept, which cancels {counted(min(line.counts), 'sweep')} each."
        causes = ["every side's sweeps cancel"] * (rules.sweeps_cancel and min(line.counts) > 0)
        causes.append(f"sweeps stop scoring once a side has {SWEEPS_STOP_AT}")
        return f"No points, since {listing(causes)}."
    return ""
