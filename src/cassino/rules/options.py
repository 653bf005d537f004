"""House rules as data: every option, and what follows from them for a card or a seat."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, fields
from functools import lru_cache, partial
from typing import Any

from cassino.rules import mixes
from cassino.rules.cards import (
    ACES,
    BIG_CASINO,
    BY_TEXT,
    DECK,
    LITTLE_CASINO,
    SPADE_JACK,
    Card,
    Cards,
)
from cassino.rules.errors import RulesError, quote, suggest
from cassino.rules.text import unquoted, whole_number
from cassino.rules.variants import EDITION, NAMED, called, changes_of
from cassino.words import Words, any_of, say

MOST_PLAYERS = 6
CHOICES: dict[str, tuple[str | int, ...]] = {
    "deck": (52, 40),
    "values": ("plain", "royal", "finnish", "danish"),
    "face_capture": ("all", "one", "one_or_three"),
    "majority": ("most", "absolute", "african"),
    "ties": ("nobody", "split", "all"),
    "finish": ("higher", "count_out", "claim", "dominican"),
    "tie_break": ("round", "spades", "big"),
}

_NOT_FOR_FIVE = (BY_TEXT["2C"], BY_TEXT["2D"], BY_TEXT["2H"])  # so that the deals come out even
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Stored text may say `late_sweeps`, which stands for two options.
_LATE_SWEEPS: dict[bool | None, dict[str, Any]] = {
    True: {"last_deal_sweeps": True, "sweep_limit": 0},
    False: {"last_deal_sweeps": False, "sweep_limit": 10},
}


FOR_CHILDREN = {"steal": True, "sums": False, "builds": False}
Values = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, kw_only=True, repr=False, slots=True)
class Rules:
    """One way to play. Rules that play the same are equal, whatever they are called.

    >>> rules = Rules.parse("royal,target=11")
    >>> rules.values, rules.target, str(rules)
    ('royal', 11, 'royal,target=11')
    """

    deck: int = 52
    values: str = "plain"
    face_capture: str = "all"
    majority: str = "most"
    ties: str = "nobody"
    finish: str = "higher"
    tie_break: str = "round"
    target: int = 21
    sums: bool = True
    builds: bool = True
    merge_builds: bool = True
    partial_captures: bool = True
    must_capture: bool = True
    partners: bool = True
    last_deal_sweeps: bool = True
    sweep_limit: int = 0
    raise_own: bool = True
    must_match: bool = False
    owner_may_trail: bool = False
    carry_ties: bool = False
    lowest_wins: bool = False
    raise_with_table: bool = False
    builds_in_sums: bool = False
    build_for_partner: bool = False
    draw: bool = False
    steal: bool = False
    sweeps_cancel: bool = False
    call_faces: bool = False
    spade_five: bool = False
    one_build: bool = False
    keep_owner: bool = False
    steal_tops: bool = False
    last_deal_trail: bool = False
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
    # What follows from the options, worked out once, since every move asks.
    has_high_aces: bool = field(init=False, compare=False)  # an ace on the table may be 14
    has_plain_sums: bool = field(init=False, compare=False)
    table_values: Values = field(init=False, compare=False)  # of each card, loose or in a build
    hand_values: Values = field(init=False, compare=False)  # when played to capture,
    hand_bits: tuple[int, ...] = field(init=False, compare=False)  # and those as bits

    def __post_init__(self) -> None:
        _check_name(self.name)
        for option in OPTIONS:
            _check_value(option, getattr(self, option))
        derive = partial(object.__setattr__, self)
        derive("has_high_aces", self.values in ("royal", "danish"))
        derive("has_plain_sums", self._has_plain_sums())
        derive("table_values", tuple(map(self._table_values, DECK)))
        derive("hand_values", self._hand_values())
        derive("hand_bits", tuple(sum(1 << value for value in each) for each in self.hand_values))
        mixes.check(self)

    @classmethod
    def parse(cls, text: str) -> Rules:
        """Read a name and changes to it, such as `standard,target=11`."""
        return cls(**_read(text, EDITION))

    def __str__(self) -> str:
        named = DEFAULTS | _named_changes(self.name, EDITION)
        changed = {o for o in OPTIONS if getattr(self, o) != named[o]}
        options = (o for o in dict.fromkeys(self._order + OPTIONS) if o in changed)
        return ",".join([self.name, *(f"{o}={getattr(self, o)}".lower() for o in options)])

    def __repr__(self) -> str:
        return f"Rules.parse({str(self)!r})"

    @property
    def seatings(self) -> range:
        """How many can play."""
        return range(2, (MOST_PLAYERS if self.deck == 52 else 4) + 1)

    def cards(self, players: int) -> Cards:
        """Those that are played with, in order."""
        if players == 5 and not self.draw:
            return tuple([card for card in DECK if card not in _NOT_FOR_FIVE])
        return DECK[: self.deck]

    def hand_size(self, players: int, *, first: bool = False) -> int:
        """As dealt: in the `first` deal, or at the most."""
        if self.deck == 40:
            return 13 if players == 3 else 10
        return 5 if players == 5 and not self.draw and not first else 4

    def round_length(self, players: int) -> int:
        """In moves: one for each card that is not dealt to the table."""
        return len(self.cards(players)) - (4 if self.deck == 52 else players == 3)

    def deal_size(self, players: int) -> int:
        """The cards in each deal after the first."""
        return self.hand_size(players) * players

    def stock_sizes(self, players: int) -> range:
        """All that a round's stock can have."""
        full = self.round_length(players) - self.hand_size(players, first=True) * players
        return range(0, full + 1, 1 if self.draw else self.deal_size(players))

    def sides(self, players: int) -> int:
        """How many sides there are."""
        return players // 2 if players in (4, 6) and self.partners else players

    def side_of(self, seat: int, players: int) -> int:
        return seat % self.sides(players)

    def seats_of(self, side: int, players: int) -> range:
        return range(side, players, self.sides(players))

    def partner_of(self, seat: int, players: int) -> int | None:
        """Partners sit opposite."""
        return (seat + players // 2) % players if self.sides(players) < players else None

    @property
    def has_stealing(self) -> bool:
        """Piles then lie face up, and nothing in them is sure."""
        return self.steal or self.steal_tops

    def may_steal(self, seat: int, owner: int, players: int) -> bool:
        """Whether the owner's pile is open to the seat."""
        return self.has_stealing and self.side_of(seat, players) != self.side_of(owner, players)

    @property
    def is_for_children(self) -> bool:
        """Stealing Bundles, whatever its target: there is nothing to add up."""
        return all(getattr(self, option) == value for option, value in FOR_CHILDREN.items())

    def adds_up_to(self, value: int) -> bool:
        """Whether several cards can make the value. Nothing adds up to a plain face card."""
        return value <= 10 or self.values != "plain"

    def card_points(self, card: Card) -> int:
        """What a card scores by itself."""
        return (
            self.points_ace * (card in ACES)
            + self.points_big * (card == BIG_CASINO)
            + self.points_little * (card == LITTLE_CASINO)
            + self.points_spade_jack * (card == SPADE_JACK)
            + self.points_each_spade * (card.suit == "S")
        )

    def _has_plain_sums(self) -> bool:
        """Whether a card has one value, and takes just those groups of it that the player likes."""
        is_free = self.sums and self.partial_captures and not self.must_match
        is_special = self.has_stealing or self.has_high_aces or self.spade_five or self.call_faces
        return is_free and not is_special and not self.one_build

    def _hand_values(self) -> Values:
        special: dict[Card, tuple[int, ...]] = {}
        if self.values == "finnish":
            special = {LITTLE_CASINO: (15,), BIG_CASINO: (16,), **dict.fromkeys(ACES, (14,))}
        elif self.values == "danish":
            special = {LITTLE_CASINO: (2, 15), BIG_CASINO: (10, 16)}
        return tuple(special.get(card, self.table_values[card]) for card in DECK)

    def _table_values(self, card: Card) -> tuple[int, ...]:
        if card >= self.deck or not (self.adds_up_to(card.rank) or self.call_faces):
            return ()
        return (1, 14) if self.has_high_aces and card.rank == 1 else (card.rank,)


DEFAULTS: dict[str, Any] = {f.name: f.default for f in fields(Rules) if f.compare}
OPTIONS = tuple(DEFAULTS)


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.parse(rules)


def to_store(rules: Rules) -> str:
    """Text whose meaning no correction can change. `standard` needs no edition: it never will."""
    text = str(rules)
    return (
        text if rules.name == "standard" else text.replace(rules.name, f"{rules.name}@{EDITION}", 1)
    )


@lru_cache(maxsize=256)
def from_store(text: str) -> Rules:
    """The first release stored names with no edition."""
    return Rules(**_read(text, 1))


def values_of(rules: Rules) -> dict[str, Any]:
    return {option: getattr(rules, option) for option in OPTIONS}


def check_players(players: int, rules: Rules) -> None:
    if type(players) is not int or players not in rules.seatings:
        words = say(
            "These rules are for 2 to {most} players, not {given}.",
            most=rules.seatings[-1],
            given=quote(players),
        )
        raise RulesError("bad_players", words)


def number_range(option: str) -> tuple[int, int]:
    return {"target": (1, 999), "sweep_limit": (0, 999)}.get(option, (0, 99))


def _read(text: str, edition: int) -> dict[str, Any]:
    """The arguments for `Rules`. `edition` is for a name that gives none."""
    joined = "=".join(part.strip() for part in unquoted(text).lower().split("="))
    words = re.findall(r"[^\s,;]+", joined)
    first = words.pop(0) if words and "=" not in words[0] else "standard"
    name, at, given = first.replace("-", "_").partition("@")
    if at and not 1 <= (edition := whole_number(given) or 0) <= EDITION:
        fault = say(
            "{given} is no edition of the rules that this Cassino knows. Try upgrading.",
            given=quote(first),
        )
        raise RulesError("unknown_rules", fault)
    _check_name(name)
    changes = _read_changes(words)
    return {"name": name, "_order": tuple(changes)} | _named_changes(name, edition) | changes


def _named_changes(name: str, edition: int) -> dict[str, Any]:
    return _read_changes(changes_of(name, edition).replace(",", " ").split())


def _read_changes(words: list[str]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for word in words:
        option, equals, text = word.replace("-", "_").partition("=")
        if option in NAMED and not equals and option not in DEFAULTS:
            raise RulesError(
                "misplaced_name", say("Name one rule set, first: {name},target=11.", name=option)
            )
        if option not in DEFAULTS and option != "late_sweeps":
            raise RulesError(
                "unknown_option",
                say(
                    "There is no option {given}. {advice}",
                    given=quote(option),
                    advice=_suggest_option(option, text),
                ),
            )
        kind = type(DEFAULTS.get(option, True))
        value = _SWITCH.get(text) if kind is bool else whole_number(text) if kind is int else text
        _check_value(option, word.partition("=")[2] if value is None else value)
        if changes.setdefault(option, value) != value:
            raise RulesError(
                "option_twice",
                say("{option} is given twice, with different values.", option=option),
            )
    return _LATE_SWEEPS.get(changes.pop("late_sweeps", None), {}) | changes


def _suggest_option(word: str, value: str) -> Words:
    """Something that scores is switched off by giving it no points."""
    for option in (f"points_{word}", f"points_{word.removesuffix('s')}"):
        if option in DEFAULTS:
            meant = f"{option}=0" if _SWITCH.get(value) is False else option
            return say("Did you mean {word}?", word=meant)
    return suggest(word, OPTIONS)


def _check_name(name: str) -> None:
    if name not in NAMED:
        meant = say("Did you mean {word}?", word=any_of(called(name)))
        advice = meant if called(name) else suggest(name, NAMED)
        words = say("There are no rules called {given}. {advice}", given=quote(name), advice=advice)
        raise RulesError("unknown_rules", words)


def _check_value(option: str, value: object) -> None:
    if option in CHOICES or isinstance(DEFAULTS.get(option, True), bool):
        is_of_its_kind = type(value) is type(DEFAULTS.get(option, True))
        if is_of_its_kind and value in CHOICES.get(option, (True, False)):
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
