import ast
import sys

from tests.needs import ROOT


def test_the_rules_stand_on_the_standard_library_alone():
    imported = set()
    for file in [*ROOT.glob("src/cassino/rules/**/*.py"), *ROOT.glob("src/cassino/words/**/*.py")]:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert "difflib" in imported  # in a function
    assert "cassino.rules.hidden.clues" in imported  # from a folder further down
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"cassino"}
