"""The score sheet for a game with real cards: fill in what follows, refuse what cannot be."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cassino.rules import scoring
from cassino.rules.cards import ACES, BIG_CASINO, LITTLE_CASINO, SPADE_JACK, Card
from cassino.rules.deal import check_seat
from cassino.rules.errors import CassinoError
from cassino.rules.options import Rules, check_players
from cassino.rules.text import clean_name, counted, listing, side_names

IN_A_ROUND = {"cards": 52, "spades": 13, "aces": 4}
PRIZES = {"big": BIG_CASINO, "little": LITTLE_CASINO, "jack": SPADE_JACK} | {
    f"ace_{ace.suit.lower()}": ace for ace in ACES
}
LABELS = {
    "cards": "Cards", "spades": "Spades", "aces": "Aces", "sweeps": "Sweeps",
    "big": "Big Casino", "little": "Little Casino", "jack": "J♠", "last": "Last capture",
} | {f"ace_{ace.suit.lower()}": ace.pretty for ace in ACES}  # fmt: skip
MOST_ROUNDS = 1000
MOST_SWEEPS = 24  # of 48 moves, since each sweep but the first needs a trail before it


@dataclass(frozen=True)
class Entry:
    """One round: numbers for each side (None if not entered), and the side that took each prize."""

    counts: dict[str, list[int | None]] = field(default_factory=dict)
    takers: dict[str, int] = field(default_factory=dict)


def _refuse(message: str) -> CassinoError:
    return CassinoError("bad_sheet", message)


class Sheet:
    """Rounds entered so far. Those after the one that won the game are kept, but do not count."""

    def __init__(
        self, rules: Rules, names: Sequence[str], dealer: int = 0, entries: Sequence[Entry] = ()
    ) -> None:
        check_players(len(names))
        check_seat(dealer, len(names), "dealer")
        self.rules, self.names, self.first_dealer = rules, list(map(clean_name, names)), dealer
        self.sides = side_names(self.names, rules.sides(len(names)))
        self.entries: list[Entry] = []
        self.scores: list[scoring.Score] = []
        for number, entry in enumerate(entries, 1):
            try:
                self.add(entry)
            except CassinoError as error:
                raise _refuse(f"Round {number}: {error}") from error

    @property
    def totals(self) -> tuple[int, ...]:
        return self.scores[-1].totals if self.scores else (0,) * len(self.sides)

    @property
    def winner(self) -> int | None:
        return self.scores[-1].winner if self.scores else None

    @property
    def dealer(self) -> int:
        """Who deals the next round."""
        return (self.first_dealer + len(self.entries)) % len(self.names)

    def wanted(self) -> tuple[list[str], list[str]]:
        """The counts, and the takers, that these rules need."""
        rules = self.rules
        each_ace = rules.points_ace and rules.finish == "count_out"
        counts = {
            "cards": rules.points_cards,
            "spades": rules.points_spades or rules.points_each_spade,
            "aces": rules.points_ace and not each_ace,
            "sweeps": rules.points_sweep,
        }
        takers = {
            "big": rules.points_big,
            "little": rules.points_little,
            "jack": rules.points_spade_jack,
            **{name: each_ace for name in PRIZES if name.startswith("ace")},
            "last": rules.points_last,
        }
        return [name for name in counts if counts[name]], [name for name in takers if takers[name]]

    def fill(self, name: str, numbers: Sequence[int | None]) -> list[int | None]:
        """The numbers, with any that follow from the others."""
        if len(numbers) != len(self.sides):
            raise _refuse(f"{LABELS[name]} needs {len(self.sides)} numbers, one for each side.")
        given = [number for number in numbers if number is not None]
        if any(number < 0 for number in given):
            raise _refuse(f"{LABELS[name]} cannot be fewer than none.")
        if any(number > 999 for number in given):
            raise _refuse(f"{LABELS[name]} cannot be in the thousands.")
        if name == "sweeps":
            if sum(given) > MOST_SWEEPS:
                raise _refuse(
                    f"That makes {sum(given)} sweeps, but a round has {MOST_SWEEPS} at most."
                )
            return [number or 0 for number in numbers]
        left, blanks = IN_A_ROUND[name] - sum(given), len(numbers) - len(given)
        if left < 0 or (left and not blanks):
            raise _refuse(f"That makes {sum(given)} {name}, but the deck has {IN_A_ROUND[name]}.")
        return [left if n is None and (blanks == 1 or not left) else n for n in numbers]

    def filled(self, entry: Entry) -> Entry:
        blank = [None] * len(self.sides)
        counts = {name: self.fill(name, entry.counts.get(name, blank)) for name in self.wanted()[0]}
        return replace(entry, counts=counts)

    def add(self, entry: Entry) -> None:
        if len(self.entries) == MOST_ROUNDS:
            raise _refuse(f"A sheet holds {MOST_ROUNDS} rounds at most.")
        entry = self.filled(entry)
        takers = {name: entry.takers.get(name) for name in self.wanted()[1]}
        missing = [name for name, numbers in entry.counts.items() if None in numbers]
        missing += [name for name, side in takers.items() if side not in range(len(self.sides))]
        if missing:
            raise _refuse(f"Nothing is entered for {listing(LABELS[name] for name in missing)}.")
        hauls = self._hauls(entry)
        self.entries.append(entry)
        if self.winner is None:
            self.scores.append(scoring.score(self.rules, hauls, self.totals))

    def _hauls(self, entry: Entry) -> list[scoring.Haul]:
        """Where only the number of aces is known, any side that could have A♠ is given it."""
        sides, problems = range(len(self.sides)), []
        wanted = [name for name in self.wanted()[1] if name in PRIZES]
        takers = [
            side for side in sides for _ in range(entry.counts.get("aces", [0] * 4)[side] or 0)
        ]
        for turn in range(len(takers) or 1):
            owners = dict(zip(ACES, takers[turn:] + takers[:turn], strict=False))
            owners |= {PRIZES[name]: entry.takers[name] for name in wanted}
            try:
                return [self._haul(entry, s, {c for c in owners if owners[c] == s}) for s in sides]
            except CassinoError as error:
                problems.append(error)
        raise problems[0]

    def _haul(self, entry: Entry, side: int, prizes: set[Card]) -> scoring.Haul:
        who, last = self.sides[side], entry.takers.get("last") == side
        number = {name: numbers[side] or 0 for name, numbers in entry.counts.items()}
        black = [card for card in prizes if card.suit == "S"]
        spades, sweeps = number.get("spades", len(black)), number.get("sweeps", 0)
        if spades < len(black):
            named = listing(card.pretty for card in sorted(black))
            raise _refuse(f"{who} cannot have {named} with {counted(spades, 'spade')}.")
        cards = number.get("cards", 52)
        if cards < spades + len(prizes) - len(black):
            raise _refuse(f"{who} cannot have all that with only {counted(cards, 'card')}.")
        if cards == 1 or (cards < 2 * max(sweeps, last) and not self.rules.steal):
            had = [counted(cards, "card"), *[counted(sweeps, "sweep")] * bool(sweeps)]
            had += ["the last capture"] * last
            raise _refuse(f"A capture wins two cards or more, so {who} cannot have {listing(had)}.")
        return scoring.Haul(cards, spades, frozenset(prizes), sweeps, last)
