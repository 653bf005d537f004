"""House rules as data: every option, and what follows from them for a card or a seat."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from cassino.rules.cards import ACES, BIG_CASINO, DECK, LITTLE_CASINO, SPADE_JACK, Card
from cassino.rules.errors import RulesError, quote, suggest
from cassino.rules.text import unquoted, whole_number
from cassino.rules.variants import NAMED
from cassino.words import Words, any_of, say

CHOICES = {
    "values": ("plain", "royal", "finnish"),
    "face_capture": ("all", "one", "one_or_three"),
    "majority": ("most", "absolute"),
    "finish": ("higher", "count_out"),
}

_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """One way to play. Rules that play the same are equal, whatever they are called.

    >>> rules = Rules.parse("royal,target=11")
    >>> rules.values, rules.target, str(rules)
    ('royal', 11, 'royal,target=11')
    """

    values: str = "plain"
    face_capture: str = "all"
    majority: str = "most"
    finish: str = "higher"
    target: int = 21
    sums: bool = True
    builds: bool = True
    merge_builds: bool = True
    partial_captures: bool = True
    must_capture: bool = True
    partners: bool = True
    late_sweeps: bool = True
    raise_with_table: bool = False
    builds_in_sums: bool = False
    build_for_partner: bool = False
    draw: bool = False
    steal: bool = False
    sweeps_cancel: bool = False
    points_cards: int = 3
    points_spades: int = 1
    points_big: int = 2
    points_little: int = 1
    points_ace: int = 1
    points_sweep: int = 1
    points_each_spade: int = 0
    points_spade_jack: int = 0
    points_last: int = 0
    # How the rules were written, so that str() gives the same text back.
    name: str = field(default="standard", compare=False)
    _order: tuple[str, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        _check_name(self.name)
        for option in OPTIONS:
            _check_value(option, getattr(self, option))
        if not any(getattr(self, o) for o in POINT_OPTIONS if o != "points_sweep"):
            raise RulesError(
                "no_points",
                say("Something besides sweeps must score, or the game might never end."),
            )
        if self.values == "finnish" and not self.sums:
            raise RulesError(
                "needs_sums",
                say("Finnish card values need cards to add up, or an ace could never capture."),
            )

    @classmethod
    def parse(cls, text: str) -> Rules:
        """Read a name and changes to it, such as `standard,target=11`."""
        joined = "=".join(part.strip() for part in unquoted(text).lower().split("="))
        words = re.findall(r"[^\s,;]+", joined)
        name = words.pop(0) if words and "=" not in words[0] else "standard"
        _check_name(name)
        changes = _read_changes(words)
        return cls(name=name, _order=tuple(changes), **(_named_changes(name) | changes))

    def __str__(self) -> str:
        named = DEFAULTS | _named_changes(self.name)
        options = dict.fromkeys(self._order + OPTIONS)
        changed = (o for o in options if getattr(self, o) != named[o])
        return ",".join([self.name, *(f"{o}={getattr(self, o)}".lower() for o in changed)])

    def __repr__(self) -> str:
        return f"Rules.parse({str(self)!r})"

    def sides(self, players: int) -> int:
        """How many sides there are."""
        return 2 if players == 4 and self.partners else players

    def side_of(self, seat: int, players: int) -> int:
        return seat % self.sides(players)

    def seats_of(self, side: int, players: int) -> range:
        return range(side, players, self.sides(players))

    def partner_of(self, seat: int, players: int) -> int | None:
        """Partners sit opposite."""
        return seat ^ 2 if self.sides(players) < players else None

    def may_steal(self, seat: int, owner: int, players: int) -> bool:
        """Whether the owner's pile is open to the seat."""
        return self.steal and self.side_of(seat, players) != self.side_of(owner, players)

    @property
    def is_for_children(self) -> bool:
        """Stealing Bundles, whatever its target: there is nothing to add up."""
        return self.steal and not self.sums and not self.builds

    def card_points(self, card: Card) -> int:
        """What a card scores by itself."""
        return (
            self.points_ace * (card in ACES)
            + self.points_big * (card == BIG_CASINO)
            + self.points_little * (card == LITTLE_CASINO)
            + self.points_spade_jack * (card == SPADE_JACK)
            + self.points_each_spade * (card.suit == "S")
        )

    @cached_property
    def table_values(self) -> tuple[tuple[int, ...], ...]:
        """For each card, the values it may have on the table or in a build."""
        return tuple(self._table_values(card) for card in DECK)

    @cached_property
    def hand_values(self) -> tuple[tuple[int, ...], ...]:
        """For each card, the values it may have when played to capture."""
        special = dict.fromkeys(ACES, (14,)) | {LITTLE_CASINO: (15,), BIG_CASINO: (16,)}
        if self.values != "finnish":
            return self.table_values
        return tuple(special.get(card, self.table_values[card]) for card in DECK)

    def _table_values(self, card: Card) -> tuple[int, ...]:
        if self.values == "plain" and card.rank > 10:
            return ()
        return (1, 14) if self.values == "royal" and card.rank == 1 else (card.rank,)


