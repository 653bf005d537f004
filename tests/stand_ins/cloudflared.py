"""It logs as `cloudflared` does, and carries HTTPS from a port on loopback as Cloudflare would.

Its folder holds its certificate and its port. A file `fail` there makes it fail, and `drop` takes
its connection away for as long as that is there.
"""

import asyncio
import json
import os
import re
import secrets
import ssl
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

FOLDER = Path(sys.argv[0]).parent
HOST = f"{secrets.token_hex(3)}-quiet-river.trycloudflare.com"
lines = set()


def log(level, text):
    print(f"2027-01-01T12:00:00Z {level} {text}", file=sys.stderr, flush=True)


async def pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def carry(reader, writer):
    with suppress(OSError, asyncio.IncompleteReadError):
        head = (await reader.readuntil(b"\r\n\r\n")).decode()[:-2]
        if HOST in head and not (FOLDER / "drop").exists():
            guest = re.search(r"(?i)x-guest: (\S+)", head)
            head = re.sub(r"(?i)(cf-connecting-ip: |connection: keep-alive).*\n", "", head)
            head += f"Cf-Connecting-Ip: {guest[1] if guest else '203.0.113.7'}\r\n"
            head += "" if "websocket" in head.lower() else "Connection: close\r\n"
            origin = urlsplit(sys.argv[sys.argv.index("--url") + 1])
            answers, requests = await asyncio.open_connection(origin.hostname, origin.port)
            requests.write(f"{head}\r\n".encode())
            lines.add(writer)
            await asyncio.gather(pipe(reader, requests), pipe(answers, writer))
    writer.close()


async def main():
    with (FOLDER / "runs").open("a") as runs:
        own = [name for name in os.environ if name.startswith("TUNNEL_")]
        print(json.dumps({"pid": os.getpid(), "flags": sys.argv[1:], "settings": own}), file=runs)
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if (FOLDER / "fail").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')
    log("INF", f"|  https://{HOST}       |")
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(FOLDER / "certificate.pem")
    await asyncio.start_server(carry, "127.0.0.1", int((FOLDER / "port").read_text()), ssl=tls)
    is_up = False
    while True:
        if is_up == (FOLDER / "drop").exists():
            if is_up := not is_up:
                log("INF", "Registered tunnel connection connIndex=0 location=hel01 protocol=quic")
            else:
                log("WRN", 'Serve tunnel error error="timeout: no recent network activity"')
                log("INF", "Retrying connection in up to 1s connIndex=0")
                while lines:
                    lines.pop().close()
        await asyncio.sleep(0.02)


if __name__ == "__main__":
    asyncio.run(main())
