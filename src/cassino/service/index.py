"""Every operation, by its name. A route is looked for in this order."""

from cassino.service import play  # isort: skip
from cassino.service import (
    coaching,
    history,
    ladder,
    lobby,
    players,
    practice,
    reference,
    seats,
    sheet,
    solo,
    study,
)
from cassino.service.operation import DECLARED

SUBJECTS = (
    play, coaching, history, ladder, lobby, players, practice, reference, seats, sheet, solo, study,
)  # fmt: skip
OPERATIONS = DECLARED
