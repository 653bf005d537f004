"""A round: one deck, from the first deal to the last card."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, make_dataclass, replace
from itertools import chain, filterfalse
from typing import NamedTuple

from cassino.rules import capture, deal, legal, scoring
from cassino.rules.cards import Card, Cards
from cassino.rules.errors import IllegalMove, RulesError
from cassino.rules.moves import Build, Builds, Move
from cassino.rules.notation import position
from cassino.rules.notation.picture import as_html
from cassino.rules.notation.typed_move import read_move
from cassino.rules.options import STANDARD, Rules, as_rules, check_players
from cassino.rules.spot import Spot, Things
from cassino.rules.stack import stacked
from cassino.rules.view import Played, View
from cassino.words import say


class Step(NamedTuple):
    """How a round came to be: the round before, the move, and what followed from it."""

    before: Round
    move: Move
    swept: bool
    leftovers: Cards
    receivers: tuple[int, ...]  # of each card that then left the stock

    @property
    def robbed(self) -> list[int]:
        """The seats from whose piles the move stole."""
        return _under(self.before.piles, self.move.cards)

    @property
    def stolen_tops(self) -> Cards:
        """The cards that it took off piles one by one, pile by pile."""
        piles = self.before.piles if self.before.rules.steal_tops else ()
        return tuple([card for pile in piles for card in reversed(pile) if card in self.move.cards])


@dataclass(frozen=True, slots=True, repr=False)
class Round:
    """Everything about a round at one moment, hidden cards included. It never changes.

    >>> now = Round.parse("hands=8C,2H/KS,4D table=3S,5H,6S")
    >>> sorted(map(str, now.legal_moves()))
    ['2H', '2H+3S+5H+6S=8', '2H+6S=8', '8Cx3S+5H']
    >>> now.play("2 6 = 8").builds
    (Build(value=8, owner=0, cards=(2H, 6S)),)
    """

    rules: Rules
    hands: tuple[Cards, ...]
    loose: Cards
    builds: Builds
    piles: tuple[Cards, ...]
    stock: Cards
    sweeps: tuple[int, ...]
    turn: int | None
    dealer: int
    last: int | None
    totals: tuple[int, ...]
    step: Step | None = field(default=None, compare=False)
    carry: scoring.Carry = scoring.NO_CARRY

    @classmethod
    def deal(
        cls,
        rules: Rules | str = STANDARD,
        players: int = 2,
        *,
        seed: int | None = None,
        deck: str | Iterable[Card | str] | None = None,
        dealer: int | None = None,
        totals: Iterable[int] | None = None,
        carry: scoring.Carry = scoring.NO_CARRY,
    ) -> Round:
        """A new round from a deck (top first), a seed, or else the system's randomness."""
        rules = as_rules(rules)
        check_players(players, rules)
        dealer = deal.first_dealer(players) if dealer is None else dealer
        deal.check_dealer(dealer, players)
        if seed is not None and deck is not None:
            raise RulesError("seed_and_deck", say("Give a seed or a deck, not both."))
        before = (0,) * rules.sides(players) if totals is None else tuple(totals)
        if len(before) != rules.sides(players):
            raise RulesError(
                "bad_totals",
                say("Give {count} totals, one for each side.", count=rules.sides(players)),
            )
        position.check_carry(rules, carry)
        whole = rules.cards(players)
        cards = deal.shuffled(whole, seed) if deck is None else deal.as_deck(deck, whole)
        hands, loose, stock = deal.first_deal(rules, cards, players, dealer)
        piles, sweeps, turn = ((),) * players, (0,) * players, (dealer + 1) % players
        return cls(
            rules, tuple(hands), loose, (), piles, stock, sweeps, turn, dealer, None, before,
            carry=(carry[0], carry[1]),
        )  # fmt: skip

    @classmethod
    def parse(cls, text: str, rules: Rules | str = STANDARD) -> Round:
        """Read a position. Cards that it does not name are out of play."""
        rules = as_rules(rules)
        return cls(rules, **position.read(text, rules))

    def __str__(self) -> str:
        return position.write(self, self.hands, self.stock)

    def __repr__(self) -> str:
        return f"Round.parse({str(self)!r}, {str(self.rules)!r})"

    def __deepcopy__(self, memo: object) -> Round:
        return self  # it never changes

    def _repr_html_(self) -> str:
        return as_html(self.view(None), self.hands)

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def was_claimed(self) -> bool:
        """Whether it ended with cards left to play."""
        return self.turn is None and bool(self.stock or any(self.hands))

    @property
    def leads_to_another(self) -> bool:
        """Whether the round is over and the game is not."""
        return self.turn is None and self.score().winner is None

    def legal_moves(self) -> Iterator[Move]:
        """Each legal move once, lazily: a crowded table has millions."""
        return iter(()) if self.turn is None else legal.moves(spot_to_move(self))

    def play(self, move: Move | str) -> Round:
        """Check a move, and give the round after it."""
        spot = spot_to_move(self)
        if isinstance(move, Move):
            things, owner = legal.check(spot, move)
        else:
            move, things, owner = read_move(spot, move)
        seat, (card, cards, value) = spot.seat, move
        loose, builds, piles = self.loose, self.builds, self.piles
        sweeps, last, swept = self.sweeps, self.last, False
        hands, hand = [*self.hands], [*spot.hand]
        hand.remove(card)
        hands[seat] = tuple(hand)
        if not cards:
            loose = tuple(sorted((*loose, card)))
        else:
            if len(cards) > 1 and cards != (ordered := tuple(sorted(cards))):
                move = Move(card, ordered, value)
            loose = tuple(filterfalse(things.loose.__contains__, loose))
            if things.builds:
                builds = tuple(filterfalse(things.builds.__contains__, builds))
            if self.rules.steal_tops:
                won = stacked(move, things)
                piles = tuple([tuple(filterfalse(things.tops.__contains__, p)) for p in piles])
            elif owner is not None:
                won = tuple(sorted((card, *cards)))
            elif things.tops:
                won, piles = _with_stolen_piles(piles, move, things)
            else:
                won = (*move.cards, card)
            if owner is not None and value is not None:
                builds = tuple(sorted([*builds, Build(value, owner, won)]))
            else:
                piles, last = (*piles[:seat], piles[seat] + won, *piles[seat + 1 :]), seat
                swept = not loose and capture.is_sweep(spot, things)
                swept = swept and scoring.records_sweep(self.rules, len(self.stock))
                if swept:
                    sweeps = (*sweeps[:seat], sweeps[seat] + 1, *sweeps[seat + 1 :])

        stock = self.stock
        if self.rules.finish == "claim" and (stock or any(hands)):
            hauls = scoring.hauls_of(self.rules, piles, sweeps, last)
            if scoring.is_claimed(self.rules, hauls, self.totals, self.carry):
                return replace(
                    self, hands=tuple(hands), loose=loose, builds=builds, piles=piles,
                    sweeps=sweeps, turn=None, last=last, step=Step(self, move, swept, (), ()),
                )  # fmt: skip
        if receivers := deal.receivers(self.rules, hands, len(stock), self.dealer, seat):
            stock = _hand_out(hands, stock, receivers)
        turn = _next_with_cards(
            hands, self.dealer if receivers and deal.is_deal(receivers) else seat
        )
        leftovers: Cards = ()
        if turn is None and last is not None:
            leftovers, loose = loose, ()  # the owner's duty has seen to it that no build is left
            piles = (*piles[:last], piles[last] + leftovers, *piles[last + 1 :])
        after: Round = _Unfrozen(
            self.rules, tuple(hands), loose, builds, piles, stock, sweeps, turn, self.dealer, last,
            self.totals, tuple.__new__(Step, (self, move, swept, leftovers, receivers)), self.carry,
        )  # fmt: skip
        after.__class__ = Round
        return after

    def score(self) -> scoring.Score:
        """The count of the piles as they stand. It is final once the round is over."""
        hauls = scoring.hauls_of(self.rules, self.piles, self.sweeps, self.last)
        score = scoring.score(self.rules, hauls, self.totals, self.carry, claimed=self.was_claimed)
        return score if self.is_over else score._replace(winner=None)

    def history(self) -> list[Round]:
        """Every state of this round so far, from the first to this one."""
        states = [self]
        while (step := states[-1].step) is not None:
            states.append(step.before)
        return states[::-1]

    def steps(self) -> list[Step]:
        return [now.step for now in self.history() if now.step]

    def view(self, seat: int | None) -> View:
        """What a seat may know, or with None, a spectator."""
        if seat is not None:
            deal.check_seat(seat, self.players)
        states = self.history()
        played = tuple([now._played(now.step, seat) for now in states if now.step])
        dealt = next(now for now in states if len(now.stock) == len(self.stock))
        opening, start = (None if s is self else present_view(s, seat) for s in (states[0], dealt))
        return present_view(self, seat, played, opening, start)

    def _played(self, step: Step, viewer: int | None) -> Played:
        before = step.before
        assert before.turn is not None
        received: Cards = ()
        if viewer is not None and viewer in step.receivers:
            received = tuple([c for c in self.hands[viewer] if c not in before.hands[viewer]])
        return Played(
            before.turn, step.move, self.builds, len(self.stock), received, step.receivers
        )


