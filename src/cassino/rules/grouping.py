"""How a move falls into groups, and the move in words."""

from __future__ import annotations

from cassino.rules import capture, legal, parts, sums
from cassino.rules.cards import Card, Cards, rank_text
from cassino.rules.moves import Build, Move
from cassino.rules.spot import Spot

Group = tuple[Card | Build, ...]


def groups(spot: Spot, move: Move) -> list[Group]:
    """One way to split a legal move: a capture's groups, or a build's parts."""
    things, _ = legal.check(spot, move)
    rules = spot.rules
    if move.value is not None:
        value, played = move.value, rules.table_values[move.card]
        freedom = rules.merge_builds, rules.raise_with_table
    else:
        as_value = capture.check(spot, move.card, things) if move.cards else None
        if as_value is None:
            return [(card,) for card in move.cards]
        value, played, freedom = as_value, (0,), (True, True)
    builds = {build.value: build for build in things.builds}
    whole: list[Group] = [(top,) for top in things.tops]
    if value in builds:
        whole.append((builds.pop(value),))
    for as_value in played:
        for begun in parts.arrangements(value, tuple(builds), as_value, *freedom):
            ordered = sorted(begun, key=lambda part: part.total)  # those with gaps come first
            gaps = tuple(value - part.total for part in ordered if part.total < value)
            tallies = sums.split(
                sums.tally_of(things.loose), sums.total_for(spot.rules, value), gaps
            )
            if tallies is None:
                continue
            loose = _deal_out(things.loose, tallies)
            for part in ordered:
                card = (move.card,) if part.played else ()
                rest = loose.pop(0) if part.total < value else ()
                whole.append((*(builds[v] for v in part.builds), *card, *rest))
            return whole + list(loose)
    raise AssertionError("a legal move always splits")


def describe(spot: Spot, move: Move, *, suits: bool = False) -> str:
    """The move in words: "8 takes 8, and 5 + 3"."""

    def name(piece: Card | Build) -> str:
        if isinstance(piece, Build):
            return piece.name
        text = piece.pretty if suits else rank_text(piece.rank)
        return f"the pile under {text}" if piece in spot.tops else text

    found = [" + ".join(map(name, group)) for group in groups(spot, move)]
    text = f"{', '.join(found[:-1])}, and {found[-1]}" if len(found) > 1 else "".join(found)
    if move.value is None:
        return f"{name(move.card)} takes {text}" if found else f"{name(move.card)} trails"
    return f"{name(move.card)} {verb(spot, move)}: {text}"


def verb(spot: Spot, move: Move) -> str:
    """What a build does: "builds 8", "raises to 9" or "calls 8s"."""
    if sum(card.rank for card in (move.card, *move.cards)) != move.value:
        return f"calls {move.value}s"
    return f"{'raises to' if spot.sort_out(move.cards).builds else 'builds'} {move.value}"


def _deal_out(cards: Cards, tallies: tuple[sums.Tally, ...]) -> list[Cards]:
    dealt = []
    for tally in tallies:
        group = next(iter(sums.picks(cards, tally)))
        cards = tuple(card for card in cards if card not in group)
        dealt.append(group[::-1])
    return dealt
