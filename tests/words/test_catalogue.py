import ast
import re
import string

import catalogue
import pytest

from cassino.words import languages
from tests.cli.running import cassino
from tests.games import played
from tests.needs import ROOT
from tests.server.conversation import answers
from tests.servers import Player
from tests.words.pseudo import english_in, pseudo

PACKAGE = ROOT / "src/cassino"
FOR_PROGRAMMERS = ("lab/", "extras.py", "bots/spec.py", "bots/weights.py", "cli/arena.py")
SAYING = {"say": 1, "say_as": 2, "say_count": 2}  # how many of the arguments are text
NOT_WORDS = (
    "id token code link rules type kind item bot move moves value better_move app salt "
    "usual_opponent stored local lesson ended result part"
)


def calls():
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                yield file.relative_to(PACKAGE).as_posix(), node


def test_every_sentence_is_a_literal_with_just_the_facts_that_it_names():
    for place, call in calls():
        if size := SAYING.get(call.func.id):
            texts = [ast.literal_eval(text) for text in call.args[:size]]
            named = {field for _, field, _, _ in string.Formatter().parse(texts[-1]) if field}
            given = {keyword.arg for keyword in call.keywords} | ({"n"} & named)
            assert named >= given - {None} if None in given else named == given, (place, texts)


def test_no_error_for_a_player_is_raised_with_bare_text():
    errors = r"CassinoError|NotationError|RulesError|IllegalMove|AmbiguousMove|_refuse|damaged"
    for place, call in calls():
        if re.fullmatch(errors, call.func.id) and not place.startswith(FOR_PROGRAMMERS):
            words = call.args[1 if call.func.id[0].isupper() else 0]
            assert not isinstance(words, ast.Constant | ast.JoinedStr), (place, call.lineno)


def test_every_sentence_of_the_page_is_a_plain_string_that_reaches_the_catalogue():
    messages = catalogue.read(PACKAGE / "words/cassino.pot")
    known = {m.id[0] if m.pluralizable else m.id for m in messages if ".js" in str(m.locations)}
    saying = r"""\b(?:say\(|sayCount\(|sayAs\(\s*"[^"]*",)\s*(?:"([^"]*)"|'([^']*)'|(.))"""
    for file in PACKAGE.rglob("*.js"):
        for found in re.findall(saying, file.read_text(encoding="utf-8")):
            assert "".join(found) in known or file.name == "say.js", (file.name, found)


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("qps-XX,en;q=0.9", "qps"),
        ("en;q=0.5, qps;q=0.8", "qps"),
        ("xx, en-GB, qps", "en"),
        ("qps;q=0", "en"),
        (";;q=", "en"),
    ],
)
def test_accept_language_chooses_the_best_that_there_is(pseudo_language, header, code):
    assert languages.accepted(header).code == code


def texts_in(value, key=""):
    if isinstance(value, dict):
        for name, inner in value.items():
            if name not in ("values", "prizes", "corrected", "peers") and not (
                name == "name" and value.keys() & {"title", "label"}
            ):
                yield from texts_in(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from texts_in(inner, key)
    elif isinstance(value, str) and key not in NOT_WORDS.split():
        yield value


def test_no_answer_bypasses_the_catalogue(pseudo_language, server, monkeypatch):
    ask = Player.ask
    in_pseudo = {"Accept-Language": pseudo_language}
    monkeypatch.setattr(Player, "ask", lambda *given, **more: ask(*given, in_pseudo, **more))
    typed = "Seat standard royal american spade draw swedish finnish bundles builder expert"
    typed += " Pip Dilly Otto Hedda Bruno"
    for name, answer in answers(server.url):
        lists_choices = name in (
            "no such reaction",
            "no such option",
            "no such bot",
            "unknown field",
        )
        assert lists_choices or not english_in(" ".join(texts_in(answer.json())), typed), name


def test_two_people_at_one_table_each_read_their_own_language(pseudo_language, server):
    north = Player(server.url).create("me", "open", name="North")
    south = north.guest()
    north.move()
    with north.socket(since=0) as english, south.socket(since=0, lang=pseudo_language) as other:
        mine, theirs = north.hear(english), south.hear(other)
    assert (mine["names"], theirs["names"]) == (["You", "Player 2"], ["North", pseudo("You")])
    assert english_in(theirs["events"][0]["said"]) == {"North"}


def test_nothing_that_a_player_reads_in_a_terminal_bypasses_the_catalogue(
    pseudo_language, monkeypatch
):
    game = played("standard,target=1", ("random", "greedy"), names=["N", "S"])
    moves = "".join(f"{step.move}\n" for step in game.rounds[0].steps()[::2])
    monkeypatch.setenv("LANGUAGE", pseudo_language)
    commands = "zz\nmoves\nhint\nrules\ntable\nundo\n"
    printed = [
        cassino(
            "play", "--rules", game.rules, "--seed", 1, "--bot", "greedy", typed=commands + moves
        ),
        cassino("replay", "-", typed=game.dumps()),
        cassino("review", "-", typed=game.dumps()),
        cassino("hint", "--hand", "10d kc", "--table", "6s 4s"),
        cassino(
            "score", "N", "S", "--rules", "standard,target=1", typed="x\n31\n8\n5\n3\n\n\n1\n2\n"
        ),
        cassino("rules", "finnish").rpartition(":")[0],
        cassino("moves", "hands=8C/8C", status=2),
    ]
    assert english_in(" ".join(printed), "standard target finnish Dilly") == set()
