import re
import shlex
import subprocess
import sys

import pytest

from cassino import Game
from cassino.rules.options import OPTIONS
from cassino.rules.variants import NAMED
from tests.cli.running import cassino
from tests.needs import ROOT, extra
from tests.servers import Player

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
TEXT = {page.name: page.read_text(encoding="utf-8") for page in PAGES}


def blocks(language):
    found = (
        (name, re.findall(f"```{language}\n(.*?)```", text, re.S)) for name, text in TEXT.items()
    )
    return [pytest.param(block, id=name) for name, each in found for block in each]


@pytest.mark.parametrize("code", blocks("python"))
def test_python_examples_run_and_print_what_they_say(code, capsys):
    for adapter in re.findall("zoo|spiel|gym", code):
        extra(f"cassino.lab.{adapter}")
    exec(code, {})
    said = re.findall(r"print\(.*\)  # (.*)", code)
    assert said
    assert capsys.readouterr().out.splitlines() == said


@pytest.mark.parametrize("session", blocks("console"))
def test_command_examples_print_what_they_show(session):
    """Numbers that come from a search may differ between processors."""
    for command, shown in re.findall(r"\$ (?:cassino|scripts/play) (.*)\n([^$]*)", session):
        printed = re.sub(r" +[+-]\d+\.\d", "", cassino(*shlex.split(command)))
        assert re.sub(r" +[+-]\d+\.\d", "", shown).removesuffix("…\n") in printed


def test_the_example_record_loads():
    [record] = re.findall("```\n(Cassino record.*?)```", TEXT["notation.md"], re.S)
    assert len(Game.loads(record).round.history()) == 3


def test_links_lead_somewhere_and_every_option_is_described():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", TEXT[page.name]):
            assert (page.parent / target).exists(), (page, target)
    assert [name for name in (*OPTIONS, *NAMED) if f"`{name}`" not in TEXT["options.md"]] == []


def test_the_example_bot_and_a_trained_policy_beat_greedy(tmp_path):
    extra("gymnasium")
    train = ROOT / "examples/train_policy.py"
    command = [sys.executable, train, "--rounds", "25000", "--deals", "1"]
    assert "trained against greedy" in subprocess.check_output(command, cwd=tmp_path, text=True)
    for bot in (f"{ROOT}/examples/first_bot.py:Hoarder", f"{train}:trained"):
        report = cassino("arena", bot, "greedy", "--jobs", 1, "--early-stop", cwd=tmp_path)
        assert f"{bot} is stronger" in report


def test_the_http_bot_plays_a_game(server):
    host = Player(server.url).create("me", "open", rules="standard,target=1")
    command = [sys.executable, ROOT / "examples/http_bot.py", f"{server.url}#/table/{host.table}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        try:
            totals = host.finish()["totals"]
            assert bot.stdout.read() == f"The totals: {totals}\n"
        finally:
            bot.kill()


def test_the_example_question_is_answered_with_a_plot(tmp_path):
    extra("matplotlib")
    command = [sys.executable, ROOT / "examples/dealing_last.py", "--rounds", "50"]
    assert re.match(r"standard +[+-]\d", subprocess.check_output(command, cwd=tmp_path).decode())
    assert (tmp_path / "dealing_last.png").read_bytes().startswith(b"\x89PNG")
