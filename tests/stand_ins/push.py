"""A push service, with the browsers' side of each subscription."""

import base64
import json
import os
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.servers import eventually


def _text(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Inbox:
    """One subscription. The service answers with each of `statuses`, and then takes all."""

    def __init__(self, endpoint):
        self.messages, self.headers, self.statuses, self._read = [], [], [], 0
        self.flowing = threading.Event()
        self.flowing.set()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _text(public), "auth": _text(self._auth)}
        self.subscription = {"endpoint": endpoint, "keys": keys}

    def take(self, body):
        plain = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)
        self.messages.append(json.loads(plain))

    @property
    def unread(self):
        return self.messages[self._read :]

    def next(self):
        message = eventually(lambda: self.unread)[0]
        self._read += 1
        return message


class _Service(BaseHTTPRequestHandler):
    def do_POST(self):
        inbox = self.server.inboxes[int(self.path[1:])]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        inbox.headers.append(self.headers)
        inbox.flowing.wait()
        if (status := inbox.statuses.pop(0) if inbox.statuses else 201) == 201:
            inbox.take(body)
        self.send_response(status)
        self.send_header("Location", "/0")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def push_service():
    """Gives a function that makes an `Inbox`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Service) as server:
        server.inboxes = inboxes = []

        def subscribe():
            inboxes.append(Inbox(f"http://127.0.0.1:{server.server_port}/{len(inboxes)}"))
            return inboxes[-1]

        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield subscribe
        finally:
            for inbox in inboxes:
                inbox.flowing.set()
            server.shutdown()
