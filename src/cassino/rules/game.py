"""A game: rounds to a target. It is its rules, its decks and its moves; all else is derived."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cassino.rules import deal
from cassino.rules.cards import Cards
from cassino.rules.errors import IllegalMove, RulesError
from cassino.rules.moves import Move
from cassino.rules.options import STANDARD, Rules, as_rules, check_players
from cassino.rules.round import Round
from cassino.rules.text import clean_name


class Deck(NamedTuple):
    """A round's cards, top first, and the salt of their fingerprint if they have one."""

    cards: Cards
    salt: str | None = None

    @property
    def fingerprint(self) -> str | None:
        return None if self.salt is None else deal.fingerprint(self.cards, self.salt)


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
        _decks: Callable[[int], Deck] | None = None,
    ) -> None:
        check_players(players)
        deal.check_seed(seed)
        self.rules = as_rules(rules)
        self.players = players
        self.seed = seed
        if names is None:
            names = (f"Seat {seat}" for seat in range(players))
        self.names = tuple(map(clean_name, names))
        if len(self.names) != players:
            raise RulesError("bad_names", f"Give {players} names, one for each seat.")
        self.assisted = False
        self.totals = (0,) * self.rules.sides(players)
        self.winner: int | None = None
        self.rounds: list[Round] = []  # the finished ones
        self.decks: list[Deck] = []
        self._decks = _decks
        self.round = self._deal(players - 1 if dealer is None else dealer)

    def play(self, move: Move | str) -> None:
        if self.winner is not None:
            raise IllegalMove("game_over", "The game is over.")
        self.round = self.round.play(move)
        if self.round.is_over:
            score = self.round.score()
            self.rounds.append(self.round)
            self.totals, self.winner = score.totals, score.winner
            if self.winner is None:
                self.round = self._deal((self.round.dealer + 1) % self.players)

    def rounds_so_far(self) -> list[Round]:
        """The finished rounds, and the one in play if there is one."""
        return self.rounds + [self.round] * (self.winner is None)

    def dumps(self) -> str:
        """The game's record. It shows every deck, the one in play included."""
        from cassino.rules import record  # it reads games, too

        return record.write(self)

    @staticmethod
    def loads(text: str | bytes) -> Game:
        """The game in a record, with every move checked. An unfinished one plays on."""
        from cassino.rules import record

        return record.read(text)

    def _deal(self, dealer: int) -> Round:
        number = len(self.decks)
        deck = self._decks(number) if self._decks else Deck(deal.shuffled(self.seed, number))
        self.decks.append(deck)
        return Round.deal(
            self.rules, self.players, deck=deck.cards, dealer=dealer, totals=self.totals
        )
