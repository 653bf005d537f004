"""The static site, built once, on a plain file server under a sub-path."""

import gzip
import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.needs import ROOT, missing

SUB_PATH = "games/cassino/"


def build(host, **settings):
    if not (ROOT / "node_modules/pyodide").exists():
        missing("Run scripts/site once, which installs what building the site needs.")
    command = [sys.executable, ROOT / "scripts/site_files.py", host / SUB_PATH]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=os.environ | settings)
    return host


class _Plain(SimpleHTTPRequestHandler):
    """It compresses nothing, and does not know WebAssembly's type."""

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.flowing.wait()
        if any(part in self.path for part in self.server.broken):
            return self.send_error(503)
        return super().do_GET()

    def log_message(self, *_):
        pass


@contextmanager
def hosting(host, port=0):
    """`broken` lists parts of the paths that are to fail. Clear `flowing`, and all stall."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_Plain, directory=host)) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/{SUB_PATH}"
        server.asked, server.broken, server.handle_error = [], [], lambda *_: None
        server.flowing = threading.Event()
        server.flowing.set()
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield server
        finally:
            server.flowing.set()
            server.shutdown()


def gzipped(folder, language):
    """The bytes of all that a visitor in this language keeps."""

    def is_loaded(file):
        return file.parent.name != "languages" or file.name.split(".")[0] in ("en", language)

    files = [file for file in folder.rglob("*") if file.is_file() and is_loaded(file)]
    return sum(len(gzip.compress(file.read_bytes())) for file in files)
