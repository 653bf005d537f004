"""Programs that some tests need. Without one they skip, except in CI, where they fail."""

import importlib
import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def missing(advice):
    if os.environ.get("CASSINO_NO_SKIPS"):
        pytest.fail(advice)
    pytest.skip(advice, allow_module_level=True)


def extra(module):
    """PettingZoo and OpenSpiel are not made for every Python and system."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        return missing(f"{module} is not installed: {error}")


def chromium():
    """The shell first: a whole browser spends a second on a hidden address bar for each device."""
    wanted = os.environ.get("CASSINO_CHROMIUM", "chromium-headless-shell")
    names = (wanted, "chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, names)), None)
    return found or missing("Install Chromium (apt install chromium), or set CASSINO_CHROMIUM.")


def axe_source():
    path = ROOT / "node_modules/axe-core/axe.min.js"
    return path.read_text(encoding="utf-8") if path.exists() else missing("Run: npm install")


def pgbouncer():
    found = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    return found or missing("Install PgBouncer (apt install pgbouncer).")


def postgres_folder():
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    return Path(found).parent if found else missing("Install PostgreSQL (apt install postgresql).")
