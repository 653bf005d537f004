"""A bot named in text: `expert,think=0.1`, or anyone's `module:object`."""

from __future__ import annotations

import importlib
import inspect
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from cassino import bots
from cassino.rules.errors import CassinoError, quote, suggest
from cassino.rules.moves import Move
from cassino.rules.text import tidy
from cassino.rules.view import View

_SETTINGS = ("think", "effort", "seed")


def make_bot(spec: str, seed: int | None = None) -> bots.Bot:
    """An object is used as it is. A class or function is called, with the settings, and with
    `seed` if it takes one."""
    name, settings = parse(spec)
    if ":" not in name:
        for key in settings:
            if key not in _SETTINGS:
                raise _refuse(f"Bots have no setting {quote(key)}. {suggest(key, _SETTINGS)}")
        return bots.bot(name, **{"seed": seed, **settings})
    made = _find(name)
    if callable(made) and (inspect.isclass(made) or not hasattr(made, "choose")):
        try:
            if "seed" in inspect.signature(made).parameters:
                settings.setdefault("seed", seed)
            made = made(**settings)
        except Exception as error:
            raise _refuse(f"{name} could not be made into a bot: {error!r}") from error
    elif settings:
        raise _refuse(f"{name} is a bot already, so it takes no settings.")
    if not callable(getattr(made, "choose", None)):
        raise _refuse(f"{name} is not a bot: it needs a choose(view) method.")
    return made  # type: ignore[no-any-return]


def checked_move(bot: bots.Bot, name: str, view: View) -> Move:
    """The bot's move, or an error that says what it did wrong."""
    try:
        move = bot.choose(view)
    except Exception as error:
        raise CassinoError("bot_failed", f"{name} raised {error!r}.") from error
    try:
        return view.check(move)
    except (CassinoError, TypeError, AttributeError, IndexError) as error:
        raise CassinoError("bot_failed", f"{name} played {quote(move, 200)}: {error}") from error


def parse(spec: str) -> tuple[str, dict[str, Any]]:
    name, *pairs = (piece.strip() for piece in tidy(spec).rstrip(",").split(","))
    settings: dict[str, Any] = {}
    for pair in pairs:
        key, equals, text = (piece.strip() for piece in pair.partition("="))
        if not equals:
            raise _refuse(f"Write a setting as name=value, like think=0.1, not {quote(pair)}.")
        key = key if ":" in name else key.lower()
        settings[key] = text
        for number in (float, int):
            with suppress(ValueError):
                settings[key] = number(text)
    return name if ":" in name else name.lower(), settings


def _refuse(message: str) -> CassinoError:
    return CassinoError("bad_bot", message)


def _find(name: str) -> Any:
    module, attribute = _module(name), name.rpartition(":")[2]
    if not hasattr(module, attribute):
        raise _refuse(f"{module.__name__} has nothing called {quote(attribute)}.")
    return getattr(module, attribute)


@cache
def _module(name: str) -> ModuleType:
    where, folder = name.rpartition(":")[0], Path.cwd()
    if where.endswith(".py"):
        where, folder = Path(where).stem, Path(where).resolve().parent
    sys.path.append(str(folder))
    try:
        return importlib.import_module(where)
    except Exception as error:
        raise _refuse(f"Could not load {name}: {error}") from error


def sources(spec: str) -> list[Path]:
    """The files that most decide how a bot plays."""
    name = parse(spec)[0]
    if ":" in name:
        return [Path(file)] if (file := getattr(_module(name), "__file__", None)) else []
    package = Path(__file__).parent.parent
    return [
        file
        for pattern in ("bots/**/*.py", "bots/nets/*", "kernel/**/*.py", "rules/**/*.py")
        for file in package.glob(pattern)
    ]
