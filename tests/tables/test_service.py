import subprocess
import sys

ALONE = """
import sys

for name in "sqlalchemy openskill pydantic pydantic_core fastapi subprocess numba numpy".split():
    sys.modules[name] = None
import threading

threading.Thread = None
from cassino.tables.service import playing
from cassino.tables.service import keeping
from cassino.tables.service.caller import Caller
from cassino.tables.service import reference
from cassino.tables.service import learning
from cassino.tables.live_table import LiveTable, Now
from cassino.tables.table import Table


class Memory(dict):
    def create(self, table_id, whole):
        return self.setdefault(table_id, Table.opened(table_id, 0, whole))

    def table(self, table_id, player=None):
        return self[table_id]

    def change(self, table_id, decide):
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
table = playing.create_table(me, "bundles", seed=1)["id"]
while (view := playing.view(me, table))["winner"] is None:
    playing.play(me, table, view["ply"], playing.legal_moves(me, table)["moves"][0])
    me.store.change(table, lambda now: LiveTable.opened(now, Now(0, 0)).tick(Now(0, 0)))
reference.catalogue(me), learning.exercises(me), reference.rule_book(me), keeping.record(me, table)
print(keeping.history(me)["tables"][0]["ply"])
"""


def test_a_solo_game_needs_no_database_framework_thread_or_process():
    assert subprocess.check_output([sys.executable, "-c", ALONE], text=True) == "48\n"
