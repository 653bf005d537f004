"""Why a move is good or bad, from facts that can be checked against the position."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from cassino.coach import odds
from cassino.rules import grouping
from cassino.rules.cards import BIG_CASINO, DECK, LITTLE_CASINO, Card, rank_text
from cassino.rules.largest import best_capture, gain
from cassino.rules.moves import Move
from cassino.rules.options import Rules
from cassino.rules.round import Round
from cassino.rules.spot import Spot
from cassino.rules.text import counted, listing
from cassino.rules.view import View, spot_of

_NUMBERS = ("no", "one", "two", "three", "four")
_CROWDED = 14  # above this many loose cards, nearly any card takes something


class Reasons:
    """Reasons for the moves of one view."""

    def __init__(self, view: View) -> None:
        self._view, self._spot = view, spot_of(view)
        self._world = view.sample(Random(0))  # only what is public in it is ever read
        self._chances: dict[tuple[object, ...], Fraction] = {}
        sides = view.rules.sides(view.players)
        order = ((self._spot.seat + step) % view.players for step in range(1, view.players))
        self._rivals = [seat for seat in order if seat % sides != self._spot.seat % sides]

    def for_move(self, move: Move) -> str:
        return " ".join(self.facts(move))

    def facts(self, move: Move) -> list[str]:
        after = self._world.play(move)
        facts = [*self._gains(move, after), *self._sets_up(move, after), *self._build_risk(move)]
        return [*facts, *self._leaves(move, after)] or [f"Trails {move.card.pretty}."]

    def _gains(self, move: Move, after: Round) -> Iterator[str]:
        assert after.step is not None
        rules, tops = self._view.rules, self._spot.tops
        if move.kind == "capture":
            won = [move.card, *(c for card in move.cards for c in tops.get(card, (card,)))]
            spades = sum(card.suit == "S" for card in won)
            haul = listing(_prizes(rules, won)) or counted(len(won), "card")
            if (
                spades
                and not _prizes(rules, won)
                and (rules.points_spades or rules.points_each_spade)
            ):
                haul += f", with {counted(spades, 'spade')}"
            verb = "Steals a pile and takes" if tops.keys() & move.cards else "Takes"
            yield f"{verb} {haul}{' and sweeps' * (after.step.swept and rules.points_sweep > 0)}."
        elif move.kind == "build":
            prizes = _prizes(rules, [move.card, *move.cards])
            verb = grouping.verb(self._spot, move).capitalize()
            yield f"{verb}, to win {listing(prizes) or counted(len(move.cards) + 2, 'card')}."
        elif prizes := _prizes(rules, [move.card]):
            yield f"Puts {prizes[0]} on the table."
        elif move.card.suit == "S" and (rules.points_spades or rules.points_each_spade):
            yield "Puts a spade on the table."
        if after.step.leftovers:
            verb = "Gives up" if after.last in self._rivals else "Wins"
            yield f"{verb} {counted(len(after.step.leftovers), 'leftover')}."

    def _sets_up(self, move: Move, after: Round) -> Iterator[str]:
        """The best capture of a trailed card that the rest of the hand could make next."""
        rules, kept = self._view.rules, tuple(card for card in self._view.hand if card != move.card)
        if move.kind != "trail" or len(after.loose) > _CROWDED:
            return
        spot = Spot(rules, self._spot.seat, kept, after.loose, (), ())
        captures = (best_capture(spot, card, rules.card_worth) for card in kept)
        if found := [each for each in captures if each and move.card in each.cards]:
            best = max(found, key=lambda each: gain(spot, each, rules.card_worth))
            yield f"Next, your {grouping.describe(spot, best).replace(' takes ', ' could take ')}."

    def _build_risk(self, move: Move) -> Iterator[str]:
        if move.value is None:
            return
        view = self._view
        takers = [card for card in DECK if move.value in view.rules.hand_values[card]]
        if chance := self._chance(takers):
            risk = _risk(chance, f"hold {_one_of(view.rules, takers)}")
            yield f"{risk[0].upper()}{risk[1:]}."
            return
        gone = [card for card in takers if card not in view.hand]
        if not gone or any(card in view.unseen for card in gone):
            cause = f"they cannot hold {_one_of(view.rules, takers)}"
        else:
            name = rank_text(takers[0].rank)
            others = f"{_NUMBERS[len(gone)]} {name}s are" if len(gone) > 1 else f"{name} is"
            cause = f"the other {others} gone"
        single = sum(card.rank for card in (move.card, *move.cards)) == move.value
        yield f"Safe{' from a match' * single}: {cause}."

    def _leaves(self, move: Move, after: Round) -> Iterator[str]:
        """The most dangerous thing left for the opponents: its worth times its chance.

        What the played card adds comes first, since the rest would be left by other moves too.
        """
        view, rules = self._view, self._view.rules
        new_deal = sum(view.hand_sizes) == 1 and not rules.draw
        if (
            after.is_over
            or len(after.loose) > _CROWDED
            or (new_deal and after.turn not in self._rivals)
        ):
            return
        builds = tuple(build for build in after.builds if build.value != move.value)
        kinds: dict[tuple[object, ...], list[Card]] = {}
        for card in view.unseen:
            kinds.setdefault((card.rank, rules.hand_values[card]), []).append(card)
        threats = []
        for cards in kinds.values():
            unowned = tuple(build._replace(owner=-1) for build in builds)
            spot = Spot(rules, self._rivals[0], (cards[0],), after.loose, unowned, after.piles)
            taken = best_capture(spot, cards[0], rules.card_worth)
            if taken and (
                chance := odds.chance_of_being_dealt(view, cards)
                if new_deal
                else self._chance(cards)
            ):
                table = {*after.loose, *(card for build in after.builds for card in build.cards)}
                sweep = bool(table) and table <= set(taken.cards) and rules.points_sweep > 0
                sweep = sweep and (rules.late_sweeps or bool(after.stock))
                danger = chance * (gain(spot, taken, rules.card_worth) + 20 * sweep)
                what = (
                    grouping.describe(spot, taken).partition(" takes ")[2] + " for a sweep" * sweep
                )
                event = f"{'are dealt' if new_deal else 'hold'} {_one_of(rules, cards)}"
                threats.append((move.card in taken.cards, danger, what, _risk(chance, event)))
        if threats:
            *_, what, risk = max(threats)
            yield f"Leaves {what}, and {risk}."
        elif after.loose:
            yield "Leaves nothing loose that they can take."

    def _chance(self, cards: list[Card]) -> Fraction:
        key = tuple(cards)
        if key not in self._chances:
            self._chances[key] = odds.chance_of_holding(self._view, self._rivals, cards)
        return self._chances[key]


def _prizes(rules: Rules, cards: list[Card]) -> list[str]:
    aces = sum(card.rank == 1 for card in cards) if rules.points_ace else 0
    return [
        *["Big Casino"] * (BIG_CASINO in cards and rules.points_big > 0),
        *["Little Casino"] * (LITTLE_CASINO in cards and rules.points_little > 0),
        *["an ace" if aces == 1 else f"{_NUMBERS[aces]} aces"] * (aces > 0),
    ]


def _one_of(rules: Rules, cards: list[Card]) -> str:
    rank = cards[0].rank
    if rules.hand_values[cards[0]] > (14,):  # in Finnish rules, 2♠ and 10♦ are kinds of their own
        return f"the {cards[0].pretty}"
    name = {1: "ace", 11: "jack", 12: "queen", 13: "king"}.get(rank, str(rank))
    return f"{'an' if rank in (1, 8) else 'a'} {name}"


def _risk(chance: Fraction, event: str) -> str:
    if chance == 1:
        return f"they {event}"
    percent = min(max(round(100 * chance), 1), 99)
    article = "an" if percent in (8, 11, 18) or 80 <= percent < 90 else "a"
    return f"there is {article} {percent}% chance that they {event}"
