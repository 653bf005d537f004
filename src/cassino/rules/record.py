"""Game records: versioned plain text that a person can read and edit."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from cassino.rules import deal
from cassino.rules.cards import cards_text
from cassino.rules.errors import CassinoError, NotationError, quote, suggest
from cassino.rules.game import Deck, Game
from cassino.rules.options import Rules, check_players
from cassino.rules.text import clean_name, decode, tidy, whole_number

VERSION = 1
MAX_SIZE = 10_000_000

_GAME_KEYS = ("rules", "players", "dealer", "seed", "assisted", *(f"seat {n}" for n in range(4)))
_ROUND_KEYS = ("deck", "salt", "fingerprint")


def write(game: Game, *, finished_only: bool = False) -> str:
    """`finished_only` leaves out all that would give away a card: the round in play, the seed."""
    rounds = game.rounds if finished_only else game.rounds_so_far()
    lines = [f"Cassino record {VERSION}", f"Rules: {game.rules}", f"Players: {game.players}"]
    lines += [f"Seat {seat}: {name}" for seat, name in enumerate(game.names)]
    lines.append(f"Dealer: {game.rounds_so_far()[0].dealer}")
    if game.seed is not None and not finished_only:
        lines.append(f"Seed: {game.seed}")
    if game.assisted:
        lines.append("Assisted: yes")
    for number, (now, deck) in enumerate(zip(rounds, game.decks, strict=False), 1):
        lines += ["", f"Round {number}", f"Deck: {cards_text(deck.cards, ' ')}"]
        if deck.salt is not None:
            lines += [f"Salt: {deck.salt}", f"Fingerprint: {deck.fingerprint}"]
        lines += [f"{s.step.before.turn}: {s.step.move}" for s in now.history() if s.step]
        if now.is_over:
            score = now.score()
            points, totals = ("/".join(map(str, ns)) for ns in (score.points, score.totals))
            lines.append(f"# Points {points}, totals {totals}")
    return "\n".join(lines) + "\n"


@dataclass
class _Section:
    """The head of a record, or one round. Everything keeps the number of its line."""

    line: int
    fields: dict[str, tuple[int, str]] = field(default_factory=dict)
    moves: list[tuple[int, int | None, str]] = field(default_factory=list)  # line, seat, move


def read(data: str | bytes) -> Game:
    if len(data) > MAX_SIZE or (
        isinstance(data, str) and len(data.encode(errors="replace")) > MAX_SIZE
    ):
        raise NotationError("record_too_big", "This is over 10 MB, too big to be a game record.")
    head, *rounds = _sections(data if isinstance(data, str) else decode(data))
    game = _start(head, [_deck(section) for section in rounds])
    for number, section in enumerate(rounds):
        with _at(section.line):
            if game.winner is not None:
                raise _damaged("The game was already won.")
            if len(game.rounds) < number:
                raise _damaged(f"Round {number} is not finished: some of its moves are missing.")
        for line, seat, move in section.moves:
            with _at(line):
                if len(game.rounds) > number:
                    raise _damaged(f"Round {number + 1} is over, so this move is one too many.")
                if seat not in (None, game.round.turn):
                    raise _damaged(f"It is seat {game.round.turn}'s turn, not seat {seat}'s.")
                game.play(move)
    game._decks = None  # later rounds come from the seed, or are shuffled afresh
    return game


def _damaged(message: str) -> NotationError:
    return NotationError("bad_record", message)


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except CassinoError as error:
        error.message = f"Line {line}: {error.message}"
        raise


def _sections(text: str) -> list[_Section]:
    sections: list[_Section] = []
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        line = " ".join(tidy(raw).lower().split()) if raw else ""
        if not line or line.startswith("#"):
            continue
        with _at(number):
            if not sections:
                _check_version(line)
                sections.append(_Section(number))
            elif line.startswith("round"):
                if line.rstrip(": ").replace(" ", "") != f"round{len(sections)}":
                    raise _damaged(f'Expected "Round {len(sections)}", not {quote(raw.strip())}.')
                sections.append(_Section(number))
            else:
                _read_line(sections[-1], len(sections) > 1, number, line, raw)
    if not sections:
        raise _damaged("This is empty, so it is not a game record.")
    return sections


def _check_version(line: str) -> None:
    version = whole_number(line.removeprefix("cassino record").strip())
    if not line.startswith("cassino record") or not version:
        raise _damaged(f'A game record begins "Cassino record {VERSION}", not {quote(line)}.')
    if version > VERSION:
        raise NotationError(
            "record_too_new", f"This record has version {version}. Upgrade Cassino to open it."
        )


def _read_line(section: _Section, in_round: bool, number: int, line: str, raw: str) -> None:
    key, colon, value = (piece.strip() for piece in line.partition(":"))
    if in_round and (not colon or whole_number(key) is not None):
        seat, move = (whole_number(key), value) if colon else (None, key)
        section.moves.append((number, seat, move.partition("#")[0]))
        return
    keys = _ROUND_KEYS if in_round else _GAME_KEYS
    if key not in keys or not colon:
        raise _damaged(f"{quote(raw.strip())} does not belong here. {suggest(key, keys)}")
    if key in section.fields:
        raise _damaged(f"{key.capitalize()} is given twice.")
    is_name = key.startswith("seat")  # names keep their letters
    section.fields[key] = number, re.split("[:\uff1a]", raw, maxsplit=1)[-1] if is_name else value


def _deck(section: _Section) -> Deck:
    if "deck" not in section.fields:
        with _at(section.line):
            raise _damaged("This round has no Deck line.")
    line, text = section.fields["deck"]
    with _at(line):
        cards = deal.as_deck(text)
    line, salt = section.fields.get("salt", (line, ""))
    with _at(line):
        if not re.fullmatch("[0-9a-f]{0,64}", salt):
            raise _damaged(f"A salt is up to 64 hexadecimal digits, not {quote(salt)}.")
    deck = Deck(cards, salt or None)
    line, fingerprint = section.fields.get("fingerprint", (line, deck.fingerprint))
    with _at(line):
        if fingerprint != deck.fingerprint:
            raise NotationError(
                "bad_fingerprint", "The fingerprint does not match this round's deck and salt."
            )
    return deck


def _start(head: _Section, decks: list[Deck]) -> Game:
    def number(key: str) -> int | None:
        if key not in head.fields:
            return None
        line, text = head.fields[key]
        size = whole_number(text.removeprefix("-"))
        with _at(line):
            if size is None:
                raise _damaged(f"{key.capitalize()} must be a whole number, not {quote(text)}.")
            return -size if text.startswith("-") else size

    def at(key: str) -> int:
        return head.fields.get(key, (head.line, ""))[0]

    players, dealer, seed = number("players"), number("dealer"), number("seed")
    with _at(at("rules")):
        if "rules" not in head.fields or players is None:
            raise _damaged("A record needs a Rules line and a Players line.")
        rules = Rules.parse(head.fields["rules"][1])
    with _at(at("players")):
        check_players(players)
    with _at(at("dealer")):
        deal.check_seat(dealer or 0, players, "dealer")
    names = [f"Seat {seat}" for seat in range(players)]
    for seat in range(4):
        if (key := f"seat {seat}") in head.fields:
            with _at(at(key)):
                deal.check_seat(seat, players)
                names[seat] = clean_name(head.fields[key][1])
    line, assisted = head.fields.get("assisted", (head.line, "no"))
    with _at(line):
        if assisted not in ("yes", "no"):
            raise _damaged(f"Assisted must be yes or no, not {quote(assisted)}.")

    def deck(index: int) -> Deck:
        return decks[index] if index < len(decks) else Deck(deal.shuffled(seed, index))

    game = Game(rules, players, seed=seed, names=names, dealer=dealer, _decks=deck)
    game.assisted = assisted == "yes"
    return game
