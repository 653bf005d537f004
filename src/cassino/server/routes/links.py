"""Addresses at which other devices reach this server, with their QR codes."""

from __future__ import annotations

from fastapi import Request

from cassino.web.context import Client
from cassino.web.shapes import Link, Links


def is_here(client: Client) -> bool:
    return client.address == "127.0.0.1"


def links(client: Client, request: Request, fragment: str) -> Links:
    parts, asked_at = client.parts, str(request.base_url)
    at_home = parts.local.lan_urls if parts.local else []
    if parts.public_url or not at_home or asked_at in at_home:  # a guest's address is known to work
        bases = [parts.public_url or asked_at]
    else:
        bases = at_home if is_here(client) else at_home[:1]
    first, *others = (_link(f"{base.rstrip('/')}/{fragment}") for base in bases)
    return Links(**first, others=others)


def _link(link: str) -> Link:
    import segno  # few requests need it

    return {"link": link, "qr": ["".join(map(str, row)) for row in segno.make_qr(link).matrix]}