# A frozen dataclass takes four times as long to make as a plain one with the same slots.
_Unfrozen = make_dataclass("_Unfrozen", Round.__slots__, slots=True)
_latest: tuple[Round, Spot] | None = None  # a round's moves are often listed, and then one played


def _hand_out(hands: list[Cards], stock: Cards, receivers: tuple[int, ...]) -> Cards:
    """Add the stock's top cards to the hands, and give what is left of it."""
    for receiver, card in zip(receivers, stock, strict=False):
        hands[receiver] += (card,)
    for receiver in set(receivers):
        hands[receiver] = tuple(sorted(hands[receiver]))
    return stock[len(receivers) :]


def _next_with_cards(hands: list[Cards], seat: int) -> int | None:
    """Play goes clockwise, passing over any seat with no cards."""
    while not hands[seat := (seat + 1) % len(hands)]:
        if not any(hands):
            return None
    return seat


def spot_to_move(now: Round) -> Spot:
    if now.turn is None:
        raise IllegalMove("round_over", say("The round is over."))
    global _latest
    latest = _latest
    if latest is None or latest[0] is not now:
        hand, stock = now.hands[now.turn], len(now.stock)
        spot = Spot(now.rules, now.turn, hand, now.loose, now.builds, now.piles, stock)
        latest = _latest = now, spot
    return latest[1]


