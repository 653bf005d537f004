"""Games in progress: seats, turns, bots' turns and storage."""
