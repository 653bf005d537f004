"""Just enough of two protocols to open a page and run a script: Playwright drives only its own
builds of Firefox and WebKit."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

import httpx
from websockets.sync.client import connect

from tests.needs import missing
from tests.servers import eventually, free_port

# Firefox is to ask nothing of any other host.
_QUIET = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": 9,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": 9,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def _find(package, *names):
    return next(filter(None, map(shutil.which, names)), None) or missing(f"apt install {package}")


@contextmanager
def _running(folder, *command):
    quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    settings = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    settings |= {"HOME": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with subprocess.Popen(command, env=settings, start_new_session=True, **quiet) as program:
        try:
            yield
        finally:
            os.killpg(program.pid, signal.SIGTERM)


def _once_up(attempt):
    def quietly():
        with suppress(OSError, httpx.TransportError):
            return attempt()

    return eventually(quietly, 90)


@contextmanager
def firefox(folder):
    """Gives a function that opens an address, and gives what an expression there resolves to."""
    port, numbers = free_port(), count()
    (folder / "user.js").write_text(
        "".join(f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in _QUIET.items())
    )
    program = _find("firefox-esr", "firefox-esr", "firefox")
    with (
        _running(
            folder, program, "--headless", "--profile", folder, f"--remote-debugging-port={port}"
        ),
        _once_up(lambda: connect(f"ws://127.0.0.1:{port}/session", proxy=None)) as line,
    ):

        def send(method, **params):
            line.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
            answer = json.loads(line.recv(300))
            assert answer["type"] == "success", answer
            return answer["result"]

        send("session.new", capabilities={})
        tab = send("browsingContext.create", type="tab")["context"]

        def run(url, code):
            send("browsingContext.navigate", context=tab, url=url, wait="complete")
            found = send(
                "script.evaluate", expression=code, target={"context": tab}, awaitPromise=True
            )
            return found.get("result", {}).get("value", found)

        yield run


@contextmanager
def webkit(folder):
    port = free_port()
    command = _find("xvfb", "xvfb-run"), "-a", _find("webkit2gtk-driver", "WebKitWebDriver")
    with (
        _running(folder, *command, f"--port={port}"),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=300) as driver,
    ):
        wanted = {"capabilities": {"alwaysMatch": {"timeouts": {"script": 280_000}}}}
        session = _once_up(lambda: driver.post("/session", json=wanted)).json()["value"][
            "sessionId"
        ]

        def run(url, code):
            driver.post(f"/session/{session}/url", json={"url": url})
            script = {"script": f"({code}).then(arguments[0])", "args": []}
            return driver.post(f"/session/{session}/execute/async", json=script).json()["value"]

        yield run
