"""Optional dependencies."""

from __future__ import annotations

import importlib
import sys
from typing import Any

from cassino.rules.errors import CassinoError


class MissingExtra(CassinoError, ImportError):
    """An optional library is not installed."""


def need(module: str, extra: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        command = f'{sys.executable} -m pip install -e ".[{extra}]"'
        words = f"This needs {module}. In the cassino folder, run: {command}"
        raise MissingExtra("missing_extra", words) from error
