from __future__ import annotations

import textwrap
from typing import Annotated

import typer

from cassino.cli.common import RULES, AsJson, Players, print_json
from cassino.rules.errors import RulesError
from cassino.rules.explain import explain
from cassino.rules.options import NAMED, Rules, check_players, values_of


def rules(
    name: Annotated[str | None, typer.Argument(help=f"One of: {', '.join(NAMED)}.")] = None,
    rules: Annotated[str | None, RULES] = None,
    players: Players = 2,
    as_json: AsJson = False,
) -> None:
    """The rules in force, in plain words."""
    if name and rules:
        raise RulesError("rules_twice", "Name the rules once: as an argument, or with --rules.")
    check_players(players)
    read = Rules.parse(name or rules or "standard")
    sections = explain(read, players)
    if as_json:
        return print_json({"rules": str(read), "values": values_of(read), "sections": sections})
    print(f"Rules: {read}")
    for heading, sentences in sections.items():
        print(f"\n{heading}")
        for sentence in sentences:
            print(textwrap.fill(sentence, 80, initial_indent="  ", subsequent_indent="    "))
    return print(f"\nOther rules: {', '.join(other for other in NAMED if other != read.name)}")
