"""Tables in a process that others share: who is watching, and the bots' turns."""
