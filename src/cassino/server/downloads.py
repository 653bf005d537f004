"""The one answer that is sent as it is made."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from cassino.server.client import Client, encode
from cassino.service import players


def all_mine(request: Request) -> Response:
    """All your games as records, and all else that is kept of you."""
    client = Client(request)
    rest, records = players.all_mine(client)
    opening = encode(rest, client.language).removesuffix(b"]}")

    def pieces() -> Iterator[bytes]:
        """A line for each record, by which a reader can tell how far it has got."""
        with client.parts.limits.download(client.address):
            yield opening
            for number, record in enumerate(records):
                yield (b",\n" if number else b"\n") + encode(record, client.language)
            yield b"]}"

    first = next(body := pieces())  # so that a refusal comes before the answer has begun
    return StreamingResponse(chain([first], body), media_type="application/json")
