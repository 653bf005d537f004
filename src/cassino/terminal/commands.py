"""What a player can type in place of a move or an answer, in English or the system's language."""

from __future__ import annotations

from cassino.rules.text import unquoted
from cassino.words import Words, languages, say_as
from cassino.words.typed import folded, spellings

AT_A_TABLE = {
    "hint": say_as("typed as a command: a list", "hint, h"),
    "undo": say_as("typed as a command: a list", "undo, u"),
    "rules": say_as("typed as a command: a list", "rules, r"),
    "score": say_as("typed as a command: a list", "score, s"),
    "table": say_as("typed as a command: a list", "table"),
    "moves": say_as("typed as a command: a list", "moves"),
    "resign": say_as("typed as a command: a list", "resign, give up"),
    "abandon": say_as("typed as a command: a list", "abandon"),
    "agree": say_as("typed as a command: a list", "agree, yes"),
    "decline": say_as("typed as a command: a list", "decline, no, withdraw"),
    "help": say_as("typed as a command: a list", "help, ?"),
    "quit": say_as("typed as a command: a list", "quit, exit"),
}
ON_A_SHEET = {
    "fix": say_as("typed as a command: a list", "fix"),
    "remove": say_as("typed as a command: a list", "remove"),
    "names": say_as("typed as a command: a list", "names"),
    "undo": AT_A_TABLE["undo"],
    "help": AT_A_TABLE["help"],
    "quit": AT_A_TABLE["quit"],
}


def command_in(line: str, among: dict[str, Words] = AT_A_TABLE) -> str | None:
    """The command's English name, if the whole line is one."""
    typed, language = folded(unquoted(line)).rstrip(".!"), languages.of_the_system()
    return next(
        (name for name, entry in among.items() if typed in spellings(entry, language)), None
    )
