"""One table, with no I/O: its actions, who is present, its clock, and what each seat is shown."""
