"""Most of what the worker can load with no compiled library, which the service needs.

The worker keeps Python's memory as this leaves it, and starts from that the next time. So no module
here may read the clock or draw a random number as it loads.
"""

# ruff: noqa: F401
import decimal

from cassino.bots import searching, weights
from cassino.coach import hints, judging, score_sheet
from cassino.coach.exercises import course, puzzles
from cassino.rules.options import STANDARD
from cassino.tables import live_table, saved
from cassino.tables.views import choices, practice, reference, study, table_view
from cassino.words import languages

for players in (2, 3):
    weights.net_for(STANDARD, players)
