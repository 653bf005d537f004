import subprocess
import sys

ALONE = """
import sys

for name in "sqlalchemy openskill starlette subprocess numba numpy".split():
    sys.modules[name] = None
import threading

threading.Thread = None
from cassino.service import play
from cassino.service import history
from cassino.service.caller import Caller
from cassino.service import reference
from cassino.service import practice
from cassino.tables.live_table import LiveTable, Now
from cassino.tables.table import Table


class Memory(dict):
    def create(self, table_id, whole):
        return self.setdefault(table_id, Table.opened(table_id, 0, whole))

    def table(self, table_id, player=None):
        return self[table_id]

    def change(self, table_id, decide, player=None):
        if change := decide(self[table_id]):
            self[table_id] = self[table_id].after(self[table_id].version + 1, change)
        return self[table_id]

    def digests(self, player, before, limit):
        return [table.digest() for table in self.values()]

    def presence(self, table):
        return LiveTable.opened(table, Now(0, 0)).presence(Now(0, 0))

    def offered_bots(self):
        return ()


me = Caller(Memory(), "me")
table = play.create_table(me, "bundles", ["me", "greedy"], seed=1)["id"]
while (view := play.view(me, table))["winner"] is None:
    play.play(me, table, view["ply"], play.legal_moves(me, table)["moves"][0])
    me.store.change(table, lambda now: LiveTable.opened(now, Now(0, 0)).tick(Now(0, 0)))
reference.catalogue(me), practice.exercises(), reference.rule_book(), history.record(me, table)
print(history.history(me)["tables"][0]["ply"])
"""


def test_a_solo_game_needs_no_database_framework_thread_or_process():
    assert subprocess.check_output([sys.executable, "-c", ALONE], text=True) == "48\n"
