"""Getting the kernel ready in the background, so that no player waits for the compiler."""

from __future__ import annotations

import subprocess
import threading

from cassino.kernel import cache
from cassino.rules.errors import CassinoError


class Warmup:
    """Compiles the kernel in another process if need be, then loads it in this one."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._compiler: subprocess.Popen[bytes] | None = None
        self._closed = False

    def start(self) -> None:
        with self._lock:
            if self._thread is None and not self._closed:
                self._compiler = None if cache.is_warm() else cache.compile_elsewhere()
                self._thread = threading.Thread(target=self._load, daemon=True)
                self._thread.start()

    def is_ready(self) -> bool:
        """Whether using the kernel now would wait for a moment's loading at most."""
        self.start()
        return self._compiler is None

    def require(self) -> None:
        if not self.is_ready():
            raise CassinoError(
                "warming_up",
                "The coach is getting ready, which happens once. Try in half a minute.",
            )

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if compiler := self._compiler:
                compiler.terminate()
                compiler.wait()

    def _load(self) -> None:
        if self._compiler and (self._compiler.wait() or not cache.is_warm()):
            return  # the stand-in plays on
        from cassino.kernel.load import kernel

        kernel()
        self._compiler = None
