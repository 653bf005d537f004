"""Many rounds between the same bots, to ask a question of the game itself."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import reduce
from itertools import repeat
from numbers import Integral
from random import Random

from cassino.bots import Bot, spec
from cassino.bots.searching import BuilderBot, LevelBot
from cassino.bots.weights import net_for
from cassino.kernel import layout
from cassino.kernel.runtime import pack
from cassino.kernel.runtime.load import kernel
from cassino.rules import deal
from cassino.rules.errors import CassinoError, quote
from cassino.rules.options import Rules, as_rules, check_players
from cassino.rules.round import Round

MOST_ROUNDS = 10**7  # each takes half a kilobyte
_Played = tuple[tuple[int, ...], bytes]  # each side's points, and the moves as the kernel has them


@dataclass(frozen=True)
class Simulation:
    """Each round is the first of a game. Seat 0 leads in round 0, and the deal passes left."""

    rules: Rules
    players: int
    seed: int
    points: list[tuple[int, ...]] = field(default_factory=list, repr=False)
    _moves: list[bytes] = field(default_factory=list, repr=False)

    def dealer(self, number: int) -> int:
        return deal.dealer_after(deal.first_dealer(self.players), self.players, number)

    def round(self, number: int) -> Round:
        """That finished round, from 0, with its history."""
        if not (isinstance(number, Integral) and 0 <= number < len(self.points)):
            words = f"The rounds are from 0 to {len(self.points) - 1}, not {quote(number)}."
            raise CassinoError("no_such_round", words)
        moves = map(pack.unpack_move, memoryview(self._moves[number]).cast("q"))
        return reduce(Round.play, moves, _dealt(self, int(number)))


def simulate(
    bots: Sequence[object],
    rounds: int,
    *,
    rules: Rules | str = "standard",
    seed: int | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Simulation:
    """A bot for each seat, as `tournament` takes them. With no seed, one is chosen."""
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise CassinoError("bad_bot", 'Give a bot for each seat, like ["level8", "builder"].')
    if not (isinstance(rounds, Integral) and 1 <= rounds <= MOST_ROUNDS):
        words = f"rounds is a whole number from 1 to {MOST_ROUNDS}, not {quote(rounds)}."
        raise CassinoError("bad_setting", words)
    check_players(len(bots), rules := as_rules(rules))
    deal.check_seed(seed)
    played = Simulation(rules, len(bots), Random().getrandbits(64) if seed is None else int(seed))
    seeds = Random(played.seed)
    with ExitStack() as ending:
        seated = [spec.make_bot(each, seeds.getrandbits(64)) for each in bots]
        for bot in seated:
            ending.callback(spec.close, bot)
        names = list(map(spec.label, bots))
        for number, known in enumerate(_in_kernel(played, seated, rounds)):
            points, moves = known or _by_views(_dealt(played, number), seated, names)
            played.points.append(points)
            played._moves.append(moves)
            progress(number + 1, rounds)
    return played


def _dealt(played: Simulation, number: int) -> Round:
    deck = deal.shuffled(played.rules.cards(played.players), played.seed, number)
    return Round.deal(played.rules, played.players, deck=deck, dealer=played.dealer(number))


def _by_views(now: Round, seated: list[Bot], names: list[str]) -> _Played:
    while now.turn is not None:
        now = now.play(spec.checked_move(seated[now.turn], names[now.turn], now.view(now.turn)))
    return now.score().points, array("q", [pack.pack_move(s.move) for s in now.steps()]).tobytes()


def _in_kernel(played: Simulation, seated: list[Bot], rounds: int) -> Iterator[_Played | None]:
    """What `_by_views` would give for each round, or None where the kernel alone cannot say."""
    rules, players = played.rules, played.players
    work, net, cards = kernel().work(), net_for(rules, players), rules.cards(players)
    work.setup = pack.pack_setup(rules, players, 0, [0] * rules.sides(players))
    setup, batch = work.setup, work.batch
    for seat, bot in enumerate(seated):
        batch.is_builder[seat] = isinstance(bot, BuilderBot)
        if isinstance(bot, LevelBot) and not (bot.level.solves and players == 2):
            batch.habits[seat] = layout.HABITS(**bot.level.habits._asdict())
        elif not batch.is_builder[seat] or setup.claim or setup.has_needs:
            yield from repeat(None, rounds)
            return
    for first in range(0, rounds, layout.MAX_ROUNDS):
        some = batch.rounds[: rounds - first]
        for number, each in enumerate(some, first):
            each.stock[: len(cards)] = deal.shuffled(cards, played.seed, number)[::-1]
            each.dealer = played.dealer(number)
        kernel().play_rounds(work, net, len(some))
        for each in some:
            moves = bytes(memoryview(each.move)[: each.count])
            yield (tuple(each.points[: setup.sides]), moves) if moves else None
