"""Tables in SQLite or PostgreSQL, and the data folder."""
