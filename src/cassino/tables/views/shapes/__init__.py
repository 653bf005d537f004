"""The type of every answer. `/openapi.json` and the page's types are made from these.

They are plain data but for `Words`, which the edge puts into the reader's language.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from cassino.words import Text

Numbers = Sequence[int]


class Refusal(TypedDict):
    code: str
    message: Text
