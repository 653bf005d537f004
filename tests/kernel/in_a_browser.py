"""Run under Pyodide by `test_wasm.py`, on the very files that the site has."""

import gzip
import io
import json
import sys
import zipfile
from pathlib import Path

HERE = Path("/mnt")


def main():
    archive = gzip.decompress((HERE / "cassino.bin").read_bytes())
    zipfile.ZipFile(io.BytesIO(archive)).extractall("/app")
    sys.path.insert(0, "/app")
    import cassino
    from cassino.bots.analysis import solve_all
    from cassino.kernel import layout
    from cassino.kernel.runtime import pack, wasm

    def perft(case):
        now, work = cassino.Round.parse(case["position"], case["rules"]), layout.new(layout.WORK)
        work.setup = pack.pack_setup(now.rules, now.players, now.dealer, now.totals)
        work.setup.stock[: len(now.stock)] = now.stock[::-1]
        pack.pack_state(work.states[0], now.view(None), now.hands)
        return [wasm.entry("perft")(work, work, n + 1) for n in range(len(case["counts"]))]

    def choices(case):
        now = cassino.Round.parse(case["position"], case["rules"])
        for number, move in enumerate(case["moves"].split()):
            if str(number) in case["choices"]:
                bots = (cassino.bot(name, seed=number, effort=120) for name in asked["bots"])
                yield [str(bot.choose(now.view(now.turn))) for bot in bots]
            now = now.play(move)

    def solved(position):
        now = cassino.Round.parse(position)
        return [[str(choice.move), choice.lead] for choice in solve_all(now.view(now.turn))]

    asked = json.loads((HERE / "asked.json").read_text())
    found = {
        "perft": [perft(case) for case in asked["perft"]],
        "play": [each for case in asked["play"] for each in choices(case)],
        "puzzles": [solved(position) for position in asked["puzzles"]],
    }
    (HERE / "found.json").write_text(json.dumps(found))


if __name__ == "__main__":
    main()
