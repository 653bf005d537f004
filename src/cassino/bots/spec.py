"""A bot named in text: `expert,think=0.1`, anyone's `module:object`, or `run=COMMAND`.

Such text can run any code, so it must come from this process's own arguments.
"""

from __future__ import annotations

import importlib.util
import inspect
import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from cassino import bots
from cassino.bots import engine
from cassino.bots.own_files import own_files
from cassino.kernel.runtime import WASM
from cassino.rules.errors import CassinoError, quote, suggest
from cassino.rules.moves import Move
from cassino.rules.text import MAX_NAME, tidy
from cassino.rules.view import View

_SETTINGS = ("think", "effort", "seed")
_ENGINE = re.compile(r"\s*(?:timeout\s*=([^,]*),\s*)?run\s*=(.*)", re.I | re.S)
# A bot's file, and each setting but a number, which the "(2)" of a repeated name may follow.
_PRIVATE = re.compile(r"^[^,]*:|,[^,=]*=(?![\d\s.]*(\(\d+\))?(,|$))[^,]*")


class _Function(NamedTuple):
    choose: Callable[[View], Move]


def make_bot(spec: object, seed: int | None = None) -> bots.Bot:
    """From its text, or from the object that such text would name."""
    if not isinstance(spec, str):
        return _from_object(spec, label(spec), {}, seed)
    if found := _ENGINE.fullmatch(spec):
        name, *arguments = _words(found[2])
        if not (program := shutil.which(name)):
            raise _refuse(f"There is no program {quote(name, 200)} to run.")
        return engine.EngineBot([program, *arguments], _seconds(found[1]))
    name, settings = parse(spec)
    if ":" in name:
        return _from_object(_find(name), name, settings, seed)
    for key in settings:
        if key not in _SETTINGS:
            raise _refuse(f"Bots have no setting {quote(key)}. {suggest(key, _SETTINGS)}")
    return bots.bot(name, **{"seed": seed, **settings})


def check(spec: object) -> None:
    """Refuse what makes no bot. It starts no engine."""
    make_bot(spec)


def close(bot: bots.Bot) -> None:
    """After a game: an engine's processes end, and its next game gets new ones."""
    if isinstance(bot, engine.EngineBot):
        bot.close()


def label(spec: object) -> str:
    """A name to show to others. It gives away no folder, and none of a command's arguments."""
    if not isinstance(spec, str):
        name = getattr(spec, "__name__", type(spec).__name__)
    elif found := _ENGINE.fullmatch(spec):
        words = _words(found[2])
        name = Path(next(filter(_is_file, words[1:]), words[0])).name
    else:
        name = _PRIVATE.sub("", spec)
    return "".join(filter(str.isprintable, tidy(name)))[:MAX_NAME].strip() or "bot"


def _from_object(made: Any, name: str, settings: dict[str, Any], seed: int | None) -> bots.Bot:
    """A bot is used as it is, and so is a function of a view. Any other class or function is
    called to make one. Each gets the settings, and `seed` if it takes one."""
    if callable(made) and (inspect.isclass(made) or not hasattr(made, "choose")):
        try:
            signature = inspect.signature(made)
            if "seed" in signature.parameters:
                settings.setdefault("seed", seed)
            if not inspect.isclass(made) and _takes_a_view(signature, settings):
                return _Function(partial(made, **settings))
            made = made(**settings)
        except Exception as error:
            raise _refuse(f"{name} could not be made into a bot: {error!r}") from error
    elif settings:
        raise _refuse(f"{name} is a bot already, so it takes no settings.")
    if not callable(getattr(made, "choose", None)):
        raise _refuse(f"{name} is not a bot: it needs a choose(view) method.")
    return made  # type: ignore[no-any-return]


def _takes_a_view(signature: inspect.Signature, settings: dict[str, Any]) -> bool:
    try:
        signature.bind(**settings)
    except TypeError:
        signature.bind(None, **settings)
        return True
    return False


def _words(command: str) -> list[str]:
    """As a shell would split it. On Windows a backslash is part of a path."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise _refuse(f"Cannot split {quote(command, 200)}: {error}.") from error
    if not words or "\0" in command:
        raise _refuse('Give a command, like "run=node bot.js".')
    return words


def _seconds(text: str | None) -> float:
    with suppress(ValueError):
        if 0 < (seconds := engine.TIMEOUT if text is None else float(text)) <= 86_400:
            return seconds
    raise _refuse(f"timeout is a number of seconds, up to a day, not {quote(text)}.")


def _is_file(word: str) -> bool:
    with suppress(OSError):  # it may be too long for a name
        return Path(word).is_file()
    return False


def checked_move(bot: bots.Bot, name: str, view: View) -> Move:
    """The bot's move, or an error that says what it did wrong."""
    try:
        move = bot.choose(view)
    except engine.EngineFault:
        raise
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
        file = Path(where).resolve()
        where, folder = file.stem, file.parent
        _check_names(file)
    sys.path.append(str(folder))
    try:
        return importlib.import_module(where)
    except Exception as error:
        raise _refuse(f"Could not load {name}: {error}") from error


def _check_names(file: Path) -> None:
    """Python has one module of each name, so one bot could silently run another's code."""
    for own, name in own_files(file, file.stem).items() if file.is_file() else ():
        found = sys.modules.get(name) or importlib.util.find_spec(name)
        place = getattr(found, "__file__", None) or getattr(found, "origin", None)
        ours = {own, file.parent / name / "__init__.py"}
        if place and Path(place).resolve() not in ours:
            advice = 'Rename it, or enter its bot as "run=cassino engine FILE:NAME".'
            raise _refuse(f"{own} has the same name as {place}. {advice}")


def sources(spec: str) -> list[Path]:
    """The files that most decide how a bot plays."""
    if found := _ENGINE.fullmatch(spec):
        return list(map(Path, filter(_is_file, _words(found[2]))))
    name = parse(spec)[0]
    if ":" in name:
        file = getattr(module := _module(name), "__file__", None)
        return [*own_files(Path(file), module.__name__)] if file else []
    package = Path(__file__).parent.parent
    return [
        file
        for pattern in ("bots/*.py", "bots/nets/*.npz", "kernel/**/*.py", "rules/**/*.py")
        for file in package.glob(pattern)
    ] + [WASM]
