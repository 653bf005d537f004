"""What a player can do. Each thing is one function, declared with `operation`.

The server, the terminal and the browser's worker only call these. Nothing here needs a database,
a web framework, a thread or another process: all of that is behind the `Store`.
"""
