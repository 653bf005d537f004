"""What a player can do (`service.py`), what they are shown, and where tables are kept."""
