"""`cassino`, with no subcommand."""

from __future__ import annotations

import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from cassino import __version__
from cassino.cli.common import Port
from cassino.rules.errors import CassinoError
from cassino.server.listening import PORT, is_ours, listen, url_of
from cassino.words import say
from cassino.words.languages import put

if TYPE_CHECKING:
    from cassino.server.tunnel.keeper import Tunnel


def start(
    context: typer.Context,
    port: Port = PORT,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones at home join.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let people join from anywhere, through Cloudflare.")
    ] = False,
    browser: Annotated[bool, typer.Option(help="Open the game in the browser.")] = True,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Cassino, the fishing card game. With no command, it opens in your browser."""
    if version:
        print(f"cassino {__version__}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    from cassino.server.tunnel import cloudflared
    from cassino.storage import home

    if share:
        cloudflared.program()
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
        if share:
            print(put(say('Press "With friends" there, and then "Invite from anywhere".')))
        if browser:
            _open(url, token)
        return
    if browser:  # its request waits in the socket's queue while the server loads
        threading.Thread(target=_open, args=(url_of(listener), token), daemon=True).start()
    from cassino.server.server import Server

    server = Server(listener, home.database_url(), local_token=token)
    print(put(say("Cassino is at {address}", address=url_of(listener))))
    print(put(say("Press Ctrl-C to stop. Games are saved.")), flush=True)

    def open_up() -> None:
        if lan and server.parts.local:
            _show_lan(server.parts.local.open_to_home())
        if share:
            server.tunnel.start()

    server.tunnel.on_change = _show_tunnel
    server.run(open_up)


def _open(url: str, token: str) -> None:
    import webbrowser

    from cassino.tables.keys import claim_code

    webbrowser.open(f"{url}#/claim/{claim_code(token)}")


def _show_lan(urls: list[str]) -> None:
    print(put(say("Phones at home can join at {address}", address=urls[0])))
    _show_qr(urls[0])
    for url in urls[1:]:
        print(put(say("If a phone cannot reach it, try {address}", address=url)), flush=True)


def _show_tunnel(now: Tunnel) -> None:
    words = {
        "starting": say("Opening a tunnel. Cloudflare carries its traffic, and can read it."),
        "on": say("Anyone can join at {address}", address=now["address"] or ""),
        "down": now["trouble"],
        "off": say("The tunnel is closed."),
    }
    with suppress(OSError):  # the terminal has been closed
        print(put(words[now["state"]]), flush=True)
        if now["state"] == "on":
            _show_qr(now["address"] or "")


def _show_qr(url: str) -> None:
    import segno

    segno.make_qr(url).terminal(compact=True)
    sys.stdout.flush()
