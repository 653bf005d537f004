"""A match, and the playing of one piece of it: a block of decks, inside real games."""

from __future__ import annotations

import datetime
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cassino.bots import Bot, spec
from cassino.bots.engine import EngineFault
from cassino.lab.arena.luck import luck
from cassino.rules.deal import Deck, dealer_after, first_dealer, shuffled
from cassino.rules.errors import CassinoError
from cassino.rules.game import Game
from cassino.rules.options import Rules
from cassino.rules.scoring import lead_of, most_points

BLOCK = 25  # decks in one piece of work
SPARE = 100  # decks to finish a block's last game with, and one more for each point of the target


@dataclass(frozen=True)
class Match:
    """The first bot takes each side in turn, and the second takes all the others."""

    first: object  # anything that `spec.make_bot` takes
    second: object
    rules: str = "standard"
    players: int = 2
    deals: int = 200
    seed: int = 0
    labels: tuple[str, str] | None = None  # with these, the games are kept as records
    totals: tuple[int, ...] | None = None  # that every game starts from
    remove_luck: bool = False

    @property
    def sides(self) -> int:
        return Rules.parse(self.rules).sides(self.players)

    def pieces(self) -> list[tuple[int, int]]:
        """Each piece of work: its first deck, and the first bot's side."""
        sides = range(self.sides)
        return [(deck, side) for deck in range(0, self.deals, BLOCK) for side in sides]


class Forfeit(NamedTuple):
    """A game that an engine lost by a fault."""

    bot: int  # 0 for the match's first
    fault: str
    position: str
    log: str


class Piece(NamedTuple):
    deck: int
    side: int
    leads: list[float]
    won: int
    games: int
    unfinished: int
    forfeits: list[Forfeit]
    records: list[str]


def play_piece(match: Match, first_deck: int, side: int) -> Piece:
    """Play games through a block of decks. The last game is finished with spare decks, which count
    for its result but not for the lead. Under some rules it might never end, so they run out."""
    rules, players = Rules.parse(match.rules), match.players
    whose = [int(rules.side_of(seat, players) != side) for seat in range(players)]
    entered = [(match.first, match.second)[bot] for bot in whose]
    seeds = (_seed(match.seed, first_deck, side, seat) for seat in range(players))
    seated = [(spec.make_bot(each, next(seeds)), _name(each)) for each in entered]
    spare_from = min(first_deck + BLOCK, match.deals)

    def deck(number: int) -> Deck:
        seed = match.seed if number < spare_from else _seed(match.seed, first_deck)
        return Deck(shuffled(rules.cards(players), seed, number))

    leads: list[float] = []
    forfeits: list[Forfeit] = []
    games: list[Game] = []
    try:
        for number in range(first_deck, spare_from + SPARE + rules.target):
            if not games or games[-1].is_over:
                if number >= spare_from:
                    break
                _close(seated)
                dealer = dealer_after(first_dealer(players), players, number)
                games.append(_new_game(match, dealer, deck(number)))
            game = games[-1] = games[-1].copy([deck(number + 1)])
            finished = len(game.rounds)
            try:
                points = _play_round(game, seated)
            except EngineFault as fault:
                assert game.turn is not None
                forfeits.append(Forfeit(whose[game.turn], str(fault), str(game.round), fault.log))
                points = _forfeit(game, whose, fault)
            if number < spare_from:
                leads.append(lead_of(rules, points, side))
                if match.remove_luck:
                    played = game.rounds_so_far()[finished]
                    leads[-1] -= luck(played, side, _seed(match.seed, number, side))
    finally:
        _close(seated)
    won, over = sum(game.winner == side for game in games), sum(game.is_over for game in games)
    records = [_record(game, match.labels, whose) for game in games] if match.labels else []
    return Piece(first_deck, side, leads, won, over, len(games) - over, forfeits, records)


def _new_game(match: Match, dealer: int, deck: Deck) -> Game:
    game = Game(match.rules, match.players, dealer=dealer, decks=[deck])
    if match.totals:  # no record could hold such a game
        game.totals, game.round = match.totals, replace(game.round, totals=match.totals)
    return game


def _play_round(game: Game, seated: list[tuple[Bot, str]]) -> Sequence[int]:
    number = len(game.rounds)
    while len(game.rounds) == number:
        assert game.turn is not None
        try:
            game.play(spec.checked_move(*seated[game.turn], game.round.view(game.turn)))
        except EngineFault:
            raise
        except CassinoError as error:
            where = f"Rules: {game.rules}\nPosition: {game.round}"
            raise CassinoError(error.code, f"{error}\n{where}") from error
    return game.rounds[-1].score().points


def _forfeit(game: Game, whose: list[int], fault: EngineFault) -> Sequence[int]:
    """End the game, and give the round's points: so bad that no engine could gain by a fault."""
    assert game.turn is not None
    rules, faulty = game.rules, whose[game.turn]
    for seat in (seat for seat, bot in enumerate(whose) if bot == faulty):
        game.leave(seat, "timeout" if fault.timed_out else "resigned")
    if not game.is_over:  # the other bot has several sides, and none of those has won yet
        game.stop(game.leavers[0].how)
    sides = range(rules.sides(game.players))
    return [most_points(rules) * ((whose[side] == faulty) == rules.lowest_wins) for side in sides]


def _record(game: Game, labels: tuple[str, str], whose: list[int]) -> str:
    game.names = tuple(labels[bot] for bot in whose)
    game.bots, game.date = game.names, datetime.date.today()
    return game.dumps()


def _name(entered: object) -> str:
    return entered if isinstance(entered, str) else spec.label(entered)


def _close(seated: list[tuple[Bot, str]]) -> None:
    for bot, _ in seated:
        spec.close(bot)


def _seed(*parts: int) -> int:
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8], "big")
