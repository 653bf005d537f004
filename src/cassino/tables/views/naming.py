"""What a viewer calls the seats and the sides."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from cassino import bots
from cassino.bots.characters import character
from cassino.rules.game import Game
from cassino.rules.notation.record import CutShort
from cassino.rules.options import Rules
from cassino.rules.text import tidy
from cassino.tables.table import Ending, Seat, names_of
from cassino.tables.views.shapes.board import Naming
from cassino.words import Text, Words, joined, languages, say, say_as

_YOU, _OPEN = say("You"), say("Open seat")


def naming(rules: Rules, given: Sequence[Text | None], mine: Sequence[int] = ()) -> Naming:
    """Whoever has several seats, as on a shared device, is not "you" in any of them."""
    names = [
        _YOU if [seat] == [*mine] else name or _OPEN for seat, name in enumerate(_told_apart(given))
    ]
    sides = (rules.seats_of(side, len(names)) for side in range(rules.sides(len(names))))
    return {"names": names, "side_names": [joined([names[n] for n in s], " & ") for s in sides]}


def as_shown(seats: Sequence[Seat]) -> list[Text | None]:
    """A built-in bot goes by its character's name, unless it was given one besides its level."""
    names, levels = names_of(seats), [None if seat.player else seat.bot for seat in seats]
    for number, (seat, level) in enumerate(zip(seats, levels, strict=True)):
        title = str(bots.BUILT_IN.get(level or "", ""))
        if level and title and (seat.name or title).rstrip(" 1234") in (title, level):
            names[number] = character(level, levels[:number].count(level)) or names[number]
    return names


def outcome(rules: Rules, names: Sequence[Text], winner: int | None) -> Text:
    if winner is None:
        return ""
    return _wins([names[seat] for seat in rules.seats_of(winner, len(names))])


def ending(game: Game, names: Sequence[Text]) -> Text:
    """Of a game that is over. A leaver has lost, however the bot in their seat did."""
    return verdict(game.ended, [name for n, name in enumerate(names) if game.result(n) == "won"])


def verdict(ended: Ending | None, winners: Sequence[Text]) -> Text:
    if winners or not ended:
        return _wins(winners) if winners else ""
    return say("Game abandoned") if ended == "abandoned" else say("Game over")


def departure(name: Text, how: CutShort) -> Text:
    if how == "resigned":
        return say("You resigned.") if name is _YOU else say("{name} resigned.", name=name)
    if name is _YOU:
        return say("You ran out of time.")
    return say("{name} ran out of time.", name=name)


def _told_apart(given: Sequence[Text | None]) -> list[Text | None]:
    """A name that is another's too, or that reads as "You", gets its seat's number."""
    folded = [tidy(str(name or "")).casefold() for name in given]
    return [
        say_as("one of two with one name", "{name} ({seat})", name=name, seat=seat + 1)
        if name and (folded.count(folded[seat]) > 1 or folded[seat] in _words_for_you())
        else name
        for seat, name in enumerate(given)
    ]


@cache
def _words_for_you() -> set[str]:
    return {
        languages.choose([code]).put(_YOU).casefold() for code in ("en", *languages.available())
    }


def _wins(winners: Sequence[Text]) -> Words:
    if len(winners) > 1 and any(name is _YOU for name in winners):
        return say("You and {name} win!", name=next(name for name in winners if name is not _YOU))
    if len(winners) > 1:
        return say("{name} and {partner} win!", name=winners[0], partner=winners[1])
    return say("You win!") if winners[0] is _YOU else say("{name} wins!", name=winners[0])
