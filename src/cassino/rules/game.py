"""A game: rounds to a target. It is its rules, its decks and its moves; all else is derived."""

from __future__ import annotations

from collections.abc import Iterable

from cassino.rules import deal
from cassino.rules.deal import Deck
from cassino.rules.errors import IllegalMove, RulesError
from cassino.rules.moves import Move
from cassino.rules.notation import record
from cassino.rules.notation.record import Record, RecordedMove, RecordedRound
from cassino.rules.options import STANDARD, Rules, as_rules, check_players
from cassino.rules.round import Round
from cassino.rules.scoring import NO_CARRY
from cassino.rules.text import clean_name
from cassino.words import say


class Game:
    """A game in progress. `play` scores a finished round and deals the next.

    >>> game = Game("standard,target=11", seed=7)
    >>> while game.winner is None:
    ...     game.play(next(game.round.legal_moves()))
    >>> max(game.totals) >= 11, Game.loads(game.dumps()).totals == game.totals
    (True, True)
    """

    def __init__(
        self,
        rules: Rules | str = STANDARD,
        players: int = 2,
        *,
        seed: int | None = None,
        names: Iterable[str] | None = None,
        dealer: int | None = None,
        decks: Iterable[Deck] = (),
    ) -> None:
        """`decks` are dealt first. After them decks come from the seed, or are shuffled afresh."""
        check_players(players)
        deal.check_seed(seed)
        self.rules = as_rules(rules)
        self.players = players
        self.seed = seed
        given = map(record.plain_name, range(players)) if names is None else names
        self.names = tuple(map(clean_name, given))
        if len(self.names) != players:
            raise RulesError(
                "bad_names", say("Give {count} names, one for each seat.", count=players)
            )
        self.bots: tuple[str | None, ...] = (None,) * players
        self.assisted = False
        self.totals = (0,) * self.rules.sides(players)
        self.winner: int | None = None
        self.rounds: list[Round] = []  # the finished ones
        self.decks: list[Deck] = []  # the ones that have been dealt
        self._waiting = list(decks)
        self.round = self._deal(deal.first_dealer(players) if dealer is None else dealer)

    def play(self, move: Move | str) -> None:
        if self.winner is not None:
            raise IllegalMove("game_over", say("The game is over."))
        self.round = self.round.play(move)
        if self.round.is_over:
            score = self.round.score()
            self.rounds.append(self.round)
            self.totals, self.winner = score.totals, score.winner
        if self.round.leads_to_another:
            self.round = self._deal(deal.dealer_after(self.round.dealer, self.players))

    @property
    def decks_given(self) -> int:
        """Dealt, or waiting to be."""
        return len(self.decks) + len(self._waiting)

    def can_undo(self, seat: int) -> bool:
        return self._before_move_of(seat) is not None

    def undo(self, seat: int) -> None:
        """Take back the seat's last move in the round in play, and every move since."""
        before = self._before_move_of(seat)
        if before is None:
            raise IllegalMove(
                "nothing_to_undo", say("You have no move to take back in this round.")
            )
        self.round = before

    def copy(self, more_decks: Iterable[Deck] = ()) -> Game:
        """The same game, to be played on separately."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), rounds=[*self.rounds], decks=[*self.decks])
        other._waiting = [*self._waiting, *more_decks]
        return other

    def rounds_so_far(self) -> list[Round]:
        """The finished rounds, and the one in play if there is one."""
        return self.rounds + [self.round] * (self.winner is None)

    def dumps(self) -> str:
        """The game's record. It shows every deck, the one in play included."""
        return record.write(self._record(self.rounds_so_far(), self.seed))

    def public_record(self) -> str:
        """Without all that would give away a card: the round in play, and the seed."""
        return record.write(self._record(self.rounds, None))

    @staticmethod
    def loads(text: str | bytes) -> Game:
        """The game in a record, with every move checked. An unfinished one plays on."""
        read = record.read(text)
        decks = [recorded.deck for recorded in read.rounds]
        game = Game(
            read.rules, len(read.names), seed=read.seed, names=read.names, dealer=read.dealer,
            decks=decks,
        )  # fmt: skip
        game.bots, game.assisted = tuple(read.bots), read.assisted
        for number, recorded in enumerate(read.rounds, 1):
            game._replay(number, recorded)
        return game

    def _deal(self, dealer: int) -> Round:
        waiting, number = self._waiting, len(self.decks)
        carry = self.rounds[-1].score().carry if self.rounds else NO_CARRY
        deck = waiting.pop(0) if waiting else Deck(deal.shuffled(self.seed, number))
        self.decks.append(deck)
        return Round.deal(
            self.rules,
            self.players,
            deck=deck.cards,
            dealer=dealer,
            totals=self.totals,
            carry=carry,
        )

    def _before_move_of(self, seat: int) -> Round | None:
        step = self.round.step if self.winner is None else None
        while step and step.before.turn != seat:
            step = step.before.step
        return step.before if step else None

    def _record(self, rounds: list[Round], seed: int | None) -> Record:
        recorded = [
            RecordedRound(
                deck,
                [RecordedMove(step.before.turn, str(step.move)) for step in now.steps()],
                now.score() if now.is_over else None,
            )
            for now, deck in zip(rounds, self.decks, strict=False)
        ]
        dealer = self.rounds_so_far()[0].dealer
        return Record(
            self.rules, [*self.names], [*self.bots], dealer, seed, self.assisted, recorded
        )

    def _replay(self, number: int, recorded: RecordedRound) -> None:
        with record.at_line(recorded.line):
            if self.winner is not None:
                raise record.damaged(say("The game was already won."))
            if len(self.rounds) < number - 1:
                raise record.damaged(
                    say(
                        "Round {number} is not finished: some of its moves are missing.",
                        number=number - 1,
                    )
                )
        for seat, text, line in recorded.moves:
            with record.at_line(line):
                if len(self.rounds) == number:
                    raise record.damaged(
                        say("Round {number} is over, so this move is one too many.", number=number)
                    )
                if seat not in (None, self.round.turn):
                    raise record.damaged(
                        say(
                            "It is seat {turn}'s turn, not seat {seat}'s.",
                            turn=self.round.turn,
                            seat=seat,
                        )
                    )
                self.play(text)
