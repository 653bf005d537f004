"""Optional dependencies."""

from __future__ import annotations

import importlib
from typing import Any

from cassino.rules.errors import CassinoError


class MissingExtra(CassinoError, ImportError):
    """An optional library is not installed."""


def need(module: str, extra: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingExtra(
            "missing_extra",
            f'This needs {module}. In the cassino folder, run: pip install ".[{extra}]"',
        ) from error
