"""All against all, on the same decks."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from cassino.bots import spec
from cassino.lab.arena.intervals import deck_leads, mean_of, share_of
from cassino.lab.arena.match import run_all
from cassino.lab.arena.piece import Match, Piece
from cassino.lab.arena.ratings import rating
from cassino.lab.arena.report import Fault, Pairing, Results, Standing
from cassino.lab.arena.sequential import SequentialTest
from cassino.rules.deal import check_seed
from cassino.rules.errors import CassinoError, quote
from cassino.rules.options import Rules, as_rules, check_players
from cassino.rules.text import unquoted, whole_number

DEALS, DEALS_IF_STOPPED_EARLY, MOST_DEALS = 200, 5000, 10**7


def tournament(
    bots: Iterable[object] | Mapping[str, object],
    *,
    rules: Rules | str = "standard",
    players: int = 2,
    deals: int | None = None,
    seed: int = 0,
    totals: Sequence[int] | str | None = None,
    remove_luck: bool = False,
    early_stop: bool = False,
    records: bool = False,
    jobs: int = 1,
    cluster: str | None = None,
    checkpoints: Path | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
    notify: Callable[[str], None] = lambda news: None,
) -> Results:
    """Each bot is its text, a function of a view, a class, or an object with `choose`. A mapping
    gives them names."""
    rules, entered = as_rules(rules), _named(bots)
    deals = (DEALS_IF_STOPPED_EARLY if early_stop else DEALS) if deals is None else deals
    check_players(players, rules)
    check_seed(seed)
    for name, number in {"deals": deals, "jobs": jobs}.items():
        if not (isinstance(number, int) and 1 <= number <= MOST_DEALS):
            raise CassinoError(
                "bad_setting", f"{name} is from 1 to {MOST_DEALS}, not {quote(number)}."
            )
    start = None if totals is None else _totals(totals, rules, rules.sides(players))
    if start and any(start) and records:
        raise CassinoError("bad_totals", "A record starts from 0, so these games cannot be saved.")
    # With more than two sides a match is one bot against several of another, so it has a return.
    both_ways = rules.sides(players) > 2 and len(entered) > 2
    pairs = list((itertools.permutations if both_ways else itertools.combinations)(entered, 2))
    matches = [
        Match(
            entered[a], entered[b], str(rules), players, deals, seed,
            _labels(a, b) if records else None, start, remove_luck,
        )
        for a, b in pairs
    ]  # fmt: skip
    done, total = 0, len(pairs) * deals * rules.sides(players)

    def advance(rounds: int) -> None:
        nonlocal done
        done += rounds
        progress(done, total)

    test = SequentialTest.under(rules) if early_stop else None
    played = run_all(
        matches, jobs=jobs, cluster=cluster, folder=checkpoints, test=test, progress=advance,
        notify=notify,
    )  # fmt: skip
    pairings = [_pairing(a, b, each, test) for (a, b), each in zip(pairs, played, strict=True)]
    standings = [_standing(name, len(entered), pairings, test) for name in entered]
    faults = [
        Fault(pair[forfeit.bot], *forfeit[1:])
        for pair, pieces in zip(pairs, played, strict=True)
        for piece in pieces
        for forfeit in piece.forfeits
    ]
    kept = [record for pieces in played for piece in pieces for record in piece.records]
    standings.sort(key=lambda standing: -standing.rating.mean)
    return Results(
        str(rules), players, early_stop, standings, pairings, faults, kept, start, remove_luck
    )  # fmt: skip


def _labels(*names: str) -> tuple[str, str]:
    first, second = map(spec.label, names)
    return first, second if second != first else spec.label(f"{second} (2)")


def _totals(given: object, rules: Rules, sides: int) -> tuple[int, ...]:
    text = "/".join(map(str, given)) if isinstance(given, list | tuple) else unquoted(str(given))
    pieces = [whole_number(piece.strip()) for piece in text.split("/")]
    totals = tuple(total for total in pieces if total is not None and total < rules.target)
    if not len(pieces) == len(totals) == sides:
        example = "/".join([str(max(rules.target - 2, 0))] * sides)
        raise CassinoError(
            "bad_totals",
            f"Give a total below {rules.target} for each of the {sides} sides, like {example}, "
            f"not {quote(given)}.",
        )
    return totals


def _named(bots: Iterable[object] | Mapping[str, object]) -> dict[str, object]:
    entered: dict[str, object] = {}
    if isinstance(bots, Mapping):
        entered = {str(name): bot for name, bot in bots.items()}
    elif isinstance(bots, Iterable) and not isinstance(bots, str):
        seen = Counter[str]()
        for bot in bots:
            name = given = bot if isinstance(bot, str) else spec.label(bot)
            while name in entered:
                seen[given] += 1
                name = f"{given} ({seen[given] + 1})"
            entered[name] = bot
    if len(entered) < 2:
        raise CassinoError("bad_bot", "A tournament needs a list of two bots or more.")
    return entered


def _pairing(first: str, second: str, pieces: list[Piece], test: SequentialTest | None) -> Pairing:
    leads, games = deck_leads(pieces), sum(piece.games for piece in pieces)
    lead, verdict = (test.interval(leads), test.verdict(leads)) if test else (mean_of(leads), None)
    won = share_of(sum(piece.won for piece in pieces), games) if games else None
    unfinished = sum(piece.unfinished for piece in pieces)
    return Pairing(first, second, leads, lead, games, won, unfinished, verdict)


def _standing(
    name: str, bots: int, pairings: list[Pairing], test: SequentialTest | None
) -> Standing:
    leads, games, won = [], 0, 0
    for each in pairings:
        if name in (each.first, each.second):
            is_first, firsts = (
                name == each.first,
                round(each.won.mean * each.games) if each.won else 0,
            )
            leads.append(each.leads if is_first else [-lead for lead in each.leads])
            games, won = games + each.games, won + (firsts if is_first else each.games - firsts)
    return Standing(name, rating(leads, bots, test), games, won)
