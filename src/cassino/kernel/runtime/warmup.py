"""The kernel ships compiled, so it is always ready."""

from __future__ import annotations


class Warmup:
    def start(self) -> None: ...

    def is_ready(self) -> bool:
        return True

    def close(self) -> None: ...
