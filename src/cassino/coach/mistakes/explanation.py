"""A judged move in words, with the reply that a board can play out."""

from __future__ import annotations

from functools import cached_property

from cassino.bots.analysis import Budget, Search
from cassino.bots.styles import QUICK
from cassino.coach.judging import MISTAKE, Judged
from cassino.coach.mistakes import foreseen, solved
from cassino.coach.mistakes.kinds import Contrast
from cassino.coach.reasons import Reasons
from cassino.coach.wording import with_move
from cassino.rules.moves import Move
from cassino.rules.round import Round, spot_to_move
from cassino.words import Words, joined, say, say_count

_REPLY = Budget(seconds=0.3, worlds=32)


class Explanation:
    """Of a move made in `now`. All but `reply` comes from the mover's view, when it is read."""

    def __init__(self, now: Round, judged: Judged) -> None:
        self._now, self.judged, self._view = now, judged, now.view(judged.seat)

    @cached_property
    def contrast(self) -> Contrast:
        judged = self.judged
        found = (
            solved.contrast(self._view, judged.choice, judged.choices[0]) if judged.exact else None
        )
        return found or foreseen.contrast(self._view, judged.played, judged.best)

    @property
    def kind(self) -> str | None:
        """A key of `KINDS`, if the move is a mistake."""
        return self.contrast.kind if self.judged.is_mistake else None

    @property
    def fault(self) -> Words:
        """What is wrong with a mistake and what it costs, without giving the better move away."""
        return joined([*self.contrast.against, _cost(self.judged)])

    @property
    def better(self) -> Words:
        spot, best = spot_to_move(self._now), self.judged.best
        return with_move(lambda move: say("Better: {move}.", move=move), spot, best)

    @property
    def cost(self) -> Words:
        return _cost(self.judged)

    @property
    def remedy(self) -> Words:
        return joined([self.better, *self.contrast.in_favour])

    @property
    def words(self) -> Words:
        if self.judged.is_mistake:
            return joined([self.fault, self.remedy])
        return joined([self._pardon(), Reasons(self._view).for_move(self.judged.played)])

    @cached_property
    def reply(self) -> tuple[Move, ...]:
        """With the real cards: to the end if that is solved, or else until the mover's turn."""
        judged = self.judged
        if judged.exact:
            return judged.choice.line[1:]
        return likely_reply(self._now, judged.played)

    def _pardon(self) -> Words:
        judged = self.judged
        if judged.played == judged.best:
            return say("The best move.")
        if judged.exact and judged.choice.tied:
            return say("As good as any other move.")
        if not judged.choice.tied and judged.win >= judged.choices[0].win:
            return say("No mistake: it keeps your chance of winning the game.")
        return with_move(self._doubt, spot_to_move(self._now), judged.best)

    def _doubt(self, best: Words) -> Words:
        judged = self.judged
        gap = judged.best_lead - judged.lead
        if not judged.choice.tied and gap <= 0:
            return say(
                "No mistake in points, though this was likelier to win the game: {move}.", move=best
            )
        if not judged.choice.tied and judged.sure_cost > 0 and gap < MISTAKE:
            return say("No mistake, though a little better was: {move}.", move=best)
        return say("No mistake. About as good was: {move}.", move=best)


def likely_reply(now: Round, move: Move) -> tuple[Move, ...]:
    """The other seats' moves after this one, each chosen from its own player's view."""
    seat, now = now.turn, now.play(move)
    moves: list[Move] = []
    while now.turn not in (None, seat) and len(moves) < now.players - 1:
        moves.append(Search(now.view(now.turn), 0, _REPLY, QUICK).best_move())
        now = now.play(moves[-1])
    return tuple(moves)


def _cost(judged: Judged) -> Words:
    if not judged.exact:
        return say("That costs about {cost} points.", cost=judged.cost)
    told = []
    if points := round(judged.cost):
        told.append(say_count("That costs {n} point.", "That costs {n} points.", points))
    if judged.changed_result and judged.choice.result == -1:
        told.append(say("It loses the game, which another move does not."))
    elif judged.changed_result:
        told.append(say("Another move wins the game."))
    return joined(told)
