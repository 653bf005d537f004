"""A bot that takes an open seat over HTTP: python examples/http_bot.py LINK

LINK is the table's invitation, like http://127.0.0.1:5221/#/table/ID.
"""

import json
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def ask(url: str, token: str = "", body: object = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, headers)) as answer:
        return json.load(answer)


def play(link: str) -> None:
    server, _, table_id = link.partition("/#/table/")
    table = f"{server}/api/tables/{table_id}"
    token, answered = ask(f"{table}/seats", body={"name": "Example bot"})["token"], -1
    with connect(f"{table.replace('http', 'ws', 1)}/events") as socket:
        socket.send(json.dumps({"token": token}))
        for view in map(json.loads, socket):
            if view["winner"] is not None:
                print("The totals:", view["totals"])
                return
            if view["turn"] == view["seat"] and view["ply"] > answered:
                moves, answered = ask(f"{table}/moves", token)["moves"], view["ply"]
                longest_capture = max(moves, key=lambda move: ("x" in move, len(move)))
                ask(f"{table}/moves", token, {"ply": answered, "move": longest_capture})


if __name__ == "__main__":
    if len(sys.argv) != 2 or "/#/table/" not in sys.argv[1]:
        sys.exit(__doc__)
    try:
        play(sys.argv[1])
    except HTTPError as error:
        sys.exit(json.load(error)["message"])
    except OSError as error:
        sys.exit(f"The server did not answer: {error}")
