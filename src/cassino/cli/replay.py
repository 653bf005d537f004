from __future__ import annotations

from cassino.cli.common import AsJson, Record, print_json, read_record
from cassino.rules.game import Game
from cassino.rules.text import side_names
from cassino.tables import scenes
from cassino.terminal import words


def replay(record: Record = None, as_json: AsJson = False) -> None:
    """Check a game record, and print its moves and scores."""
    game = read_record(record)
    if as_json:
        return print_json(_as_json(game))
    sides = side_names(game.names, len(game.totals))
    print(f"{' against '.join(sides)}; rules: {game.rules}{'; assisted' * game.assisted}")
    for number, (now, deck) in enumerate(zip(game.rounds_so_far(), game.decks, strict=True), 1):
        checked = f" Its deck matches the fingerprint {deck.fingerprint}." * bool(deck.salt)
        print(f"\nRound {number}, dealt by {game.names[now.dealer]}.{checked}")
        for state in now.history()[1:]:
            for event in scenes.move_events(state, None):
                move = f"  ({event['move']})" if event["type"] == "move" else ""
                print(f"  {words.event(event, game.names)}{move}")
        if now.is_over:
            print("", *words.count(scenes.count(now), sides), sep="\n  ")
    ending = "Not finished." if game.winner is None else f"Winner: {sides[game.winner]}."
    return print(f"\n{ending} {words.totals(game.totals, sides)}")


def _as_json(game: Game) -> scenes.Json:
    rounds = [
        {
            "moves": [str(state.step.move) for state in now.history() if state.step],
            "fingerprint": deck.fingerprint,
            **(scenes.count(now) if now.is_over else {}),
        }
        for now, deck in zip(game.rounds_so_far(), game.decks, strict=True)
    ]
    facts = {"rules": str(game.rules), "names": game.names, "assisted": game.assisted}
    return {**facts, "rounds": rounds, "totals": game.totals, "winner": game.winner}
