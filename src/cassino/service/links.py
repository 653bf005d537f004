"""Links by which other devices reach this server, with their QR codes."""

from __future__ import annotations

from collections.abc import Iterable

from cassino.service.caller import Caller
from cassino.tables.views.shapes.table import Invitation, Link, Links


def links(addresses: Iterable[str], fragment: str = "") -> Links:
    first, *others = (_link(f"{base.rstrip('/')}/{fragment}") for base in addresses)
    return {**first, "others": others}


def invitation(
    caller: Caller, code: str, seconds: int, screen: str, *, for_others: bool = False
) -> Invitation:
    """Others may be far away. One's own device is near, and keeps its token only at one address."""
    ways = sorted(caller.addresses, key=lambda way: for_others and not way.startswith("https"))
    return {"code": code, "seconds": seconds, **links(ways, f"#/{screen}")}


def _link(link: str) -> Link:
    import segno  # few requests need it

    return {"link": link, "qr": ["".join(map(str, row)) for row in segno.make_qr(link).matrix]}
