"""A made-up language with no Latin letters, in which any text that missed the catalogue shows."""

import re

import catalogue

from tests.needs import ROOT

CODE = "qps"
_LETTERS = str.maketrans(
    {
        chr(latin + n): chr(other + n)
        for latin, other in ((65, 0x410), (97, 0x430))
        for n in range(26)
    }
)


def pseudo(text):
    return "".join(
        p if p.startswith("{") else p.translate(_LETTERS) for p in re.split(r"(\{\w+\})", text)
    )


def compile_into(folder):
    catalog = catalogue.read(ROOT / "src/cassino/words/cassino.pot")
    for message in catalog:
        if message.id and "not a word to translate" not in (message.context or ""):
            message.string = (
                tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
            )
    for name, data in catalogue.compiled(catalog, CODE).items():
        (folder / name).write_bytes(data)


def english_in(text, allowed=""):
    """Runs of Latin letters, leaving out cards, keys, addresses, quoted input and these words."""
    text = re.sub(r'"[^"]*"|http\S+|\b(?=\w*\d)\w+|\b(?:[2-9ATJQK][CDHS]x?)+\b', " ", text)
    return set(re.findall(r"[A-Za-z]{2,}", text)) - {"Cassino", *allowed.split()}
