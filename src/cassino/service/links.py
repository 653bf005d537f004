"""Links by which other devices reach this server, with their QR codes."""

from __future__ import annotations

from cassino.service.caller import Caller
from cassino.tables.views.shapes.table import Invitation, Link, Links


def links(caller: Caller, fragment: str = "") -> Links:
    first, *others = (_link(f"{base.rstrip('/')}/{fragment}") for base in caller.addresses)
    return {**first, "others": others}


def invitation(caller: Caller, code: str, seconds: int, screen: str) -> Invitation:
    return {"code": code, "seconds": seconds, **links(caller, f"#/{screen}")}


def _link(link: str) -> Link:
    import segno  # few requests need it

    return {"link": link, "qr": ["".join(map(str, row)) for row in segno.make_qr(link).matrix]}
