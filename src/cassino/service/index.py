"""Every operation, by its name. A route is looked for in this order."""

from cassino.service import play  # isort: skip
from cassino.service import (
    coaching,
    daily,
    history,
    lobby,
    players,
    practice,
    reference,
    seats,
    sheet,
    study,
)
from cassino.service.operation import DECLARED

SUBJECTS = play, coaching, daily, history, lobby, players, practice, reference, seats, sheet, study
OPERATIONS = DECLARED
