"""The `cassino` command. Each file imports what is slow only when it runs."""
