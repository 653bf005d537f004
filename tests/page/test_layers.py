import os
import re
from graphlib import TopologicalSorter

from cassino.server.app import PAGE

LAYERS = (
    "base words art ui offline backend saved home board game learn analysis club screens main.js"
)


def imports(pattern):
    return {
        file.relative_to(PAGE).as_posix(): {
            os.path.relpath(file.parent / found, PAGE).replace(os.sep, "/")
            for found in re.findall(
                pattern, re.sub(r"(?s)/\*\*.*?\*/", "", file.read_text("utf-8"))
            )
        }
        for file in PAGE.rglob("*.js")
    }


def test_the_pages_imports_run_downward():
    def height(file):
        return LAYERS.split().index(file.split("/")[0])

    found = imports(r'(?:from |import\()"(\.[^"]+)"')
    assert "base/dom.js" in found["main.js"]
    assert [(a, b) for a in found for b in found[a] if height(b) > height(a)] == []
    TopologicalSorter(found).prepare()  # which raises at a circle
