"""The files that follow from the source. A test fails if any of them is out of date."""

from pathlib import Path

import catalogue
import page_types

PACKAGE = Path(__file__).resolve().parent.parent / "src/cassino"


def files() -> dict[Path, bytes]:
    backend, words = PACKAGE / "web/static/backend", PACKAGE / "words"
    types, routes = page_types.from_the_routes()
    found = {backend / "types.d.ts": types.encode(), backend / "routes.js": routes.encode()}
    found[words / "cassino.pot"] = catalogue.written(catalogue.extracted(PACKAGE))
    for source in sorted(words.glob("*.po")):
        for name, data in catalogue.compiled(catalogue.read(source), source.stem).items():
            found[words / "compiled" / name] = data
    return found


if __name__ == "__main__":
    for path, data in files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
