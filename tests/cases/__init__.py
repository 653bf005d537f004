import json
from pathlib import Path

import pytest


def read(name):
    lines = (Path(__file__).parent / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def each(name):
    """Run a test once for each line of a file."""
    cases = read(name)
    return pytest.mark.parametrize("case", cases, ids=range(1, len(cases) + 1))
