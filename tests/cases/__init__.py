import json
from pathlib import Path

import pytest


def read(name):
    files = sorted(Path(__file__).parent.rglob(f"{name}.jsonl"))
    return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]


def each(name):
    """Run a test once for each line of a file."""
    cases = read(name)
    return pytest.mark.parametrize("case", cases, ids=range(1, len(cases) + 1))
