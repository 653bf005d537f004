"""Subscribing a device. Its address comes from the client, so it must be a known service's."""

from __future__ import annotations

import re
from typing import Annotated, TypedDict

from msgspec import Meta

from cassino.rules.errors import CassinoError
from cassino.server.client import Client
from cassino.service.operation import operation
from cassino.storage import subscriptions
from cassino.words import say

# Chrome's and its relatives', Firefox's, Edge's and Safari's.
SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.notify\.windows\.com|[a-z0-9-]+\.push\.apple\.com)/[!-~]*"
)

Key = Annotated[str, Meta(pattern="^[A-Za-z0-9_=-]{22,88}$")]


class Keys(TypedDict):
    p256dh: Key
    auth: Key


class PushKey(TypedDict):
    key: str


@operation("GET /push-key", "changes", needs_server=True)
def push_key(caller: Client) -> PushKey:
    """The `applicationServerKey` to subscribe with."""
    from cassino.server.push import sending

    key = subscriptions.private_key(caller.parts.tables.database, sending.new_key)
    return {"key": sending.public_part(key)}


@operation("PUT /me/subscription", "changes", needs_server=True)
def subscribe(caller: Client, endpoint: Annotated[str, Meta(max_length=2000)], keys: Keys) -> None:
    """Have this device notified, in the language of this request."""
    from cassino.server.push import sending

    player = caller.known()
    new = subscriptions.Subscription(endpoint, keys["p256dh"], keys["auth"], caller.language.code)
    if not SERVICES.fullmatch(endpoint):
        words = say("This browser's notification service is not one that Cassino knows.")
        raise CassinoError("bad_subscription", words)
    if not sending.has_sound_keys(new):
        raise CassinoError("bad_subscription", say("This subscription's keys cannot be used."))
    caller.parts.tables.players.subscribe(player, caller.device or player, new)


@operation("DELETE /me/subscription", "changes", needs_server=True)
def unsubscribe(caller: Client) -> None:
    caller.parts.tables.players.unsubscribe(caller.known(), caller.device or caller.known())
