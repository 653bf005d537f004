"""Things worth telling that a seat has done in a game. Players' progress keeps their names."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from cassino.bots.levels import EXPERTS
from cassino.rules import capture
from cassino.rules.cards import ACES, BIG_CASINO, LITTLE_CASINO
from cassino.rules.game import Game
from cassino.rules.options import Rules
from cassino.rules.round import Round, Step, spot_to_move
from cassino.rules.scoring import lead_of
from cassino.words import Words, say


class Feat(NamedTuple):
    title: Words
    is_open: Callable[[Rules], bool] = lambda rules: not rules.lowest_wins


def _always(_: Rules) -> bool:
    return True


FEATS = {
    "sweep": Feat(say("Sweep the table")),
    "thief": Feat(
        say("Take an opponent's build"), lambda rules: rules.builds and not rules.lowest_wins
    ),
    "big-sweep": Feat(say("Sweep with Big Casino")),
    "casinos": Feat(say("Win both Casinos in one move")),
    "four": Feat(say("Win four of a kind in one move")),
    "haul": Feat(say("Win eight cards in one move")),
    "last-sweep": Feat(say("Sweep with your last card of a round")),
    "three-sweeps": Feat(say("Sweep three times in a round")),
    "aces": Feat(say("Win all four aces in a round")),
    "spades": Feat(say("Win eleven spades in a round")),
    "clean": Feat(say("Win a round in which one side scores nothing"), _always),
    "close": Feat(say("Win a game by one point"), _always),
    "rout": Feat(say("Win a game by fifteen points"), _always),
    "comeback": Feat(say("Win a game from ten points behind"), _always),
    "expert": Feat(say("Beat the expert without help"), _always),
}


def feats(game: Game, seat: int, *, unaided: bool) -> list[str]:
    """Of finished rounds in which no stand-in played the seat. The children's game has none."""
    if game.rules.is_for_children:
        return []
    found: set[str] = set()
    for number, ended in enumerate(game.rounds):
        own = {n: step for n, step in enumerate(ended.steps()) if step.before.turn == seat}
        if not any((number, place) in game.stand_ins for place in own):
            captures = (step for step in own.values() if step.move.kind == "capture")
            found.update(_of_round(ended, seat), *map(_of_capture, captures))
    if game.result(seat) == "won" and game.ended == "played":
        found.update(_of_game(game, seat, unaided))
    return [name for name, feat in FEATS.items() if name in found and feat.is_open(game.rules)]


def _of_capture(step: Step) -> Iterator[str]:
    before, move = step.before, step.move
    spot = spot_to_move(before)
    won, side = capture.cards_won(spot, move), before.rules.side_of(spot.seat, before.players)
    owners = [build.owner for build in before.builds if build.cards[0] in move.cards]
    done = {
        "sweep": step.swept,
        "thief": any(before.rules.side_of(owner, before.players) != side for owner in owners),
        "big-sweep": step.swept and BIG_CASINO in (move.card, *move.cards),
        "casinos": {BIG_CASINO, LITTLE_CASINO} <= {move.card, *move.cards},
        "four": 4 in Counter(card.rank for card in (move.card, *move.cards)).values(),
        "haul": len(won) >= 8,
        "last-sweep": step.swept and not before.stock and len(spot.hand) == 1,
    }
    return filter(done.get, done)


def _of_round(ended: Round, seat: int) -> Iterator[str]:
    rules, points, pile = ended.rules, ended.score().points, ended.piles[seat]
    lead = lead_of(rules, points, rules.side_of(seat, ended.players))
    sweeps = sum(step.swept for step in ended.steps() if step.before.turn == seat)
    done = {
        "three-sweeps": sweeps >= 3,
        "aces": set(ACES) <= set(pile),
        "spades": sum(card.suit == "S" for card in pile) >= 11,
        "clean": len(points) == 2 and min(points) == 0 and lead >= 5,
    }
    return filter(done.get, done)


def _of_game(game: Game, seat: int, unaided: bool) -> Iterator[str]:
    rules, side = game.rules, game.rules.side_of(seat, game.players)
    totals = [ended.score().totals for ended in game.rounds]
    sign = -1 if rules.lowest_wins else 1
    *earlier, last = (
        min(sign * (each[side] - total) for other, total in enumerate(each) if other != side)
        for each in totals
    )
    rivals = [bot for n, bot in enumerate(game.bots) if rules.side_of(n, game.players) != side]
    done = {
        "close": last == 1 and rules.target > 1,
        "rout": last >= 15,
        "comeback": any(lead <= -10 for lead in earlier),
        "expert": unaided and all(bot in EXPERTS for bot in rivals),
    }
    return filter(done.get, done)
