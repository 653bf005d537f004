from __future__ import annotations

from typing import Annotated

import typer

from cassino.cli.common import Port
from cassino.web.listening import PORT, listen, url_of
from cassino.words import say
from cassino.words.languages import put


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Port = PORT,
    database: Annotated[
        str | None, typer.Option(envvar="CASSINO_DATABASE", help="sqlite:///FILE or postgresql://…")
    ] = None,
    public_url: Annotated[str | None, typer.Option(help="The address that players use.")] = None,
    trust_proxy: Annotated[
        str | None, typer.Option(help="Addresses of proxies whose X-Forwarded-For is believed.")
    ] = None,
) -> None:
    """Host games, with no browser."""
    from cassino.tables.storage import home
    from cassino.web.server import Server

    listener = listen(host, port)
    url = database or home.database_url()
    server = Server(listener, url, public_url=public_url, trusted_proxy=trust_proxy)
    print(put(say("Cassino is at {url}", url=url_of(listener))), flush=True)
    server.run()
