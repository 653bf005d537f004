"""House rules as data: every option, and what follows from them for a card or a seat."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from typing import Any

from cassino.rules.cards import ACES, BIG_CASINO, DECK, LITTLE_CASINO, SPADE_JACK, Card, Cards
from cassino.rules.errors import RulesError, quote, suggest
from cassino.rules.text import unquoted, whole_number
from cassino.rules.variants import EDITION, NAMED, changes_of
from cassino.words import Words, any_of, say

CHOICES = {
    "values": ("plain", "royal", "finnish"),
    "face_capture": ("all", "one", "one_or_three"),
    "majority": ("most", "absolute"),
    "finish": ("higher", "count_out", "claim", "dominican"),
    "tie_break": ("round", "spades"),
}

_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Stored text may say `late_sweeps`, which stands for two options.
_LATE_SWEEPS: dict[bool | None, dict[str, Any]] = {
    True: {"last_deal_sweeps": True, "sweep_limit": 0},
    False: {"last_deal_sweeps": False, "sweep_limit": 10},
}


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
        _check_mix(self)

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
    def deck(self) -> Cards:
        """The cards that are played with."""
        return DECK

    @property
    def hand_size(self) -> int:
        return 4

    @property
    def round_length(self) -> int:
        """In moves: one for each card that is not dealt to the table."""
        return len(self.deck) - 4

    def deal_size(self, players: int) -> int:
        """The cards in each deal after the first."""
        return self.hand_size * players

    def stock_sizes(self, players: int) -> range:
        """All that a round's stock can have."""
        deal = self.deal_size(players)
        return range(0, self.round_length - deal + 1, 1 if self.draw else deal)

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

    @cached_property
    def has_plain_sums(self) -> bool:
        """Whether a card has one value, and takes just those groups of it that the player likes."""
        is_free = self.sums and self.partial_captures and not self.must_match
        return is_free and self.values != "royal" and not self.steal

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


def check_players(players: int) -> None:
    if type(players) is not int or not 2 <= players <= 4:
        raise RulesError(
            "bad_players",
            say("Cassino is for 2, 3 or 4 players, not {given}.", given=quote(players)),
        )


def number_range(option: str) -> tuple[int, int]:
    return {"target": (1, 999), "sweep_limit": (0, 999)}.get(option, (0, 99))


def _read(text: str, edition: int) -> dict[str, Any]:
    """The arguments for `Rules`. `edition` is for a name that gives none."""
    joined = "=".join(part.strip() for part in unquoted(text).lower().split("="))
    words = re.findall(r"[^\s,;]+", joined)
    first = words.pop(0) if words and "=" not in words[0] else "standard"
    name, at, given = first.partition("@")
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
        raise RulesError(
            "unknown_rules",
            say(
                "There are no rules called {given}. {advice}",
                given=quote(name),
                advice=suggest(name, NAMED),
            ),
        )


def _check_value(option: str, value: object) -> None:
    if option in CHOICES or isinstance(DEFAULTS.get(option, True), bool):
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


def _check_mix(rules: Rules) -> None:
    if not any(getattr(rules, option) for option in POINT_OPTIONS if option != "points_sweep"):
        raise RulesError(
            "no_points", say("Something besides sweeps must score, or the game might never end.")
        )
    if rules.values == "finnish" and not rules.sums:
        raise RulesError(
            "needs_sums",
            say("Finnish card values need cards to add up, or an ace could never capture."),
        )
    if rules.lowest_wins and not rules.must_capture:
        raise RulesError(
            "bad_mix",
            say(
                "If the lowest total wins, a card that can capture must not trail, or nobody would "
                "ever take anything."
            ),
        )
    if rules.lowest_wins and (rules.finish, rules.tie_break) != ("higher", "round"):
        raise RulesError(
            "bad_mix",
            say(
                "If the lowest total wins, the game must end on the full totals, and a tie must "
                "play another round."
            ),
        )
    if rules.finish == "claim" and rules.steal:
        raise RulesError(
            "bad_mix",
            say(
                "Nobody can claim the game in mid-round if piles can be stolen, since no point is "
                "ever sure."
            ),
        )
    if rules.finish == "dominican" and (
        rules.points_cards,
        rules.points_big,
        rules.points_spades,
    ) != (3, 2, 1):
        raise RulesError(
            "bad_mix",
            say(
                "The Dominican ending needs 3 points for most cards, 2 for Big Casino and 1 for "
                "most spades."
            ),
        )


STANDARD = Rules()
