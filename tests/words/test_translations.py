import json

import catalogue
import httpx
import pytest
from babel.messages import Catalog

from cassino.rules.variants import NAMED
from cassino.words import languages, say_as
from tests.cli.running import cassino
from tests.games import played
from tests.needs import ROOT

WORDS = ROOT / "src/cassino/words"
CODES = ["es", "fi", "nb", "sv"]


@pytest.mark.parametrize("source", sorted(WORDS.glob("*.po")), ids=lambda path: path.stem)
def test_a_translation_is_whole_fresh_and_has_the_right_facts(source):
    today = catalogue.updated(source, catalogue.read(WORDS / "cassino.pot"))
    assert list(catalogue.faults(today)) == []
    assert (ROOT / f"docs/glossaries/{source.stem}.md").exists()


def test_no_language_has_the_sentences_of_another():
    spanish, *others = (catalogue.read(WORDS / f"{code}.po") for code in CODES)
    long = {each.string for each in spanish if each.id and len(str(each.string).split()) > 5}
    assert [each.string for other in others for each in other if each.string in long] == []


def test_each_kind_of_fault_is_found():
    catalog = Catalog(locale="fi")
    catalog.add("Missing")
    catalog.add("Reworded", "Vanha", flags=["fuzzy"])
    catalog.add("{name} wins", "{nimi} voittaa")
    catalog.add("{card} trails", "{card} {")
    catalog.add(("an ace", "{n} aces"), ("ässä", "ässiä"))
    catalog.add(("a card", "{n} cards"), ("kortti", "{n} korttia"))
    kinds = [fault.split(":")[0] for fault in catalogue.faults(catalog)]
    assert kinds == ["Missing", "Stale", "Other facts", "Other facts", "Other facts"]


@pytest.mark.parametrize(
    ("tag", "code", "rules"),
    [
        ("es-DO", "es", "dominican"),
        ("fi_FI.UTF-8", "fi", "finnish"),
        ("sv-FI", "sv", "swedish"),
        ("no", "nb", "norwegian"),
        ("nn-NO", "nb", "norwegian"),
    ],
)
def test_a_language_is_found_by_its_tags_and_offers_its_own_rules(tag, code, rules):
    language = languages.choose([tag])
    offered = say_as("the name of the rule set to offer first: not a word to translate", "standard")
    assert (language.code, language.put(offered)) == (code, rules)
    assert rules in NAMED


def test_numbers_follow_the_language():
    assert [languages.choose([code]).put(1.5) for code in ("fi", "sv", "nb")] == ["1,5"] * 3


@pytest.mark.parametrize("code", CODES)
def test_codes_keys_and_notation_never_change(server, code):
    def ask(language, position):
        body = {"rules": "standard", "position": position, "card": "8C"}
        headers = {"Accept-Language": language}
        return httpx.post(
            f"{server.url}api/study/selection", json=body, headers=headers, trust_env=False
        ).json()

    english, other = (ask(each, "hands=8C/8C") for each in ("en", code))
    assert english["code"] == other["code"]
    assert english["message"] != other["message"]
    english, other = (ask(each, "hands=8C/KS table=3S,5H")["take_all"] for each in ("en", code))
    assert (english.keys(), english["move"]) == (other.keys(), other["move"])
    assert english["text"] != other["text"]


def test_lang_is_taken_before_or_after_a_command_and_a_wrong_one_is_refused():
    game = played("standard,target=1").dumps()
    english = cassino("rules", "finnish")
    finnish = cassino("--lang", "fi", "rules", "finnish")
    assert "mökki" in finnish.lower()
    assert english != finnish == cassino("rules", "finnish", "--lang=fi")
    assert "es, fi, nb" in cassino("rules", "--lang", "xx", status=2)
    reviews = [
        json.loads(cassino("review", "-", "--json", "--lang", code, typed=game))
        for code in ("en", "sv")
    ]
    assert reviews[0].keys() == reviews[1].keys()
