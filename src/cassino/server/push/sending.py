"""One message to one browser's push service. Its libraries are slow to load, so this loads late."""

from __future__ import annotations

import hashlib

import requests
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode
from pywebpush import WebPusher, WebPushException, webpush
from requests.adapters import HTTPAdapter
from urllib3 import Retry

from cassino.storage.subscriptions import Subscription

PATIENCE = 10  # seconds, for each try
# Only when it has surely not been taken, or it could arrive twice.
RETRY = Retry(
    total=3, read=0, other=0, status_forcelist=(429, 503), allowed_methods=None, backoff_factor=2,
    respect_retry_after_header=False,
)  # fmt: skip
_LIFE = 3 * 24 * 3600  # seconds for which a service keeps it for a phone that is off


def new_key() -> str:
    (key := Vapid()).generate_keys()
    return str(key.private_pem().decode())


def public_part(private_key: str) -> str:
    public = Vapid.from_pem(private_key.encode()).public_key
    return str(b64urlencode(public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def has_sound_keys(to: Subscription) -> bool:
    try:
        WebPusher(_info(to)).encode(b" ")
    except Exception:  # they come from three libraries
        return False
    return True


def send(to: Subscription, text: str, topic: str, key: str, sender: str) -> int | str | None:
    """Give the status or the kind of any failure. `sender` is this server's host name.

    It replaces any message of that `topic` that the service still holds.
    """
    signer = Vapid.from_pem(key.encode())
    signer.conf["no-strict"] = True  # or it would refuse many a host name
    # The service can read a topic, and whoever has a table's id can watch it.
    headers = {"Urgency": "high", "Topic": hashlib.sha256(topic.encode()).hexdigest()[:32]}
    with requests.Session() as session:
        session.max_redirects = 0
        for scheme in list(session.adapters):
            session.mount(scheme, HTTPAdapter(max_retries=RETRY))
        try:
            webpush(
                _info(to), text, signer, {"sub": f"https://{sender}"}, timeout=PATIENCE, ttl=_LIFE,
                headers=headers, requests_session=session,
            )  # fmt: skip
        except WebPushException as error:
            return int(error.response.status_code)
        except requests.RequestException as error:
            return type(error).__name__
    return None


def _info(to: Subscription) -> dict[str, object]:
    return {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}
