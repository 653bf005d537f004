from __future__ import annotations

from cassino.cli.common import AsJson, Record, print_json, read_record
from cassino.rules.game import Game
from cassino.words import joined, say
from cassino.words.languages import put


def replay(record: Record = None, as_json: AsJson = False) -> None:
    """Check a game record, and print its moves and scores."""
    from cassino.tables.views.board import count
    from cassino.tables.views.events import move_events
    from cassino.tables.views.naming import naming
    from cassino.terminal import lines

    game = read_record(record)
    if as_json:
        return print_json(_as_json(game))
    sides = naming(game.rules, game.names)["side_names"]
    heading = sides[0]
    for other in sides[1:]:
        heading = say("{name} against {other}", name=heading, other=other)
    notes = [
        heading,
        say("rules: {rules}", rules=str(game.rules)),
        *[say("assisted")] * game.assisted,
    ]
    lines.show(joined(notes, "; "))
    for number, (now, deck) in enumerate(zip(game.rounds_so_far(), game.decks, strict=True), 1):
        dealt = say("Round {number}. Dealer: {name}.", number=number, name=game.names[now.dealer])
        checked = say(
            "Its deck matches the fingerprint {fingerprint}.", fingerprint=deck.fingerprint
        )
        lines.show("", joined([dealt, checked]) if deck.salt else dealt)
        for ply, state in enumerate(now.history()[1:], 1):
            for event in move_events(state, {"ply": ply, "round": number}, None, game.names):
                move = f"  ({event['move']})" if event["type"] == "move" else ""
                print(f"  {put(event['said'])}{move}")
        if now.is_over:
            print("", *lines.count(count(now), sides), sep="\n  ")
    ending = say("Not finished.") if game.winner is None else lines.winner(sides[game.winner])
    return lines.show("", joined([ending, lines.totals(game.totals, sides)]))


def _as_json(game: Game) -> dict[str, object]:
    from cassino.tables.views.board import count

    rounds = [
        {
            "moves": [str(step.move) for step in now.steps()],
            "fingerprint": deck.fingerprint,
            **(count(now) if now.is_over else {}),
        }
        for now, deck in zip(game.rounds_so_far(), game.decks, strict=True)
    ]
    facts = {"rules": str(game.rules), "names": game.names, "assisted": game.assisted}
    return {**facts, "rounds": rounds, "totals": game.totals, "winner": game.winner}
