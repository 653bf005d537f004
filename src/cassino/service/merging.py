"""Bringing a game from a file into a history that may have it already."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby, permutations

from cassino.rules.cards import cards_text
from cassino.rules.errors import CassinoError
from cassino.rules.game import Game
from cassino.service.caller import unless
from cassino.service.store import Store
from cassino.tables import keys
from cassino.tables.table import ELSEWHERE, Change, Digest, Ply, Table
from cassino.tables.views.shapes.history import Restored

_BRANCHES = 16  # the most ways in which one game can have been played on, in different places


def restore(store: Store, player: str, whole: Change) -> Restored:
    """A game is known by when it began. Played on differently in two places, it becomes two.

    It takes the place of a damaged copy, and of one in which only bots have gone another way.
    """
    assert whole.terms is not None
    created, damaged, outdone = whole.terms.created, [], []
    with store.alone(player):
        before = store.digests(player, created + _BRANCHES, 2 * _BRANCHES)
        near = {d.id: d.terms.created for d in before if d.terms.created > created - _BRANCHES}
        found: Restored | None = None
        for table_id, began in near.items():
            try:
                here = store.load(table_id)
            except CassinoError as error:
                if error.code != "damaged_game":
                    raise
                damaged += [table_id] * (began == created)
                continue
            if here.game.decks[0] != whole.decks[0]:
                continue
            if _has_all_of(here, whole):
                found = {"id": here.id, "changed": False}
            elif not found and _further(here, whole):
                store.change(here.id, lambda latest: _further(latest, whole))
                found = {"id": here.id, "changed": True}
            elif _is_outdone(here, whole):
                outdone.append(here)
        if found is None:
            free = set(range(created, created + 2 * _BRANCHES + 1)).difference(near.values())
            whole.terms = whole.terms._replace(created=min(free))
            found = {"id": store.create(keys.new_table_id(), whole).id, "changed": True}
        if not whole.terms.imported:
            settled = {found["id"], *(each.id for each in outdone)}
            outdone += _copies_from_records(store, player, whole, settled)
        for table_id in damaged:
            store.discard(table_id, player)
        for old in outdone:
            _remove(store, old)
    return found


def drop_doubles(store: Store, games: Iterable[Digest]) -> None:
    """Of two players who have become one, either may have restored a game of the other's."""
    for _, group in groupby(games, lambda digest: digest.terms.created):
        if len(twins := list(group)) == 2:
            with unless("no_table", "damaged_game"):
                for kept, spare in permutations([store.load(each.id) for each in twins]):
                    whole = Change(spare.terms, dict(enumerate(spare.seats)), plies=spare.plies())
                    is_same = kept.game.decks[0] == spare.game.decks[0] and _has_all_of(kept, whole)
                    if is_same and _is_own_copy(spare, whole):
                        _remove(store, spare)
                        break


def _copies_from_records(
    store: Store, player: str, whole: Change, settled: set[str]
) -> Iterator[Table]:
    """Those that hold nothing that the saved game lacks, leaving the `settled` unread."""
    for table_id in store.dealt(player, cards_text(whole.decks[0].cards)):
        if table_id in settled:
            continue
        with unless("no_table", "damaged_game"):
            here = store.load(table_id)
            if here.terms.imported and _is_own_copy(here, whole):
                real = Table.opened("", 0, whole).game
                if _moves(real)[: len(moves := _moves(here.game))] == moves:
                    yield here


def _remove(store: Store, seen: Table) -> None:
    """Unless it has changed since."""
    store.change(seen.id, lambda now: Change(removes=True) if now.version == seen.version else None)


def same_as(store: Store, player: str, game: Game, seat: int | None) -> Table | None:
    """The player's game that this record is of, or a copy of it that they have not played on."""
    moves = _moves(game)
    for table_id in store.dealt(player, cards_text(game.decks[0].cards)):
        with unless("no_table", "damaged_game"):
            here = store.load(table_id)
            mine, theirs, rounds = here.seats_of(player), _moves(here.game), len(game.rounds)
            decks = [[deck.cards for deck in each.decks[:rounds]] for each in (game, here.game)]
            is_same = (game.rules, game.players, decks[0]) == (
                here.game.rules,
                here.game.players,
                decks[1],
            )
            is_as_far = theirs[: len(moves)] == moves and game.ended in (None, here.game.ended)
            is_played_on = here.terms.imported and any(n in mine for n, _ in theirs[len(moves) :])
            is_given_up = here.terms.imported and here.game.leavers != game.leavers
            if (
                is_same
                and is_as_far
                and not (is_played_on or is_given_up)
                and seat in (None, *mine)
            ):
                return here
    return None


def _moves(game: Game) -> list[tuple[int | None, object]]:
    """Who dealt, and then each move that stands."""
    rounds = game.rounds_so_far()
    played = [(step.before.turn, step.move) for each in rounds for step in each.steps()]
    return [(None, rounds[0].dealer), *played]


def _has_all_of(here: Table, whole: Change) -> bool:
    assert whole.terms is not None
    exits = whole.terms.exits
    return _shared(here, whole) == len(whole.plies) and here.terms.exits[: len(exits)] == exits


def _further(here: Table, whole: Change) -> Change | None:
    """What the saved game adds, if it goes on from this one."""
    assert whole.terms is not None
    decks, exits = here.game.decks, here.terms.exits
    if not _is_own_copy(here, whole) or here.turn is None or _shared(here, whole) < here.ply:
        return None
    known = tuple(each for each in whole.terms.exits if each.ply < here.ply or each in exits)
    if whole.decks[: len(decks)] != decks or known != exits:
        return None
    terms = here.terms._replace(
        assisted=here.terms.assisted or whole.terms.assisted,
        stood_in=here.terms.stood_in or whole.terms.stood_in,
        imported=whole.terms.imported,
        exits=whole.terms.exits,
    )
    return Change(terms, decks=whole.decks[len(decks) :], plies=whole.plies[here.ply :])


def _is_outdone(here: Table, whole: Change) -> bool:
    """Whether the saved game has all that a person did here, and more."""
    shared = _shared(here, whole)
    is_by_bots = all(_is_a_bots(here, ply) for ply in here.plies()[shared:])
    return (
        _is_own_copy(here, whole)
        and here.turn is not None
        and is_by_bots
        and shared < len(whole.plies)
    )


def _is_a_bots(here: Table, ply: Ply) -> bool:
    return bool(ply.stand_in) or here.seats[ply.seat].player in (None, ELSEWHERE)


def _is_own_copy(here: Table, whole: Change) -> bool:
    """Nobody may move for another person, or take their game away."""
    assert whole.terms is not None
    shape = whole.terms.rules, whole.terms.dealer, len(whole.seats)
    is_alike = shape == (here.terms.rules, here.terms.dealer, len(here.seats))
    return is_alike and here.is_on_one_device and not here.terms.rated


def _shared(here: Table, whole: Change) -> int:
    """How many plies both begin with, whoever made them: the format's first version did not say."""
    pairs = zip(here.plies(), whole.plies, strict=False)
    differing = (n for n, (one, other) in enumerate(pairs) if one[:2] != other[:2])
    return next(differing, min(here.ply, len(whole.plies)))
