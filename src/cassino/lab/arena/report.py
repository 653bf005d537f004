"""A tournament's results, and their report for a person or for a program."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from textwrap import indent
from typing import Any, NamedTuple

from cassino.lab.arena.intervals import Estimate
from cassino.lab.arena.sequential import SequentialTest, Verdict
from cassino.rules.options import Rules

_FAULTS_SHOWN = 3  # for each bot
_RATES = "The test is sequential: the chance that a verdict is wrong is at most 5%."


class Pairing(NamedTuple):
    """One match, from its first bot's side."""

    first: str
    second: str
    leads: list[float]  # on each deck
    lead: Estimate
    games: int
    won: Estimate | None  # the share of the games
    unfinished: int
    verdict: Verdict | None  # only with an early stop


class Standing(NamedTuple):
    name: str
    rating: Estimate
    games: int
    won: int


class Fault(NamedTuple):
    """How an engine lost a game."""

    bot: str
    message: str
    position: str
    log: str  # the end of its standard error


class Results(NamedTuple):
    """A tournament's figures, each with its 95% interval. `str` gives the report."""

    rules: str
    players: int
    early_stop: bool
    standings: list[Standing]  # the best first
    pairings: list[Pairing]
    faults: list[Fault]
    records: list[str]
    totals: tuple[int, ...] | None = None
    remove_luck: bool = False

    def __repr__(self) -> str:
        return as_text(self)


def as_text(results: Results) -> str:
    lines = _match(results) if len(results.pairings) == 1 else _table(results)
    unfinished = sum(each.unfinished for each in results.pairings)
    endless = [f"Games given up as endless, and not counted: {unfinished}"] * bool(unfinished)
    return "\n".join([*lines, *endless, *_faults(results)])


def as_json(results: Results) -> dict[str, Any]:
    return {
        "rules": results.rules,
        "players": results.players,
        "totals": results.totals,
        "remove_luck": results.remove_luck,
        "standings": [s._asdict() | {"rating": s.rating._asdict()} for s in results.standings],
        "pairings": list(map(_pairing, results.pairings)),
        "faults": [fault._asdict() for fault in results.faults],
    }


def _pairing(pairing: Pairing) -> dict[str, Any]:
    fields = pairing._asdict()
    won = pairing.won._asdict() if pairing.won else dict.fromkeys(Estimate._fields)
    deals = len(fields.pop("leads"))
    return fields | {"deals": deals, "lead": pairing.lead._asdict(), "won": won}


def setting(results: Results) -> str:
    start = f", from {'/'.join(map(str, results.totals))}" if results.totals else ""
    luck = ", luck removed" if results.remove_luck else ""
    return f"{results.rules}, {results.players} players{start}{luck}"


def _decks(match: Pairing) -> str:
    return f"{len(match.leads)} deck{'s' * (len(match.leads) > 1)}"


def _match(results: Results) -> Iterator[str]:
    [match] = results.pairings
    yield f"{match.first} against {match.second}: {setting(results)}, {_decks(match)}"
    yield f"Lead a round: {_figure(match.lead, '95%: ')}"
    if won := match.won:
        yield f"Games won: {won.mean:.1%} of {match.games} (95%: {won.low:.1%} to {won.high:.1%})"
    if results.early_stop:
        yield f"Verdict: {_verdict(match, results)}."
        yield _RATES


def _table(results: Results) -> Iterator[str]:
    decks = "" if results.early_stop else f", {_decks(results.pairings[0])}"
    yield f"All against all: {setting(results)}{decks}\n"
    yield from _columns(
        ["Bot", "Rating, in points a round (95%)", "Games won"],
        *(
            [each.name, _figure(each.rating), _share(each.won, each.games)]
            for each in results.standings
        ),
    )
    yield ""
    rows = [["Match", "Lead a round (95%)", "Games won", "Verdict" * results.early_stop]]
    for each in results.pairings:
        won = _share(each.won.mean * each.games if each.won else 0, each.games)
        verdict = f"{_verdict(each, results)}, on {len(each.leads)} decks" * results.early_stop
        rows.append([f"{each.first} against {each.second}", _figure(each.lead), won, verdict])
    yield from _columns(*rows)
    if results.early_stop:
        yield _RATES


def _verdict(match: Pairing, results: Results) -> str:
    if match.verdict == "level":
        margin = SequentialTest.under(Rules.parse(results.rules)).margin
        return f"level, to within {margin:.2g} points"
    if match.verdict is None:
        return "too close to call"
    return f"{match.first if match.verdict == 'stronger' else match.second} is stronger"


def _faults(results: Results) -> Iterator[str]:
    by_bot: dict[str, list[Fault]] = defaultdict(list)
    for fault in results.faults:
        by_bot[fault.bot].append(fault)
    for bot, faults in by_bot.items():
        yield f"\nGames that {bot} lost by a fault: {len(faults)}"
        for fault in faults[:_FAULTS_SHOWN]:
            yield f"  {fault.message}\n    Position: {fault.position}"
        if faults[0].log:
            yield f"  The first time, its standard error ended:\n{indent(faults[0].log, '    ')}"
        if len(faults) > _FAULTS_SHOWN:
            yield "  The rest are in --json."


def _figure(estimate: Estimate, note: str = "") -> str:
    mean, low, high = estimate
    return f"{mean:+z.2f}" + ("" if low is None else f" ({note}{low:+z.2f} to {high:+z.2f})")


def _share(won: float, games: int) -> str:
    return f"{won / games:.1%} of {games}" if games else "none finished"


def _columns(*rows: list[str]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