def present_view(
    now: Round,
    seat: int | None,
    moves: tuple[Played, ...] = (),
    opening: View | None = None,
    dealt: View | None = None,
) -> View:
    """With only a seat, a view without the round's past: quicker, but not for bots."""
    hand = () if seat is None else now.hands[seat]
    shown = set(chain(hand, now.loose, *now.piles, *[b.cards for b in now.builds]))
    return View(
        rules=now.rules,
        seat=seat,
        hand=hand,
        loose=now.loose,
        builds=now.builds,
        piles=now.piles,
        hand_sizes=tuple(map(len, now.hands)),
        stock_size=len(now.stock),
        unseen=tuple([card for card in now.rules.cards(now.players) if card not in shown]),
        sweeps=now.sweeps,
        turn=now.turn,
        dealer=now.dealer,
        last=now.last,
        totals=now.totals,
        carry=now.carry,
        moves=moves,
        opening=opening,
        dealt=dealt,
    )


def _with_stolen_piles(
    piles: tuple[Cards, ...], move: Move, things: Things
) -> tuple[Cards, tuple[Cards, ...]]:
    """What is won: whole piles, then the table cards, then the played card. And the piles left."""
    robbed = _under(piles, things.tops)
    table = filterfalse(things.tops.__contains__, move.cards)
    won = (*chain(*(piles[seat] for seat in robbed)), *table, move.card)
    return won, tuple([() if seat in robbed else pile for seat, pile in enumerate(piles)])


def _under(piles: tuple[Cards, ...], cards: Cards) -> list[int]:
    return [seat for seat, pile in enumerate(piles) if pile and pile[-1] in cards]
