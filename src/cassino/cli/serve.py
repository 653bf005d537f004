from __future__ import annotations

from typing import Annotated

import typer

from cassino.cli.common import Port
from cassino.rules.errors import CassinoError, quote
from cassino.server.listening import PORT, listen, url_of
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
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=BOT", help="Offer your own bot as an opponent. It may be repeated."
        ),
    ] = None,
    site: Annotated[
        str | None,
        typer.Option(
            envvar="CASSINO_SITE", help="A public copy of the static site, for shared links."
        ),
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Serve Prometheus metrics on this port.")
    ] = None,
    metrics_host: Annotated[str, typer.Option(help="The address for those.")] = "127.0.0.1",
) -> None:
    """Host games, with no browser."""
    offered = _offered(bot or [])
    from cassino.server.server import Server
    from cassino.storage import home

    if metrics_port:
        listen(metrics_host, metrics_port).close()  # says why, if the address cannot be used
    server = Server(
        listener := listen(host, port),
        database or home.database_url(),
        public_url=public_url,
        trusted_proxy=trust_proxy,
        site=site,
        bots=offered,
        metrics=(metrics_host, metrics_port) if metrics_port else None,
    )
    print(put(say("Cassino is at {url}", url=url_of(listener))), flush=True)
    server.run()


def _offered(given: list[str]) -> dict[str, str]:
    from cassino import bots
    from cassino.bots import spec
    from cassino.rules.text import clean_name

    offered: dict[str, str] = {}
    for each in given:
        name, equals, text = each.partition("=")
        if not equals or not name.strip() or name.strip() == "run" or "," in name:
            words = say(
                "Write --bot NAME=BOT, like Rex=mine.py:Bot, not {given}.", given=quote(each)
            )
            raise CassinoError("bad_usage", words)
        name = clean_name(name)
        if bots.name_for(name) in ("me", "open", *bots.BUILT_IN) or name in offered:
            words = say("The name {name} is taken. Choose another.", name=quote(name))
            raise CassinoError("bad_usage", words)
        spec.check(text)
        offered[name] = text
    return offered
