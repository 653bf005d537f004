"""`cassino`, with no subcommand."""

from __future__ import annotations

import threading
from typing import Annotated

import typer

from cassino import __version__
from cassino.cli.common import Port
from cassino.rules.errors import CassinoError
from cassino.server.listening import PORT, is_ours, listen, url_of
from cassino.words import say
from cassino.words.languages import put


def start(
    context: typer.Context,
    port: Port = PORT,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones at home join.")] = False,
    browser: Annotated[bool, typer.Option(help="Open the game in the browser.")] = True,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Cassino, the fishing card game. With no command, it opens in your browser."""
    if version:
        print(f"cassino {__version__}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    from cassino.storage import home

    token = home.local_token()
    try:
        listener = listen("127.0.0.1", port)
    except CassinoError as error:
        if error.code != "port_in_use" or not is_ours(port):
            raise
        url = f"http://127.0.0.1:{port}/"
        print(put(say("Cassino is already running at {address}", address=url)))
        if lan:
            print(put(say('Press "With friends" there, and then "Play on phones".')))
        if browser:
            _open(url, token)
        return
    if browser:  # its request waits in the socket's queue while the server loads
        threading.Thread(target=_open, args=(url_of(listener), token), daemon=True).start()
    from cassino.server.server import Server

    server = Server(listener, home.database_url(), local_token=token)
    print(put(say("Cassino is at {address}", address=url_of(listener))))
    print(put(say("Press Ctrl-C to stop. Games are saved.")), flush=True)
    server.run(_show_lan if lan else None)


def _open(url: str, token: str) -> None:
    import webbrowser

    from cassino.tables.keys import claim_code

    webbrowser.open(f"{url}#/claim/{claim_code(token)}")


def _show_lan(urls: list[str]) -> None:
    import segno

    print(put(say("Phones at home can join at {address}", address=urls[0])), flush=True)
    segno.make_qr(urls[0]).terminal(compact=True)
    for url in urls[1:]:
        print(put(say("If a phone cannot reach it, try {address}", address=url)), flush=True)
