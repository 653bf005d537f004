"""Gathering the sentences of Python and the page in one catalogue, and compiling a translation."""

import copy
import datetime
import gettext
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, extract, mofile, pofile

_KEYWORDS: dict[str, Any] = {
    "say": None,
    **dict.fromkeys(("say_count", "sayCount"), (1, 2)),
    **dict.fromkeys(("say_as", "sayAs"), ((1, "c"), 2)),
}
_OPTIONS = {"jsx": False, "parse_template_string": True}
_NO_DATE = datetime.datetime(2000, 1, 1, tzinfo=datetime.UTC)  # so that only a sentence changes it


def extracted(package: Path) -> Catalog:
    catalog = Catalog(project="Cassino", creation_date=_NO_DATE, header_comment="", fuzzy=False)
    for method, pattern in (("python", "*.py"), ("javascript", "*.js")):
        for file in sorted(package.rglob(pattern)):
            place = file.relative_to(package).as_posix()
            for _, text, _, context in extract.extract_from_file(
                method, file, _KEYWORDS, (), _OPTIONS
            ):
                catalog.add(text, locations=[(place, 0)], context=context)
    return catalog


def written(catalog: Catalog) -> bytes:
    out = io.BytesIO()
    pofile.write_po(out, catalog, width=100, include_lineno=False)
    return out.getvalue()


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, locale=path.stem if path.suffix == ".po" else None)


def updated(source: Path, template: Catalog) -> Catalog:
    """A translation with today's sentences. One that was reworded is guessed, and marked fuzzy."""
    catalog = read(source)
    # `update` takes the template's own messages for new ones, and would share them among languages.
    catalog.update(copy.deepcopy(template), update_creation_date=False)
    catalog.obsolete.clear()
    return catalog


def faults(catalog: Catalog) -> Iterator[str]:
    """What is missing, is stale, or does not have the facts of its English."""
    for message in catalog:
        if not message.id:
            continue
        english = message.id if isinstance(message.id, str) else message.id[-1]
        forms = [*message.string] if isinstance(message.string, tuple | list) else [message.string]
        if not all(forms) or message.fuzzy:
            yield f"{'Stale' if any(forms) else 'Missing'}: {english}"
            continue
        wanted = _facts(english)
        for nth, form in enumerate(forms):
            # Only a form for just one thing can do without its number.
            spare = {"{n}"} if message.pluralizable and nth == 0 else set()
            if _facts(str(form)) | spare != wanted | spare:
                yield f"Other facts: {english}"


def _facts(text: str) -> set[str]:
    """With any stray brace, on which Python would fail."""
    return set(re.findall(r"\{\w+\}|[{}]", text))


def compiled(catalog: Catalog, code: str) -> dict[str, bytes]:
    """gettext's own file for Python, and for the page, just the page's sentences."""
    binary, texts = io.BytesIO(), {}
    mofile.write_mo(binary, catalog)
    for message in catalog:
        if any(place.endswith(".js") for place, _ in message.locations) and not message.fuzzy:
            key = message.id[0] if message.pluralizable else message.id
            forms = list(message.string or ()) if message.pluralizable else [message.string]
            if all(forms):
                texts[f"{message.context}\x04{key}" if message.context else key] = forms
    form_of = gettext.c2py(catalog.plural_expr)
    page = {"forms": [int(form_of(n)) for n in range(200)], "texts": texts}
    return {
        f"{code}.mo": binary.getvalue(),
        f"{code}.json": json.dumps(page, ensure_ascii=False, separators=(",", ":")).encode(),
    }
