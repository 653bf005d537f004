"""The ideas of the game, each told when a player's own turn first shows it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cassino.coach.outlook import CROWDED, Outlook, Sight
from cassino.coach.wording import prize_name
from cassino.rules import build, capture, finish, scoring, trail
from cassino.rules.errors import IllegalMove
from cassino.rules.moves import Move
from cassino.rules.queries.largest import best_capture
from cassino.rules.view import View
from cassino.words import Words, all_of, say, say_count

_NEAR = 5  # points from the target


class Idea(NamedTuple):
    name: str  # a lesson's
    words: Words


def ideas(view: View) -> list[Idea]:
    """Those that bear on this turn, the most pressing first. Each is true under any rules."""
    sight = Sight(view)
    if view.rules.lowest_wins or len(view.loose) > CROWDED:
        return []
    return [*_on_builds(sight), *_on_moves(sight), *_on_the_count(sight)]


def _on_builds(sight: Sight) -> Iterator[Idea]:
    highest = max(max(values, default=0) for values in sight.rules.hand_values)
    is_free = not (sight.rules.one_build and sight.spot.owned)
    for each in sight.view.builds:
        if each.owner == sight.spot.seat and not trail.owner_may(sight.spot):
            words = say(
                "You own the {value}-build. Until it is gone, you must capture or build on every "
                "turn: you may not trail.",
                value=each.value,
            )
            yield Idea("duty", words)
        elif each.owner in sight.rivals and each.is_single and each.value < highest and is_free:
            words = say(
                "They have built {value}. Anyone with a card of that value may take it. Anyone "
                "may raise it too, if they hold a card for the new value.",
                value=each.value,
            )
            yield Idea("raise", words)


def _on_moves(sight: Sight) -> Iterator[Idea]:
    view, spot = sight.view, sight.spot
    best = (best_capture(spot, card, sight.worth) for card in view.hand)
    captures = [Outlook(sight, move) for move in best if move]
    if sweep := next((each for each in captures if each.sweeps), None):
        words = say(
            "Clearing the table is a sweep, and scores. Your {card} can do it now.",
            card=sweep.move.card,
        )
        yield Idea("sweep", words)
    for each in captures if spot.open_piles else ():
        if stolen := spot.sort_out(each.move.cards).tops:
            words = say(
                "Once a card takes something from the table, it can steal from the top of an "
                "opponent's pile. Your {card} can steal {stolen} now.",
                card=each.move.card,
                stolen=all_of(stolen),
            )
            yield Idea("steal-tops", words)
            break
    scores_for_all = not any(finish.needs(view.rules, view.totals))
    if scores_for_all and (prizes := list(filter(sight.is_prize, view.loose))):
        card = max(prizes, key=sight.rules.card_points)
        words = say_count(
            "{prize} is on the table. It scores {n} point for whoever wins it.",
            "{prize} is on the table. It scores {n} points for whoever wins it.",
            sight.rules.card_points(card),
            prize=prize_name(card),
        )
        yield Idea("scoring", words)
    for each in captures:
        ranks = {card.rank for card in spot.sort_out(each.move.cards).loose}
        is_sum = each.move not in capture.whole_table(spot, each.move.card)
        if is_sum and len(ranks - {each.move.card.rank}) > 1:
            words = say(
                "A card takes cards that add up to its value. Your {card} can do that now.",
                card=each.move.card,
            )
            yield Idea("sum", words)
            break
    if any(next(iter(build.moves(spot, card)), None) for card in view.hand):
        words = say(
            "You can build now: put a card from your hand with cards on the table, to take them "
            "all on a later turn. That saves a card that you might have had to trail."
        )
        yield Idea("when-to-build", words)
    if not captures:
        yield from _on_trails(sight)


def _on_trails(sight: Sight) -> Iterator[Idea]:
    trails = [Outlook(sight, m) for m in map(Move, sight.view.hand) if _is_legal(sight.view, m)]
    risky = [each.move.card for each in trails if each.sweepers()]
    if 0 < len(risky) < len(trails):
        words = say(
            "If you trail {card}, one card could clear the table, for a sweep. Another trail "
            "would not allow that.",
            card=risky[0],
        )
        yield Idea("stop-sweeps", words)
    if len(trails) > 1:
        words = say(
            "You have nothing to take. Before you trail a card, think what could then be taken "
            "with it, and keep back the cards that score."
        )
        yield Idea("safe-trails", words)


def _is_legal(view: View, move: Move) -> bool:
    try:
        view.check(move)
    except IllegalMove:
        return False
    return True


def _on_the_count(sight: Sight) -> Iterator[Idea]:
    view, rules = sight.view, sight.rules
    if not view.stock_size and len(view.hand) > 1:
        words = say(
            "The stock is empty. Whoever captures last wins all that is left on the table, so a "
            "capture may be worth keeping for the end."
        )
        yield Idea("last-capture", words)
        if view.dealer == view.seat and not rules.draw:
            words = say(
                "You dealt, so you play the round's last card. Take first what they could take, "
                "and keep a sure capture for that card."
            )
            yield Idea("dealer", words)
    hauls = scoring.hauls_of(rules, view.piles, view.sweeps, None)
    enough = scoring.majority(rules)["spades"]
    short = enough - max(haul.spades for haul in hauls)
    is_race = rules.points_spades and enough == 7 and not rules.steal
    if is_race and not sight.need and 0 < short <= 2:
        words = say(
            "Seven spades make sure of most spades. Yours so far: {ours}. Still to be won: {left}.",
            ours=hauls[sight.side].spades,
            left=scoring.in_the_deck(rules, view.players)["spades"]
            - sum(haul.spades for haul in hauls),
        )
        yield Idea("spades", words)
    piled = [card.rank for pile in view.piles for card in pile]
    last = next((card for card in view.hand if piled.count(card.rank) == 3), None)
    if last is not None and not rules.has_stealing:
        words = say(
            "Your {card} is the last of its rank: the other three have gone. The tracker, in the "
            "menu, counts for you.",
            card=last,
        )
        yield Idea("counting", words)
    if 0 < rules.target - max(view.totals) <= _NEAR and any(view.totals):
        words = say(
            "This round may end the game, which is to {target}. A point that is sure can now "
            "matter more than a larger lead.",
            target=rules.target,
        )
        yield Idea("to-the-score", words)
