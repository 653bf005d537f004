"""The files that follow from the source. A test fails if any of them is out of date."""

import json
from pathlib import Path

import catalogue
import page_types

from cassino.words.languages import OWN_NAME

PACKAGE = Path(__file__).resolve().parent.parent / "src/cassino"
_LIST = """// Made by scripts/generate. Do not edit.

/** Each language, by its own name. @type {{Record<string, string>}} */
export const LANGUAGES = {};
"""


def files() -> dict[Path, bytes]:
    backend, words = PACKAGE / "page/backend", PACKAGE / "words"
    types, routes = page_types.from_the_routes()
    found = {backend / "types.d.ts": types.encode(), backend / "routes.js": routes.encode()}
    template, names = catalogue.extracted(PACKAGE), {"en": str(OWN_NAME)}
    found[words / "cassino.pot"] = catalogue.written(template)
    for source in sorted(words.glob("*.po")):
        translated = catalogue.updated(source, template)
        found[source] = catalogue.written(translated)
        name = translated.get(OWN_NAME.text, OWN_NAME.context)
        names[source.stem] = str((name and name.string) or source.stem)
        for file, data in catalogue.compiled(translated, source.stem).items():
            found[words / "compiled" / file] = data
    listed = _LIST.format(json.dumps(names, ensure_ascii=False))
    return found | {PACKAGE / "page/words/languages.js": listed.encode()}


if __name__ == "__main__":
    for path, data in files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        for fault in catalogue.faults(catalogue.read(path)) if path.suffix == ".po" else ():
            print(f"{path.name}: {fault}")
