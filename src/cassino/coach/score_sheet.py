"""The score sheet for a game with real cards: fill in what follows, refuse what cannot be."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cassino.rules import deal, finish, scoring
from cassino.rules.cards import ACES, BIG_CASINO, LITTLE_CASINO, SPADE_JACK, Card
from cassino.rules.errors import CassinoError
from cassino.rules.explain.count import why_it_ended
from cassino.rules.options import Rules, check_players
from cassino.rules.scoring import MOST_SWEEPS
from cassino.rules.text import clean_name
from cassino.words import Text, Words, all_of, say, say_count

PRIZES = {"big": BIG_CASINO, "little": LITTLE_CASINO, "jack": SPADE_JACK} | {
    f"ace_{ace.suit.lower()}": ace for ace in ACES
}
LABELS: dict[str, Text] = {
    "cards": say("Cards"),
    "spades": say("Spades"),
    "aces": say("Aces"),
    "sweeps": say("Sweeps"),
    "big": say("Big Casino"),
    "little": say("Little Casino"),
    "jack": SPADE_JACK.pretty,
    "last": say("Last capture"),
    **{f"ace_{ace.suit.lower()}": ace.pretty for ace in ACES},
}
MOST_ROUNDS = 1000


@dataclass(frozen=True)
class Entry:
    """One round: numbers for each side (None if not entered), and the side that took each prize."""

    counts: dict[str, list[int | None]] = field(default_factory=dict)
    takers: dict[str, int] = field(default_factory=dict)


def _refuse(message: Words) -> CassinoError:
    return CassinoError("bad_sheet", message)


def _wrong_total(name: str, n: int, deck: int) -> Words:
    return {
        "cards": say_count(
            "That makes {n} card, but the deck has {deck}.",
            "That makes {n} cards, but the deck has {deck}.",
            n,
            deck=deck,
        ),
        "spades": say_count(
            "That makes {n} spade, but the deck has {deck}.",
            "That makes {n} spades, but the deck has {deck}.",
            n,
            deck=deck,
        ),
        "aces": say_count(
            "That makes {n} ace, but the deck has {deck}.",
            "That makes {n} aces, but the deck has {deck}.",
            n,
            deck=deck,
        ),
    }[name]


class Sheet:
    """Rounds entered so far. Those after the one that won the game are kept, but do not count."""

    def __init__(
        self, rules: Rules, names: Sequence[str], dealer: int = 0, entries: Sequence[Entry] = ()
    ) -> None:
        check_players(len(names), rules)
        deal.check_dealer(dealer, len(names))
        self.rules, self.first_dealer = rules, dealer
        self.names = [clean_name(name, str(number)) for number, name in enumerate(names, 1)]
        self.sides = [
            " & ".join(self.names[seat] for seat in rules.seats_of(side, len(names)))
            for side in range(rules.sides(len(names)))
        ]
        self._deck = scoring.in_the_deck(rules, len(names))
        self.entries: list[Entry] = []
        self.scores: list[scoring.Score] = []
        for number, entry in enumerate(entries, 1):
            try:
                self.add(entry)
            except CassinoError as error:
                raise _refuse(
                    say("Round {number}: {fault}", number=number, fault=error.words)
                ) from error

    @property
    def totals(self) -> tuple[int, ...]:
        return self.scores[-1].totals if self.scores else (0,) * len(self.sides)

    @property
    def winner(self) -> int | None:
        return self.scores[-1].winner if self.scores else None

    @property
    def carry(self) -> scoring.Carry:
        return self.scores[-1].carry if self.scores else scoring.NO_CARRY

    @property
    def why(self) -> Text:
        """Why the game has ended, or goes on though a side has reached the target."""
        if self.scores and scoring.is_tied(self.rules, self.scores[-1]):
            return say("The lead is tied, so another round is played.")
        return why_it_ended(self.rules, self.scores[-1]) if self.scores else ""

    @property
    def can_claim(self) -> bool:
        """Whether the next round could end early. Its entry is then just who took the `claim`."""
        return bool(self._claimants())

    def _claimants(self) -> list[int]:
        if finish.in_force(self.rules, self.totals) != "claim":
            return []
        reach = scoring.most_points(self.rules) + sum(self.carry)
        return [s for s, total in enumerate(self.totals) if total + reach >= self.rules.target]

    def dealer(self, rounds_before: int) -> int:
        return deal.dealer_after(self.first_dealer, len(self.names), rounds_before)

    def wanted(self) -> tuple[list[str], list[str]]:
        """The counts, and the takers, that these rules need."""
        rules = self.rules
        each_ace = rules.points_ace and scoring.order_matters(rules)
        is_raced = scoring.is_raced(rules, len(self.sides))
        may_blank = is_raced and rules.majority == "african"  # so every prize matters
        counts = {
            "cards": rules.points_cards and is_raced,
            "spades": scoring.spades_matter(rules, len(self.names)),
            "aces": rules.points_ace and not each_ace,
            "sweeps": rules.points_sweep,
        }
        takers = {
            "big": rules.points_big or may_blank or rules.tie_break == "big",
            "little": rules.points_little or may_blank,
            "jack": rules.points_spade_jack and SPADE_JACK in rules.cards(2),
            **{name: each_ace for name in PRIZES if name.startswith("ace")},
            "last": rules.points_last,
        }
        return [name for name in counts if counts[name]], [name for name in takers if takers[name]]

    def fill(self, name: str, numbers: Sequence[int | None]) -> list[int | None]:
        """The numbers, with any that follow from the others."""
        if len(numbers) != len(self.sides):
            raise _refuse(
                say(
                    "{item}: give {count} numbers, one for each side.",
                    item=LABELS[name],
                    count=len(self.sides),
                )
            )
        given = [number for number in numbers if number is not None]
        if any(number < 0 for number in given):
            raise _refuse(say("{item} cannot be fewer than none.", item=LABELS[name]))
        if any(number > 999 for number in given):
            raise _refuse(say("{item} cannot be in the thousands.", item=LABELS[name]))
        if name == "sweeps":
            if sum(given) > MOST_SWEEPS:
                raise _refuse(
                    say(
                        "That makes {count} sweeps, but a round has {most} at most.",
                        count=sum(given),
                        most=MOST_SWEEPS,
                    )
                )
            return [number or 0 for number in numbers]
        left, blanks = self._deck[name] - sum(given), len(numbers) - len(given)
        if left < 0 or (left and not blanks):
            raise _refuse(_wrong_total(name, sum(given), self._deck[name]))
        return [left if n is None and (blanks == 1 or not left) else n for n in numbers]

    def filled(self, entry: Entry) -> Entry:
        blank = [None] * len(self.sides)
        counts = {name: self.fill(name, entry.counts.get(name, blank)) for name in self.wanted()[0]}
        return replace(entry, counts=counts)

    def add(self, entry: Entry) -> None:
        if len(self.entries) == MOST_ROUNDS:
            raise _refuse(say("A sheet holds {most} rounds at most.", most=MOST_ROUNDS))
        if "claim" in entry.takers:
            return self._add_claim(entry)
        entry = self.filled(entry)
        takers = {name: entry.takers.get(name) for name in self.wanted()[1]}
        missing = [name for name, numbers in entry.counts.items() if None in numbers]
        missing += [name for name, side in takers.items() if side not in range(len(self.sides))]
        if missing:
            raise _refuse(
                say(
                    "Nothing is entered for {items}.",
                    items=all_of(LABELS[name] for name in missing),
                )
            )
        hauls = self._hauls(entry)
        self.entries.append(entry)
        if self.winner is None:
            self.scores.append(scoring.score(self.rules, hauls, self.totals, self.carry))
        return None

    def _add_claim(self, entry: Entry) -> None:
        """Nobody counts after a claim, so the winner is put on the target."""
        winner, before = entry.takers["claim"], self.totals
        if self.winner is None:
            if winner not in self._claimants():
                raise _refuse(say("That side cannot have claimed the game in this round."))
            totals = tuple(self.rules.target if s == winner else n for s, n in enumerate(before))
            points = tuple(after - n for after, n in zip(totals, before, strict=True))
            self.scores.append(scoring.Score((), points, totals, winner))
            self.scores[-1].verdict = finish.Verdict(winner, "claim")
        self.entries.append(Entry({}, {"claim": winner}))

    def _hauls(self, entry: Entry) -> list[scoring.Haul]:
        """Where only the number of aces is known, any side that could have A♠ is given it."""
        sides, problems = range(len(self.sides)), []
        wanted = [name for name in self.wanted()[1] if name in PRIZES]
        takers = [
            side for side, n in enumerate(entry.counts.get("aces", ())) for _ in range(n or 0)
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
            raise _refuse(
                say_count(
                    "{who} cannot have {cards} with {n} spade.",
                    "{who} cannot have {cards} with {n} spades.",
                    spades,
                    who=who,
                    cards=all_of(sorted(black)),
                )
            )
        cards = number.get("cards", self._deck["cards"])
        if cards < spades + len(prizes) - len(black):
            raise _refuse(
                say_count(
                    "{who} cannot have all that with only {n} card.",
                    "{who} cannot have all that with only {n} cards.",
                    cards,
                    who=who,
                )
            )
        if not scoring.could_win(self.rules, cards, captures=max(sweeps, last)):
            had = [say_count("{n} card", "{n} cards", cards)]
            had += [say_count("{n} sweep", "{n} sweeps", sweeps)] if sweeps else []
            had += [say("the last capture")] if last else []
            raise _refuse(
                say(
                    "A capture wins two cards or more, so {who} cannot have {things}.",
                    who=who,
                    things=all_of(had),
                )
            )
        return scoring.Haul(cards, spades, frozenset(prizes), sweeps, last)