DEFAULTS: dict[str, Any] = {f.name: f.default for f in fields(Rules) if f.compare}
OPTIONS = tuple(DEFAULTS)
POINT_OPTIONS = tuple(option for option in OPTIONS if option.startswith("points_"))


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.parse(rules)


def values_of(rules: Rules) -> dict[str, Any]:
    return {option: getattr(rules, option) for option in OPTIONS}


def check_players(players: int) -> None:
    if type(players) is not int or not 2 <= players <= 4:
        raise RulesError(
            "bad_players",
            say("Cassino is for 2, 3 or 4 players, not {given}.", given=quote(players)),
        )


def number_range(option: str) -> tuple[int, int]:
    return (1, 999) if option == "target" else (0, 99)


def _named_changes(name: str) -> dict[str, Any]:
    return _read_changes(NAMED[name].replace(",", " ").split())


def _read_changes(words: list[str]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for word in words:
        option, equals, text = word.replace("-", "_").partition("=")
        if option in NAMED and not equals and option not in DEFAULTS:
            raise RulesError(
                "misplaced_name", say("Name one rule set, first: {name},target=11.", name=option)
            )
        if option not in DEFAULTS:
            raise RulesError(
                "unknown_option",
                say(
                    "There is no option {given}. {advice}",
                    given=quote(option),
                    advice=_suggest_option(option, text),
                ),
            )
        kind = type(DEFAULTS[option])
        value = _SWITCH.get(text) if kind is bool else whole_number(text) if kind is int else text
        _check_value(option, word.partition("=")[2] if value is None else value)
        if changes.setdefault(option, value) != value:
            raise RulesError(
                "option_twice",
                say("{option} is given twice, with different values.", option=option),
            )
    return changes


def _suggest_option(word: str, value: str) -> Words:
    """Something that scores is switched off by giving it no points."""
    for option in (f"points_{word}", f"points_{word.removesuffix('s')}"):
        if option in DEFAULTS:
            meant = f"{option}=0" if _SWITCH.get(value) is False else option
            return say("Did you mean {word}?", word=meant)
    return suggest(word, OPTIONS)


def _check_name(name: str) -> None:
    if name not in NAMED:
        raise RulesError(
            "unknown_rules",
            say(
                "There are no rules called {given}. {advice}",
                given=quote(name),
                advice=suggest(name, NAMED),
            ),
        )


def _check_value(option: str, value: object) -> None:
    if option in CHOICES or isinstance(DEFAULTS[option], bool):
        if value in CHOICES[option] if option in CHOICES else isinstance(value, bool):
            return
        choices = any_of(CHOICES.get(option, ("true", "false")))
        words = say(
            "{option} must be {choices}, not {given}.",
            option=option,
            choices=choices,
            given=quote(value),
        )
    else:
        low, high = number_range(option)
        if type(value) is int and low <= value <= high:
            return
        words = say(
            "{option} must be a whole number from {low} to {high}, not {given}.",
            option=option,
            low=low,
            high=high,
            given=quote(value),
        )
    raise RulesError("bad_value", words)


STANDARD = Rules()
