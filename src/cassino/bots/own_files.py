"""The files that make up someone's bot, found by reading its imports."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def own_files(file: Path, module: str) -> dict[Path, str]:
    """That module's file, and those that it imports from its own folder or package, however
    indirectly. Each has the first part of its name."""
    names = module.split(".")
    root, files = file.parents[len(names) - (file.stem != "__init__")], [file]
    is_installed = root.name.endswith("-packages")  # so its neighbours are other people's
    for each in files:
        for place in _imports(each, root):
            if place.is_relative_to(root / names[0] if is_installed else root):
                both = (Path(f"{place}.py"), place / "__init__.py")
                files += [found for found in both if found.is_file() and found not in files]
    return {each: each.relative_to(root).parts[0].removesuffix(".py") for each in files}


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
