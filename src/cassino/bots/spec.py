"""A bot named in text: `expert,think=0.1`, or anyone's `module:object`."""

from __future__ import annotations

import ast
import importlib
import inspect
import sys
from collections.abc import Iterator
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
    return name if ":" in name else bots.name_for(name), settings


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
        return _own_files(_module(name))
    package = Path(__file__).parent.parent
    return [
        file
        for pattern in ("bots/**/*.py", "bots/nets/*", "kernel/**/*.py", "rules/**/*.py")
        for file in package.glob(pattern)
    ]


def _own_files(module: ModuleType) -> list[Path]:
    """Its file, and those that it imports from its own folder or package, however indirectly."""
    if not (path := getattr(module, "__file__", None)):
        return []
    files, names = [Path(path)], module.__name__.split(".")
    root = files[0].parents[len(names) - (files[0].stem != "__init__")]
    is_installed = root.name.endswith("-packages")  # so its neighbours are other people's
    for file in files:
        for place in _imports(file, root):
            if not is_installed or place.is_relative_to(root / names[0]):
                both = (Path(f"{place}.py"), place / "__init__.py")
                files += [each for each in both if each.is_file() and each not in files]
    return files


def _imports(file: Path, root: Path) -> Iterator[Path]:
    """Where each module that a file imports would be, less its ending."""
    with suppress(SyntaxError, ValueError, IndexError):  # it may be compiled, or be half edited
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                level, above = getattr(node, "level", 0), getattr(node, "module", None) or ""
                for alias in node.names:
                    place = file.parents[level - 1] if level else root
                    for part in filter(None, f"{above}.{alias.name}".split(".")):
                        yield (place := place / part)
