"""Run under Pyodide by `test_wasm.py`, on the very files that the site has, and under Python."""

import _lzma
import io
import json
import sys
import zipfile
from pathlib import Path

HERE = Path("/mnt")


def answers(asked):
    import cassino
    from cassino.bots.analysis import solve_all
    from cassino.kernel import layout
    from cassino.kernel.runtime import pack
    from cassino.kernel.runtime.load import kernel

    def perft(case):
        now, work = cassino.Round.parse(case["position"], case["rules"]), kernel().work()
        work.setup = pack.pack_setup(now.rules, now.players, now.dealer, now.totals)
        work.setup.stock[: len(now.stock)] = now.stock[::-1]
        pack.pack_state(work.states[0], now.view(None), now.hands)
        net = layout.new(layout.NET)
        return [kernel().perft(work, net, n + 1) for n in range(len(case["counts"]))]

    def choices(rules, players):
        now = cassino.Round.deal(rules, players, seed=players)
        while not now.is_over:
            bots = (cassino.bot(name, seed=len(now.stock), effort=60) for name in asked["bots"])
            yield (moves := [str(bot.choose(now.view(now.turn))) for bot in bots])
            now = now.play(moves[-1])

    def solved(position, rules):
        now = cassino.Round.parse(position, rules)
        return [[str(choice.move), choice.lead] for choice in solve_all(now.view(now.turn))]

    return {
        "perft": [perft(case) for case in asked["perft"]],
        "play": [each for game in asked["play"] for each in choices(*game)],
        "puzzles": [solved(*puzzle) for puzzle in asked["puzzles"]],
    }


if __name__ == "__main__":
    archive = _lzma.LZMADecompressor().decompress((HERE / "cassino.bin").read_bytes())
    zipfile.ZipFile(io.BytesIO(archive)).extractall("/app")
    sys.path.insert(0, "/app")
    found = answers(json.loads((HERE / "asked.json").read_text()))
    (HERE / "found.json").write_text(json.dumps(found))
