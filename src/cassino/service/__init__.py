"""Each thing that a player can do, as one function.

Routes, the terminal and the browser's worker only call these.
A function's name and arguments are those of its route. Nothing here needs a database, a web
framework, a thread or another process: all of that is behind the `Store`.
"""
