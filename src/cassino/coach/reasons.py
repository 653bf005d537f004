"""Why a move is good or bad, from facts that can be checked against the position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random

from cassino.coach import odds
from cassino.kernel.search.worth import SWEEP_WORTH, card_worths
from cassino.rules import capture, deal, finish, scoring
from cassino.rules.cards import ACES, BIG_CASINO, DECK, LITTLE_CASINO, SPADE_JACK, Card, rank_text
from cassino.rules.explain.move import groups_in_words, manner_of
from cassino.rules.moves import Move
from cassino.rules.options import Rules
from cassino.rules.queries.largest import best_capture, gain
from cassino.rules.refusals import one_of
from cassino.rules.round import Round
from cassino.rules.spot import Spot
from cassino.rules.view import View, receivers_next, rivals_of, spot_of
from cassino.words import Words, all_of, joined, say, say_count

_CROWDED = 14  # above this many loose cards, nearly any card takes something
_NAMED_PRIZES = (
    ("big", BIG_CASINO, say("Big Casino")),
    ("little", LITTLE_CASINO, say("Little Casino")),
    ("spade_jack", SPADE_JACK, say("the jack of spades")),
)


class Reasons:
    """Reasons for the moves of one view."""

    def __init__(self, view: View) -> None:
        self._view, self._spot = view, spot_of(view)
        self._world = view.sample(Random(0))  # only what is public in it is ever read
        self._chances: dict[tuple[object, ...], Fraction] = {}
        self._rivals = rivals_of(view, self._spot.seat)
        side = view.rules.side_of(self._spot.seat, view.players)
        self._need = finish.needs(view.rules, view.totals)[side]
        self._worth = card_worths(view.rules).__getitem__

    def for_move(self, move: Move) -> Words:
        return joined(self.facts(move))

    def facts(self, move: Move) -> list[Words]:
        after = self._world.play(move)
        facts = [*self._gains(move, after), *self._sets_up(move, after), *self._build_risk(move)]
        if after.was_claimed:
            return [*facts, say("Claims the game.")]
        return [*facts, *self._leaves(move, after)] or [say("Trails {card}.", card=move.card)]

    def _gains(self, move: Move, after: Round) -> Iterator[Words]:
        assert after.step is not None
        rules = self._view.rules
        if move.kind == "capture":
            sweeps = after.step.swept and scoring.sweeps_score(rules, self._view.totals)
            yield self._capture(move, sweeps and not self._need)
            if self._need == "big" and BIG_CASINO in capture.cards_won(self._spot, move):
                yield say("That is the one thing that you need.")
            elif rules.lowest_wins:
                yield say("Whatever you take counts against you.")
        elif move.kind == "build":
            yield self._build(move)
        elif prizes := _prizes(rules, [move.card]):
            yield say("Puts {prize} on the table.", prize=prizes[0])
        elif move.card.suit == "S" and scoring.spades_matter(rules):
            yield say("Puts a spade on the table.")
        if (left := len(after.step.leftovers)) and after.last in self._rivals:
            yield say_count("Gives up {n} leftover.", "Gives up {n} leftovers.", left)
        elif left:
            yield say_count("Wins {n} leftover.", "Wins {n} leftovers.", left)

    def _capture(self, move: Move, sweeps: bool) -> Words:
        rules, won = self._view.rules, capture.cards_won(self._spot, move)
        haul, spades = _haul(rules, won, len(won)), sum(card.suit == "S" for card in won)
        if spades and not _prizes(rules, won) and scoring.spades_matter(rules):
            haul = say_count(
                "{cards}, with {n} spade", "{cards}, with {n} spades", spades, cards=haul
            )
        if not self._spot.tops.keys() & move.cards:
            return (
                say("Takes {haul} and sweeps.", haul=haul)
                if sweeps
                else say("Takes {haul}.", haul=haul)
            )
        if sweeps:
            return say("Steals a pile, takes {haul} and sweeps.", haul=haul)
        return say("Steals a pile and takes {haul}.", haul=haul)

    def _build(self, move: Move) -> Words:
        cards = [move.card, *move.cards]
        facts = {"value": move.value, "haul": _haul(self._view.rules, cards, len(cards) + 1)}
        match manner_of(self._spot, move):
            case "raise":
                return say("Raises to {value}, to win {haul}.", **facts)
            case "call":
                return say("Calls {value}s, to win {haul}.", **facts)
        return say("Builds {value}, to win {haul}.", **facts)

    def _sets_up(self, move: Move, after: Round) -> Iterator[Words]:
        """The best capture of a trailed card that the rest of the hand could make next."""
        rules, kept = self._view.rules, tuple(card for card in self._view.hand if card != move.card)
        if move.kind != "trail" or rules.lowest_wins or len(after.loose) > _CROWDED:
            return
        spot = Spot(rules, self._spot.seat, kept, after.loose, (), ((),) * after.players)
        captures = (best_capture(spot, card, self._worth) for card in kept)
        if found := [each for each in captures if each and move.card in each.cards]:
            best = max(found, key=lambda each: gain(spot, each, self._worth))
            facts = {"card": rank_text(best.card.rank), "groups": groups_in_words(spot, best)}
            values = rules.hand_values[best.card]
            if values and best.card.rank not in values:
                facts["card"] = best.card.pretty
                yield say(
                    "Next, your {card}, worth {value}, could take {groups}.",
                    value=values[0],
                    **facts,
                )
            else:
                yield say("Next, your {card} could take {groups}.", **facts)

    def _build_risk(self, move: Move) -> Iterator[Words]:
        if move.value is None:
            return
        view = self._view
        takers = [card for card in DECK if move.value in view.rules.hand_values[card]]
        if chance := self._chance(takers):
            yield _risk(chance, takers, dealt=False)
            return
        others = [card for card in takers if card not in view.hand]
        if move.build(self._spot.seat).is_single:
            yield say("Safe from a match.")
        else:
            yield say("Safe.")
        if others and all(any(card in pile for pile in view.piles) for card in others):
            yield say("Every other {rank} has been captured.", rank=rank_text(takers[0].rank))
        else:
            yield say("They cannot hold {card}.", card=one_of(takers))

    def _leaves(self, move: Move, after: Round) -> Iterator[Words]:
        """The most dangerous thing left for the opponents: its worth times its chance.

        What the played card adds comes first, since the rest would be left by other moves too.
        """
        view, rules = self._view, self._view.rules
        new_deal = deal.is_deal(receivers_next(view))
        if (
            after.is_over
            or len(after.loose) > _CROWDED
            or (new_deal and after.turn not in self._rivals)
        ):
            return
        builds = tuple(b._replace(owner=-1) for b in after.builds if b.value != move.value)
        sweeps_score = scoring.sweep_would_score(rules, len(after.stock), view.totals)
        kinds: dict[tuple[object, ...], list[Card]] = {}
        for card in DECK:
            kinds.setdefault((card.rank, rules.hand_values[card]), []).append(card)
        threats = []
        for kind in kinds.values():
            if not (cards := [card for card in kind if card in view.unseen]):
                continue
            spot = Spot(rules, self._rivals[0], (cards[0],), after.loose, builds, after.piles)
            taken = best_capture(spot, cards[0], self._worth)
            if taken and (
                chance := odds.chance_of_being_dealt(view, cards)
                if new_deal
                else self._chance(cards)
            ):
                sweep = sweeps_score and len(builds) == len(after.builds)
                sweep = sweep and capture.is_sweep(spot, spot.sort_out(taken.cards))
                danger = chance * (gain(spot, taken, self._worth) + SWEEP_WORTH * sweep)
                groups = groups_in_words(spot, taken)
                if rules.lowest_wins:
                    left = say("They may have to take {groups}.", groups=groups)
                elif sweep:
                    left = say("Leaves {groups} for a sweep.", groups=groups)
                else:
                    left = say("Leaves {groups}.", groups=groups)
                risk = _risk(chance, kind, dealt=new_deal)
                threats.append(((move.card in taken.cards, danger), joined([left, risk])))
        if threats:
            yield max(threats, key=lambda threat: threat[0])[1]
        elif after.loose:
            yield say("Leaves nothing loose that they can take.")

    def _chance(self, cards: list[Card]) -> Fraction:
        key = tuple(cards)
        if key not in self._chances:
            self._chances[key] = odds.chance_of_holding(self._view, self._rivals, cards)
        return self._chances[key]


def _haul(rules: Rules, cards: Sequence[Card], count: int) -> Words:
    """The prizes among the cards, or if there are none, how many cards there will be."""
    prizes = _prizes(rules, cards)
    return all_of(prizes) if prizes else say_count("{n} card", "{n} cards", count)


def _prizes(rules: Rules, cards: Sequence[Card]) -> list[Words]:
    prizes = [
        name
        for item, card, name in _NAMED_PRIZES
        if card in cards and scoring.points_for(rules, item)
    ]
    if rules.points_ace and (aces := sum(card in ACES for card in cards)):
        prizes.append(say_count("an ace", "{n} aces", aces))
    return prizes


def _risk(chance: Fraction, kind: Sequence[Card], *, dealt: bool) -> Words:
    """That the opponents hold, or are about to be dealt, a card of this kind."""
    card, percent = one_of(kind), min(max(round(100 * chance), 1), 99)
    if chance == 1 and dealt:
        return say("They will be dealt {card}.", card=card)
    if chance == 1:
        return say("They hold {card}.", card=card)
    if dealt:
        return say(
            "The chance that they are dealt {card} is {percent}%.", card=card, percent=percent
        )
    return say("The chance that they hold {card} is {percent}%.", card=card, percent=percent)
